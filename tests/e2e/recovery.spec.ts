// Histories that go missing, and moves that cannot be saved, through the real app.
import { once } from 'node:events';
import { copyFileSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { range } from '../../shared/lists.ts';
import { recordOf } from '../../shared/rules/game.ts';
import { CLASSIC } from '../../shared/rules/rules.ts';
import { randomGame } from '../shared/random-games.ts';
import { ROOT, type App } from './support/app.ts';
import { axeViolations } from './support/axe.ts';
import { holdNextJob, lockDatabase } from './support/files.ts';
import { DATABASE, expect, runSql, test } from './support/fixtures.ts';

const GAMES = range(1, 12).map((seed) =>
  recordOf(randomGame(seed, { mode: 'solo', rules: CLASSIC, start: Date.UTC(2025, 0, seed) })),
);

async function play(app: App, games = GAMES) {
  for (const game of games) expect(await app.call('saveGame', game)).toMatchObject({ ok: true });
}

async function expectAccessible(app: App) {
  expect(await axeViolations(app)).toEqual([]);
}

const gamesPlayed = async (app: App) => (await app.call('overview', 0)).value.gamesPlayed;

test('twelve games outlive the first 4 KB of their file, and the notice stays until it is read', async ({
  ownApp: first,
  launch,
  profile,
}) => {
  await play(first);
  await first.quit();
  const path = join(profile, DATABASE);
  writeFileSync(path, 'This was never a database. '.repeat(150), { flag: 'r+' });

  const unread = await launch();
  await expect(unread.dialog('Your statistics file was damaged')).toContainText(
    'You have 12 games. Nothing is lost.',
  );
  await expectAccessible(unread);
  const { keptAs } = (await unread.call('storageStatus')).value.recovery;
  expect(readFileSync(join(profile, keptAs), 'utf8')).toContain('never a database');
  await unread.quit();
  expect(readFileSync(join(profile, 'logs/errors.log'), 'utf8')).toContain(
    'file is not a database',
  );

  const app = await launch();
  await expect(app.dialog('Your statistics file was damaged')).toContainText(keptAs);
  await app.press('OK');
  expect(await gamesPlayed(app)).toBe(12);
  expect((await app.call('readSettings')).value.pace).toBe('instant');
  await expect.poll(async () => (await app.call('storageStatus')).value.recovery).toBeNull();
});

test('a game with a changed die opens from History, behind a progress bar and with no press', async ({
  ownApp: app,
  profile,
}) => {
  await play(app);
  await expect
    .poll(async () => (await app.call('dataFolder')).value.copies.map(({ games }) => games))
    .toEqual([12, 12]);
  runSql(
    join(profile, DATABASE),
    "UPDATE actions SET first_die = 7 - first_die WHERE game = 12 AND kind = 'roll'",
  );
  await app.press('Statistics', 'History');
  const resume = await holdNextJob(app);
  await app.page.getByRole('rowheader').getByRole('button').first().click();
  await expect(app.dialog('Checking your history').getByRole('progressbar')).toBeVisible();
  await expectAccessible(app);
  await resume();

  const notice = app.dialog('Part of your history was damaged');
  await expect(notice).toContainText(
    'You have 12 games. 1 came back from a backup. Nothing is lost.',
  );
  await app.press('OK');
  await expect(app.dialog().getByRole('table', { name: 'Rounds' })).toBeVisible();
});

test('imported games outlive a deleted database, and erased ones come back only by Restore', async ({
  ownApp: first,
  launch,
  profile,
}) => {
  await play(first);
  await first.call('eraseAll');
  await first.willChooseFile(join(ROOT, 'tests/fixtures/format-1.sqlite'));
  await first.call('importBackup');
  await first.quit();
  rmSync(join(profile, DATABASE));

  const app = await launch();
  await expect(app.dialog('Your statistics file had gone')).toContainText('You have 7 games.');
  await app.press('OK', 'Statistics', 'Your data');
  const row = app.page.getByRole('row', { name: /before erasing/ });
  await expect(row.getByRole('cell')).toHaveText(['12', 'Restore']);
  await expectAccessible(app);
  await row.getByRole('button', { name: 'Restore' }).click();
  await app.dialog('Restore this backup?').getByRole('button', { name: 'Restore' }).click();
  await expect(app.dialog('Backup imported')).toContainText('12 games were new.');
});

test('files deleted while the app runs are made again, and Back up has every game', async ({
  ownApp: app,
  profile,
  scratch,
}) => {
  test.skip(process.platform === 'win32', 'Windows does not let an open file be deleted.');
  await play(app);
  for (const name of [DATABASE, `${DATABASE}-wal`, `${DATABASE}-shm`, 'backups'])
    rmSync(join(profile, name), { recursive: true, force: true });
  await app.willChooseFile(join(scratch, 'mine.sqlite'));
  await app.press('Statistics');
  await expect(app.dialog('Your statistics file had gone')).toContainText('Nothing is lost.');
  await app.press('OK', 'Your data', 'Back up…');
  await expect(app.dialog('Backup made')).toContainText('holds 12 games');
  expect(existsSync(join(profile, DATABASE))).toBe(true);
});

test('a database of the first format is upgraded behind the window, and reopens at its table', async ({
  launch,
  profile,
}) => {
  mkdirSync(profile);
  copyFileSync(join(ROOT, 'tests/fixtures/format-1.sqlite'), join(profile, DATABASE));
  const app = await launch();
  await expect(app.region('Scores')).toBeVisible();
  await expect(app.dialog()).toHaveCount(0);
  expect((await app.call('dataFolder')).value.copies).toContainEqual(
    expect.objectContaining({ reason: 'before-upgrade', games: 7 }),
  );
});

async function moveWhileLocked(app: App, profile: string) {
  await app.start('Solo', 'marge1962');
  await app.call('readSettings');
  const holder = await lockDatabase(profile);
  await app.press('Roll two dice');
  await expect(app.page.getByRole('alert')).toContainText(
    'Your latest moves are not saved yet. Another program is using the file.',
  );
  await app.shut(1, 9);
  return holder;
}

test('unsaved moves are shown, asked about, outlive the page, and are saved once they can be', async ({
  ownApp: app,
  profile,
}) => {
  const holder = await moveWhileLocked(app, profile);
  await expectAccessible(app);
  await app.willAnswer('Keep Playing');
  const closing = await app.electron.evaluate(({ BrowserWindow }) => {
    BrowserWindow.getAllWindows()[0].close();
    return [globalThis['asked'], BrowserWindow.getAllWindows().length];
  });
  expect(closing).toEqual([1, 1]);

  await app.page.reload();
  await expect(app.tile(9)).toBeDisabled();
  await expect(app.page.getByRole('alert')).toBeVisible();
  holder.kill();
  await expect(app.page.getByRole('alert')).toHaveCount(0);
  expect((await app.call('storageStatus')).value.unsaved.games).toEqual([]);
  expect(await app.storedActions()).toEqual(['roll', 'shut']);
});

test('SIGTERM asks nothing, and gives unsaved moves a last try', async ({
  ownApp: app,
  launch,
  profile,
}) => {
  test.skip(process.platform === 'win32', 'Windows has no such signal.');
  const holder = await moveWhileLocked(app, profile);
  const pid = await app.electron.evaluate(() => process.pid);
  // The lock outlasts the window, so only the last try can save them.
  await app.electron.evaluate(
    (electron, other) =>
      void electron.app.prependOnceListener('will-quit', () => process.kill(other)),
    holder.pid,
  );
  const exited = once(app.electron.process(), 'exit');
  process.kill(pid, 'SIGTERM');
  await exited;
  expect(await (await launch()).storedActions()).toEqual(['roll', 'shut']);
});
