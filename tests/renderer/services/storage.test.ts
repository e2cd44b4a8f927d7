// The page's services in front of main's real storage.
import { rmSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { MIGRATIONS } from '../../../main/store/migrations/index.ts';
import { databasePath } from '../../../main/store/paths.ts';
import { classicSetup } from '../../../renderer/services/play/launcher.ts';
import { lossText } from '../../../renderer/words/saving/recovery.ts';
import { recordOf } from '../../../shared/rules/game.ts';
import { start } from '../../main/launch.ts';
import { backupOf, edit, folderOf, open, someGames, storeOf } from '../../main/store/scratch.ts';
import { gameAfter, NOON, rolling, shutting, SOLO } from '../../shared/known-games.ts';
import { storageBridge } from '../support/bridge.ts';
import { openPage } from '../support/page.ts';

const BEGUN = recordOf(gameAfter(SOLO, rolling(4, 6)));
const pageOn = (storage, file?) => openPage({}, storageBridge(storage, file));
const headingOf = ({ questions }) => vi.waitUntil(() => questions.current?.heading, 20_000);

test('with the database out of reach, a new page takes up the unsaved game and settings', async () => {
  const folder = folderOf([]);
  edit('CREATE TABLE later (note); PRAGMA user_version = 99')(databasePath(folder));
  const { storage } = start(folder);
  const first = await pageOn(storage);
  first.games.begin(SOLO);
  await first.navigation.go({ screen: 'table', gameId: SOLO.id });
  first.games.play(SOLO.id, rolling(4, 6));
  first.preferences.set({ volume: 5 });
  await first.games.settled();

  const { games, navigation, preferences } = await pageOn(storage);
  expect(navigation.route).toEqual({ screen: 'table', gameId: SOLO.id });
  expect(games.unfinished('solo').actions).toHaveLength(1);
  expect([preferences.settings.volume, preferences.trouble]).toEqual([5, 'newer-database']);
});

test('a game started while the database is out of reach abandons none that it holds', async () => {
  const folder = folderOf([BEGUN]);
  edit('CREATE TABLE later (note); PRAGMA user_version = 99')(databasePath(folder));
  const { storage, records } = start(folder);
  const { games, launcher, navigation, longWork } = await pageOn(storage);
  await launcher.start({ ...classicSetup('solo'), ownDice: true });
  const game = games.play(navigation.route['gameId'], rolling(1, 1));
  await games.settled();

  edit(`DROP TABLE later; PRAGMA user_version = ${MIGRATIONS.length}`)(databasePath(folder));
  await storage.retry();
  expect(await records()).toEqual([BEGUN, recordOf(game)]);
  await vi.waitUntil(() => longWork.finished === 1, 20_000);
  expect(games.overview).toBeDefined();
});

test('refused moves count as unsaved for as long as their game is on screen', async () => {
  const { storage } = start(folderOf([BEGUN]));
  const { games, navigation } = await pageOn(storage);
  await navigation.go({ screen: 'table', gameId: SOLO.id });
  await storage.saveGame(recordOf(gameAfter(SOLO, rolling(4, 6), shutting(4, 6))));
  games.play(SOLO.id, shutting(1, 9));
  await games.settled();
  await games.refresh();
  await games.settled();
  expect([games.refusal, storage.hasUnsavedMoves]).toEqual(['not-an-extension', true]);

  await navigation.go({ screen: 'home' });
  await games.refresh();
  expect([games.refusal, storage.hasUnsavedMoves]).toEqual([undefined, false]);
});

test('a busy database is main’s trouble, and Home still offers the unsaved move', async () => {
  const folder = folderOf([BEGUN]);
  const page = await pageOn(start(folder).storage);
  open(folder).exec('BEGIN IMMEDIATE');
  page.games.play(SOLO.id, shutting(1, 9));
  await page.games.settled();
  await page.games.refresh();
  expect([page.storage.status.trouble, page.games.refusal]).toEqual(['busy', undefined]);
  expect(page.games.unfinished('solo').actions).toHaveLength(2);
});

test('an outcome is told by the page that asked, or else by the next, until it is read', async () => {
  const { storage } = start(folderOf([]));
  const file = await backupOf(storeOf(someGames('outcome', 2)).database);
  const asker = await pageOn(storage, file);
  void asker.longWork.importBackup();
  expect(await headingOf(asker)).toBe('Backup imported');

  const next = await pageOn(storage, file);
  expect(await headingOf(next)).toBe('Backup imported');
  next.questions.answer(true);
  await vi.waitUntil(() => storage.status.outcome === null, 20_000);

  await storage.run('import', file);
  expect([next.questions.current, storage.status.outcome]).toEqual([undefined, null]);
});

test('a recovery is told once, and forgotten only when it has been read', async () => {
  const first = start(folderOf([BEGUN]));
  await first.keepBackups();
  await first.quit();
  rmSync(databasePath(first.profile.folder));
  const { storage } = start(first.profile.folder);
  const page = await pageOn(storage);
  expect(await headingOf(page)).toBe('Your statistics file had gone');
  expect([storage.status.recovery.games, page.games.everyUnfinished.length]).toEqual([1, 1]);
  page.questions.answer(true);
  await vi.waitUntil(() => storage.status.recovery === null, 20_000);
  expect(page.questions.current).toBeUndefined();
});

test.each([
  [{}, /^Nothing is lost\.$/],
  [{ lost: 2 }, /^2 games could not be read anywhere, and are lost\.$/],
  [
    { mayLackLatest: true },
    /^The latest move found is from 1 Jun 2025, 13:00\. If you played after/,
  ],
  [{ mayLackLatest: true, latestMove: null }, /^No game could be found\./],
])('the notice says what is lost, given %o', (facts, text) => {
  expect(lossText({ lost: 0, mayLackLatest: false, latestMove: NOON, ...facts } as never)).toMatch(
    text,
  );
});
