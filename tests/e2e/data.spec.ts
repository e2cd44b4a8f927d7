import { copyFileSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { sumOf } from '../../shared/lists.ts';
import { recordOf } from '../../shared/rules/game.ts';
import { perfectGame, SOLO } from '../shared/known-games.ts';
import { ROOT, type App } from './support/app.ts';
import {
  CLIPBOARD,
  DATABASE,
  expect,
  runSql,
  test,
  writeSampleProfile,
} from './support/fixtures.ts';
import { holdNextJob } from './support/files.ts';
import { onCode } from './support/play.ts';

/** Every word and figure of the first page. The store's own tests compare the rest. */
async function everyFigure(app: App) {
  await app.press('Overview');
  await expect(app.headline('Rounds played').first()).toHaveText('40');
  await expect(app.page.locator('[aria-busy="false"]')).toBeVisible();
  return app.page.getByRole('definition').allInnerTexts();
}

test('backup, erase and import give identical statistics', async ({ launch, profile, scratch }) => {
  writeSampleProfile(profile, 40);
  const app = await launch();
  await app.press('Statistics');
  const before = await everyFigure(app);
  const { value: played } = await app.call('played', { since: null, until: null });
  const games = sumOf<{ games: number }>(played, (each) => each.games);

  await app.willChooseFile(join(scratch, 'mine.sqlite'));
  await app.press('Your data', 'Back up…', 'OK', 'Erase all statistics…');
  await expect(app.dialog()).toContainText('A backup is made first.');
  await app.press('Erase everything', 'OK', 'Overview');
  await expect(app.text('The slate is clean')).toBeVisible();

  await app.press('Your data', 'Import a backup…');
  await expect(app.dialog('Backup imported')).toContainText(`${games} games were new.`);
  await app.press('OK');
  await expect(app.button('Import a backup…')).toBeFocused();
  expect(await everyFigure(app)).toEqual(before);
});

test('exports rounds, over none of the app’s own files, and will not import them', async ({
  app,
  scratch,
}) => {
  await app.call('saveGame', recordOf(perfectGame(onCode(SOLO, '=1+1').header)));
  await app.press('Statistics', 'Your data');
  const file = join(scratch, 'rounds.csv');
  await app.willChooseFile(file);
  await app.press('Export rounds…');
  await expect(app.dialog('Rounds exported')).toContainText('5 rows');
  expect(readFileSync(file, 'utf8')).toContain(",'=1+1,");

  const { path } = (await app.call('dataFolder')).value;
  await app.willChooseFile(join(path, 'backups', 'current.sqlite'));
  await app.press('OK', 'Export rounds…');
  await expect(app.dialog('Nothing was exported')).toContainText('needs that name');
  await app.willChooseFile(file);
  await app.press('OK', 'Import a backup…');
  await expect(app.dialog('Nothing was imported')).toContainText('That is a CSV export');
});

test('an import blocks the page, and outlives a reload to its result or its cancelling', async ({
  ownApp: app,
}) => {
  await app.willChooseFile(join(ROOT, 'tests/fixtures/format-3.sqlite'));
  const progress = app.dialog('Importing a backup');
  const played = async () => (await app.call('overview', 0)).value.gamesPlayed;
  async function reloadWhileImporting() {
    const resume = await holdNextJob(app);
    await app.press('Statistics', 'Your data', 'Import a backup…');
    await expect(progress.getByRole('progressbar')).toBeVisible();
    await app.page.reload();
    await expect(progress).toBeVisible();
    return resume;
  }

  const resume = await reloadWhileImporting();
  await app.press('Cancel');
  await resume();
  await expect(app.dialog()).toHaveCount(0);
  expect(await played()).toBe(0);

  await (
    await reloadWhileImporting()
  )();
  await expect(app.dialog('Backup imported')).toContainText('games were new');
  await app.page.reload();
  await app.press('OK');
  expect(await played()).toBeGreaterThan(0);
});

test(
  'pages and sorts the history, and opens a game to its turns and code',
  CLIPBOARD,
  async ({ launch, profile }) => {
    writeSampleProfile(profile, 100);
    const app = await launch();
    await app.press('Statistics', 'History');
    await expect(app.text(/^Games 1 to 15 of/)).toBeVisible();
    await app.press('Next');
    await expect(app.text(/^Games 16 to/)).toBeVisible();
    await app.press('Average');
    await expect(app.text(/^Games 1 to 15 of/)).toBeVisible();
    const averages = async () =>
      (await app.page.locator('tbody td:last-child').allTextContents()).map(Number);
    await expect
      .poll(async () =>
        (await averages()).every((value, index, all) => index === 0 || value >= all[index - 1]),
      )
      .toBe(true);

    await app.page.getByRole('rowheader').getByRole('button').first().click();
    await expect(
      app
        .dialog()
        .getByText(/^\d \+ \d: shut \d/)
        .first(),
    ).toBeVisible();
    await app.press('Copy code');
    await expect.poll(() => app.clipboard()).toMatch(/^[\da-f]{32}$/);
    await expect(app.dialog().getByText(await app.clipboard())).toBeVisible();
  },
);

test('leaves a newer database untouched, says to update, and still plays', async ({
  launch,
  profile,
}) => {
  mkdirSync(profile);
  const path = join(profile, DATABASE);
  copyFileSync(join(ROOT, 'tests/fixtures/format-3.sqlite'), path);
  runSql(path, 'CREATE TABLE later (note TEXT); PRAGMA user_version = 9999');
  const before = readFileSync(path);

  const app = await launch();
  await expect(app.page.getByRole('alert')).toContainText('Update the app');
  await app.press('Solo', 'Roll two dice');
  await expect(app.dice).toBeVisible();
  await app.willAnswer('Quit Anyway');
  await app.quit();
  expect(readFileSync(path).equals(before)).toBe(true);
});
