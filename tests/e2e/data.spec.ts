import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { sumOf } from '../../shared/lists.ts';
import { SOLO } from '../shared/known-games.ts';
import type { App } from './support/app.ts';
import { DATABASE, expect, runSql, test, writeSampleProfile } from './support/fixtures.ts';
import { holdNextJob } from './support/files.ts';
import { afterRound, onCode, playFirstHand, playOn } from './support/play.ts';

/** Every word and figure of the statistics, the charts' tables included. */
async function everyFigure(app: App) {
  const pages = [];
  for (const tab of ['Overview', 'Records', 'Luck and skill', 'Dice', 'Your year', 'History']) {
    await app.press(tab);
    await expect(app.page.locator('[aria-busy="false"]')).toBeVisible();
    if (tab === 'History') await app.text(/^Games 1 to/).waitFor();
    const tables = await app.text('Show as a table').all();
    for (const table of tables) await table.click();
    await expect(app.page.locator('pub-chart table')).toHaveCount(tables.length);
    pages.push(await app.page.getByRole('main').ariaSnapshot());
  }
  return pages;
}

test('backup, erase and import give identical statistics', async ({ launch, profile, scratch }) => {
  writeSampleProfile(profile, 200);
  const app = await launch();
  await app.press('Statistics');
  await expect(app.headline('Rounds played').first()).toHaveText('200');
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
  await app.press('OK', 'Import a backup…');
  await expect(app.dialog('Backup imported')).toContainText('0 games were new.');
  await app.press('OK');
  await expect(app.button('Import a backup…')).toBeFocused();
  expect(await everyFigure(app)).toEqual(before);
});

test('exports rounds, with a player’s text kept as text', async ({
  ownApp: app,
  scratch,
  profile,
}) => {
  await app.start('Solo', '=1+1');
  await playOn(app, onCode(SOLO, '=1+1'), { until: afterRound(1) });
  await app.press('Home', 'Statistics', 'Your data');
  const file = join(scratch, 'rounds.csv');
  await app.willChooseFile(file);
  await app.press('Export rounds…');
  await expect(app.dialog('Rounds exported')).toContainText('1 row');
  expect(readFileSync(file, 'utf8')).toContain(",'=1+1,");

  await app.willChooseFile(join(profile, DATABASE));
  await app.press('OK', 'Export rounds…');
  await expect(app.dialog('Nothing was exported')).toContainText('needs that name');
  await app.willChooseFile(file);
  await app.press('OK', 'Import a backup…');
  await expect(app.dialog('Nothing was imported')).toContainText('That is a CSV export');
});

test('an import blocks the page, and outlives a reload to its result or its cancelling', async ({
  ownApp: app,
  scratch,
}) => {
  writeSampleProfile(join(scratch, 'other'), 100);
  await app.willChooseFile(join(scratch, 'other', DATABASE));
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
  await expect(app.dialog('Backup imported')).toContainText('That file is a plain copy');
  await app.page.reload();
  await app.press('OK');
  expect(await played()).toBeGreaterThan(0);
});

test('pages and sorts the history, and opens a game to its turns and code', async ({
  launch,
  profile,
}) => {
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
});

test('leaves a newer database untouched, says to update, and still plays', async ({
  launch,
  profile,
}) => {
  writeSampleProfile(profile, 5);
  const path = join(profile, DATABASE);
  runSql(path, 'CREATE TABLE later (note TEXT); PRAGMA user_version = 9999');
  const before = readFileSync(path);

  const app = await launch();
  await expect(app.page.getByRole('alert')).toContainText('Update the app');
  await app.start('Solo', 'marge1962');
  await playFirstHand(app);
  await expect(app.text('No open tiles make 9. You score 10.')).toBeVisible();
  await app.willAnswer('Quit Anyway');
  await app.quit();
  expect(readFileSync(path).equals(before)).toBe(true);
});
