import { DAY_MS } from '../../shared/calendar.ts';
import { recordOf } from '../../shared/rules/game.ts';
import { CLASSIC } from '../../shared/rules/rules.ts';
import { friends, NOON, perfectGame, SOLO } from '../shared/known-games.ts';
import { CLIPBOARD, expect, test } from './support/fixtures.ts';

test('empty Statistics fits the smallest window, and Today empties at midnight', async ({
  ownApp: app,
}) => {
  await app.resize(720, 540);
  await app.page.clock.install({ time: new Date('2025-06-01T23:00') });
  await app.page.reload();
  await app.press('Statistics');
  await app.text('The slate is clean').waitFor();
  const overflow = () =>
    app.page.getByRole('main').evaluate((main) => main.scrollHeight - main.clientHeight);
  await expect.poll(overflow).toBe(0);

  await app.call('saveGame', recordOf(perfectGame(SOLO)));
  await app.press('Home', 'Statistics');
  await app.select('Period', 'Today');
  await expect(app.text(/^There is too little play to compare/)).toBeVisible();
  await app.page.clock.runFor(DAY_MS / 24);
  await expect(app.text('The filter “Today” hides 1 game.')).toBeVisible();
});

test('an average within a hair of perfect play has an axis whose labels differ', async ({
  app,
}) => {
  // It averages 11.00, to perfect play's 11.01.
  await app.call('saveGame', recordOf(perfectGame(SOLO)));
  await app.press('Statistics');
  const chart = app.page.getByRole('img', { name: 'Average score by day' });
  await expect(chart.locator('[aria-label="y-axis tick label"] text')).toHaveText([
    '10.5',
    '10.6',
    '10.7',
    '10.8',
    '10.9',
    '11',
  ]);
});

test('Records shows only those that have been set', async ({ app }) => {
  // On a given code it sets no best, and it shuts no box.
  await app.call('saveGame', recordOf(perfectGame(SOLO)));
  await app.press('Statistics', 'Records');
  await expect(app.page.getByRole('term')).toHaveText([
    'Worst round',
    'Longest wait for a shut box',
    'Busiest day',
  ]);
  await expect(app.text('Ten best Solo totals')).toHaveCount(0);
});

test(
  'an empty view names the filter that hides games, and Today holds none from the future',
  CLIPBOARD,
  async ({ ownApp: app }) => {
    const twelveTiles = { ...friends('Ann', 'Bo'), rules: { ...CLASSIC, tiles: 12 } } as const;
    for (const header of [twelveTiles, { ...SOLO, id: SOLO.id.replace('0', 'f') }])
      await app.call('saveGame', recordOf(perfectGame(header)));
    await app.page.clock.setFixedTime(NOON.at - 2 * DAY_MS);
    await app.press('Statistics');
    await app.select('Period', 'Today');
    await expect(app.text('The filter “Today” hides 1 game.')).toBeVisible();
    await app.press('Show All time');
    await expect(app.headline('Rounds played').first()).toHaveText('5');

    await app.press('History');
    await app.select('Result', 'Abandoned');
    await expect(app.text('They hide the only game here.')).toBeVisible();
    await app.press('Clear these filters');
    await app.page.getByRole('rowheader').getByRole('button').click();
    await app.press('Copy challenge');
    await expect.poll(() => app.clipboard()).toContain('marge1962');

    await app.press('Close', 'Overview');
    await app.select('Mode', 'Friends');
    await expect(app.text('The filter “Classic rules” hides 1 game.')).toBeVisible();
    await app.press('Show 12 tiles');
    await expect(app.page.getByRole('table', { name: 'League table' })).toContainText('Ann');
  },
);
