// Folders and single files that a player, or a sync tool, puts where newer ones were.
import { copyFileSync, cpSync, mkdirSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { crc32 } from 'node:zlib';
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { everyId } from '../../../../main/store/records/game-rows.ts';
import { readHeard } from '../../../../main/store/records/heard.ts';
import { currentBackupPath, databasePath, datedBackups } from '../../../../main/store/paths.ts';
import { DAY_MS } from '../../../../shared/calendar.ts';
import { unwrap } from '../../../../shared/result.ts';
import { recordOf } from '../../../../shared/rules/game.ts';
import { launch } from '../../launch.ts';
import {
  byId,
  copyOf,
  edit,
  expectSound,
  firstActions,
  recordsIn,
  scratchFolder,
  someGames,
  withFile,
} from '../scratch.ts';
import { FIRST_PERSON } from '../../../../shared/household/people.ts';

const ALL = someGames('put back', 10).map(recordOf);
const [OLD, LATER, LAST] = [ALL.slice(0, 4), ALL.slice(4, 7), ALL.slice(7)];

beforeEach(() => {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date(2026, 0, 1, 12) });
  onTestFinished(() => void vi.useRealTimers());
});

/** One run of the app, some time after the last. Gives what it said at its start. */
async function sitting(folder, use?, after = DAY_MS) {
  vi.setSystemTime(Date.now() + after);
  const app = await launch(folder);
  await app.upkeep();
  const notice = app.storage.status.recovery;
  await app.storage.dismissRecovery();
  await use?.(app);
  await app.quit();
  return notice;
}

const playing = (games) => (app) => app.play(games);
const erasing = async (app) => unwrap(await app.storage.run('erase', { kind: 'everyone' }));

async function folderWith(games) {
  const folder = scratchFolder();
  await sitting(folder, playing(games));
  return folder;
}

/** And a further start finds nothing more to mend. */
async function expectGames(folder, games) {
  expect(await sitting(folder)).toBeNull();
  for (const path of [databasePath(folder), currentBackupPath(folder)])
    expect(byId(withFile(path, recordsIn))).toEqual(byId(games));
  withFile(databasePath(folder), expectSound);
}

test('a folder put back after an erase keeps its games, and so does a later recovery', async () => {
  const folder = await folderWith(OLD);
  const copy = copyOf(folder);
  await sitting(folder, erasing);
  await sitting(folder, playing(LATER));
  cpSync(copy, folder, { recursive: true });
  expect(await sitting(folder, playing(LAST))).toMatchObject({ games: 7, restored: 3, erased: 0 });
  rmSync(databasePath(folder));
  expect(await sitting(folder)).toMatchObject({ cause: 'missing-file', games: 10, lost: 0 });
  await expectGames(folder, ALL);
});

test('it keeps them even if its database is lost before the app has seen it', async () => {
  const folder = await folderWith(OLD);
  const copy = copyOf(folder);
  await sitting(folder, erasing);
  await sitting(folder, playing(LATER));
  cpSync(copy, folder, { recursive: true });
  rmSync(databasePath(folder));
  await sitting(folder);
  await expectGames(folder, [...OLD, ...LATER]);
});

test.each([
  ['the same day', 60_000],
  ['another day', DAY_MS],
  ['a clock set back', -9 * DAY_MS],
])('an older folder over a newer loses no game from %s, and says so', async (_, after) => {
  const folder = await folderWith(OLD);
  const copy = copyOf(folder);
  await sitting(folder, playing(LATER), after);
  cpSync(copy, folder, { recursive: true });
  expect(await sitting(folder)).toMatchObject({ cause: 'fell-behind', games: 7, restored: 3 });
  await expectGames(folder, [...OLD, ...LATER]);
});

test('an old database put back alone brings back nothing that was erased, and is kept', async () => {
  const folder = await folderWith(OLD);
  await sitting(folder, (app) => app.storage.saveHeard(['tale:before']));
  const copy = copyOf(folder);
  await sitting(folder, erasing);
  await sitting(folder, playing(LATER));
  copyFileSync(databasePath(copy), databasePath(folder));
  const notice = await sitting(folder);
  expect(notice).toMatchObject({ cause: 'fell-behind', games: 3, erased: 4, lost: 0 });
  await expectGames(folder, LATER);
  expect(withFile(databasePath(folder), (database) => readHeard(database, FIRST_PERSON))).toEqual(
    {},
  );
  expect(withFile(join(folder, notice.keptAs), everyId)).toHaveLength(4);
});

test.each([
  ['has fewer games', () => folderWith(LAST.slice(0, 1))],
  ['has as many', () => folderWith(ALL.slice(4, 8))],
  [
    'has been erased',
    async () => {
      const folder = await folderWith(LATER);
      await sitting(folder, erasing);
      await sitting(folder, playing(LAST));
      return folder;
    },
  ],
])('the current backup of another computer that %s is merged', async (_, makeTheirs) => {
  const folder = await folderWith(OLD);
  await sitting(folder, (app) => app.storage.saveHeard(['tale:ours']));
  const theirs = currentBackupPath(await makeTheirs());
  copyFileSync(theirs, currentBackupPath(folder));
  expect(await sitting(folder)).toMatchObject({ cause: 'fell-behind', erased: 0, keptAs: null });
  await expectGames(folder, [...OLD, ...withFile(theirs, recordsIn)]);
  expect(withFile(databasePath(folder), (database) => readHeard(database, FIRST_PERSON))).toEqual({
    'tale:ours': 1,
  });
});

