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

const GAMES = range(1, 5).map((seed) =>
  recordOf(randomGame(seed, { mode: 'solo', rules: CLASSIC, start: Date.UTC(2025, 0, seed) })),
);

async function play(app: App, games = GAMES) {
  for (const game of games) expect(await app.call('saveGame', game)).toMatchObject({ ok: true });
}

async function expectAccessible(app: App) {
  expect(await axeViolations(app)).toEqual([]);
}

test('games outlive the first 4 KB of their file, and erased ones come back only by Restore', async ({
  ownApp: first,
  launch,
  profile,
}) => {
  await play(first, GAMES.slice(0, 2));
  await first.call('erase', { kind: 'everyone' });
  await play(first, GAMES.slice(2));
  await first.quit();
  writeFileSync(join(profile, DATABASE), 'This was never a database. '.repeat(150), { flag: 'r+' });

  const app = await launch();
  const notice = app.dialog('Your statistics file was damaged');
  await expect(notice).toContainText('You have 3 games. Nothing is lost.');
  await expectAccessible(app);
  const keptAs = await notice.getByRole('code').innerText();
  expect(readFileSync(join(profile, keptAs), 'utf8')).toContain('never a database');
  await app.press('OK', 'Statistics', 'Your data');
  expect(readFileSync(join(profile, 'logs/errors.log'), 'utf8')).toContain('not a database');

  const row = app.page.getByRole('row', { name: /before erasing/ });
  await expect(row.getByRole('cell')).toHaveText(['2', 'Restore']);
  await row.getByRole('button', { name: 'Restore' }).click();
  await app.dialog('Restore this backup?').getByRole('button', { name: 'Restore' }).click();
  await expect(app.dialog('Backup imported')).toContainText('2 games were new.');
});

test('a game with a changed die opens from History, behind a progress bar and with no press', async ({
  ownApp: app,
  profile,
}) => {
  await play(app);
  await expect
    .poll(async () => (await app.call('dataFolder')).value.copies.map(({ games }) => games))
    .toEqual([5, 5]);
  runSql(
    join(profile, DATABASE),
    "UPDATE actions SET first_die = 7 - first_die WHERE game = 5 AND kind = 'roll'",
  );
  await app.press('Statistics', 'History');
  const resume = await holdNextJob(app);
  await app.page.getByRole('rowheader').getByRole('button').first().click();
  await expect(app.dialog('Checking your history').getByRole('progressbar')).toBeVisible();
  await expectAccessible(app);
  await resume();

  const notice = app.dialog('Part of your history was damaged');
  await expect(notice).toContainText(
    'You have 5 games. 1 came back from a backup. Nothing is lost.',
  );
  await app.press('OK');
  await expect(app.dialog().getByRole('table', { name: 'Rounds' })).toBeVisible();
});

test('a banner says that no backup can be made, until one can', async ({
  ownApp: app,
  profile,
}) => {
  rmSync(join(profile, 'backups'), { recursive: true, force: true });
  writeFileSync(join(profile, 'backups'), 'in the way');
  await play(app, GAMES.slice(0, 1));
  await expect(app.page.getByRole('alert')).toContainText('saved, but cannot be backed up');
  rmSync(join(profile, 'backups'));
  await app.press('Try again');
  await expect(app.page.getByRole('alert')).toHaveCount(0);
  expect(existsSync(join(profile, 'backups/current.sqlite'))).toBe(true);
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