test.each([
  ['a backup', (app) => app.upkeep()],
  ['quitting', () => {}],
])('and is not overwritten by %s, if it arrives while the app runs', async (_, next) => {
  const [folder, theirs] = [await folderWith(OLD), await folderWith(LAST)];
  await sitting(folder, async (app) => {
    copyFileSync(currentBackupPath(theirs), currentBackupPath(folder));
    await app.play(LATER);
    await next(app);
  });
  await sitting(folder);
  await expectGames(folder, ALL);
});

test('nothing that the app does by itself leaves anything to mend', async () => {
  const [folder, theirs] = [await folderWith(OLD), await folderWith(LAST)];
  const importing = (app) => app.storage.run('import', currentBackupPath(theirs));
  const striking = (app) =>
    app.storage.amend({ kind: 'strike', gameId: LATER[0].header.id, isStruck: true });
  for (const deed of [erasing, playing(LATER), striking, importing, erasing, importing]) {
    await sitting(folder, deed);
    await sitting(folder, (app) => expect(app.log).toEqual([]));
  }
});

test('an import never erases, whatever the other computer did', async () => {
  const [folder, theirs] = [await folderWith(OLD), await folderWith(OLD)];
  await sitting(theirs, erasing);
  await sitting(theirs, playing(LATER));
  await sitting(folder, (app) => app.storage.run('import', currentBackupPath(theirs)));
  await expectGames(folder, [...OLD, ...LATER]);
});

test('restored games outlive the database, though most backups say that they were erased', async () => {
  const folder = await folderWith(OLD);
  await sitting(folder, erasing);
  await sitting(folder, playing(LATER));
  const { path } = datedBackups(folder).find(({ reason }) => reason === 'before-erase');
  await sitting(folder, (app) => app.storage.run('import', path));
  rmSync(databasePath(folder));
  await sitting(folder);
  await expectGames(folder, [...OLD, ...LATER]);
});

const THIRD_FORMAT = join(import.meta.dirname, '../../../fixtures/format-3.sqlite');

/** As release 1.1 left a folder after an erase. */
function erasedByRelease() {
  const folder = scratchFolder();
  const before = join(folder, 'backups', 'before-erase-2025-01-01T12-00-00-000Z.sqlite');
  mkdirSync(dirname(before));
  for (const path of [before, databasePath(folder)]) copyFileSync(THIRD_FORMAT, path);
  const tables = withFile(THIRD_FORMAT, (file) =>
    file.prepare("SELECT name FROM sqlite_schema WHERE type = 'table'").pluck().all(),
  );
  edit(`PRAGMA foreign_keys = OFF; ${tables.map((table) => `DELETE FROM ${table};`).join('')}
        INSERT INTO mark VALUES (1, 0, 0, ${crc32('1 0 0')})`)(databasePath(folder));
  return folder;
}

test('games that release 1.1 erased stay erased, though it kept no list of them', async () => {
  const folder = erasedByRelease();
  expect(await sitting(folder, playing(LATER))).toBeNull();
  rmSync(databasePath(folder));
  await sitting(folder);
  await expectGames(folder, LATER);
});

test('nor do they return with an old database, once the folder has been upgraded', async () => {
  const folder = erasedByRelease();
  await sitting(folder, playing(LATER));
  copyFileSync(THIRD_FORMAT, databasePath(folder));
  expect(await sitting(folder)).toMatchObject({ games: 3, lost: 0 });
  await expectGames(folder, LATER);
});

test('and that erase does not pass for one of another computer’s games', async () => {
  const folder = erasedByRelease();
  await sitting(folder, playing(LATER));
  const theirs = join(THIRD_FORMAT, '../format-3-every-line.sqlite');
  const erased = withFile(THIRD_FORMAT, everyId);
  const games = withFile(theirs, recordsIn).filter(({ header }) => !erased.includes(header.id));
  expect(games.length).toBeGreaterThan(0);
  copyFileSync(theirs, currentBackupPath(folder));
  await sitting(folder);
  await expectGames(folder, [...LATER, ...games]);
});

test('another computer’s erase of the same games takes none from this one', async () => {
  const [folder, theirs] = [await folderWith(OLD), await folderWith(OLD)];
  await sitting(theirs, erasing);
  await sitting(theirs, playing(LATER));
  copyFileSync(currentBackupPath(theirs), currentBackupPath(folder));
  expect(await sitting(folder)).toMatchObject({ games: 7, erased: 0 });
  await expectGames(folder, [...OLD, ...LATER]);
});

test('a game restored half played is finished from a later backup, with no alarm', async () => {
  const folder = await folderWith([firstActions(OLD[0], 3)]);
  const [{ path }] = datedBackups(folder);
  await sitting(folder, async (app) => {
    await app.play(OLD.slice(0, 1));
    await erasing(app);
    await app.storage.run('import', path);
  });
  await expectGames(folder, OLD.slice(0, 1));
});

test('a way that is replaced between two backups leaves nothing to mend', async () => {
  const { header, actions } = OLD[0];
  const otherWay = { header, actions: actions.map((each) => ({ ...each, at: each.at + 1 })) };
  const folder = await folderWith([firstActions(otherWay, 3)]);
  const theirs = currentBackupPath(await folderWith(OLD));
  await sitting(folder, async (app) => {
    await app.play([firstActions(otherWay, 5)]);
    await app.storage.run('import', theirs);
    await app.upkeep();
    await app.play(LATER);
    await app.upkeep();
    expect(app.repairs).toEqual([]);
  });
});
