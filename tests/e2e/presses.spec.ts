import { SOLO } from '../shared/known-games.ts';
import type { App } from './support/app.ts';
import { expect, test } from './support/fixtures.ts';
import { onCode, playOn, reachMargesTurn } from './support/play.ts';

async function hold(app: App, key: string) {
  for (let repeats = 0; repeats < 6; repeats++) await app.page.keyboard.down(key);
  await app.page.keyboard.up(key);
}

const EAGER_PRESSES = {
  'a double click': (app: App, name: string) => app.button(name).dblclick(),
  'a held Space': (app: App) => hold(app, 'Space'),
  'a held Enter': (app: App) => hold(app, 'Enter'),
};

for (const [how, press] of Object.entries(EAGER_PRESSES)) {
  test(`${how} on Roll, Shut or Next round is one action`, async ({ app }) => {
    await app.start('Solo', 'marge1962');
    await expect(app.button('Roll two dice')).toBeFocused();
    await press(app, 'Roll two dice');
    await expect(app.text('Selected 0 of 10.')).toBeVisible();
    await app.press('Tile 1', 'Tile 9');
    await press(app, 'Shut');
    expect(await app.storedActions()).toEqual(['roll', 'shut']);

    for (const tiles of [[3], [5, 6], [4, 7]]) {
      await app.press('Roll two dice');
      await app.shut(...tiles);
    }
    await press(app, 'Roll two dice');
    await expect(app.button('Next round')).toBeVisible();
    await press(app, 'Next round');
    await expect(app.text('Your turn to roll.')).toBeVisible();
    expect(await app.storedActions()).toHaveLength(9);
  });
}

test('a key held from Home does not roll at the table', async ({ app }) => {
  await app.button('Solo').focus();
  await app.page.keyboard.down('Enter');
  await expect(app.button('Roll two dice')).toBeFocused();
  await hold(app, 'Enter');
  await expect(app.text('Your turn to roll.')).toBeVisible();
  expect(await app.storedActions()).toEqual([]);
});

test('a held digit picks its tile once, and a double click puts it back', async ({ app }) => {
  await app.start('Solo', 'marge1962');
  await app.press('Roll two dice');
  await hold(app, 'Digit4');
  await app.tile(6).dblclick();
  await expect(app.text('Selected 4 of 10: 6 under.')).toBeVisible();
});

const ROLLS = {
  'the R key': (app: App) => app.page.keyboard.press('r'),
  'the D key': (app: App) => app.page.keyboard.press('d'),
  Space: (app: App) => app.page.keyboard.press('Space'),
  'the menu': (app: App) => app.menu('roll-two'),
};

test('a roll while a Shut is owed changes nothing, and says what is owed', async ({ app }) => {
  await app.start('Solo', 'marge1962');
  await app.press('Roll two dice');
  for (const roll of Object.values(ROLLS)) {
    await app.press('Tile 4');
    await roll(app);
    await expect(
      app.text('First shut tiles that add up to 10. You have selected 4.'),
    ).toBeVisible();
    await app.page.keyboard.press('Escape');
    await expect(app.text('Selected 0 of 10.')).toBeVisible();
  }
  await expect(app.dice).toHaveAccessibleName('Dice: 4 and 6');
  expect(await app.storedActions()).toEqual(['roll']);
});

test('nothing of the old match reaches one started during Marge’s turn', async ({ app }) => {
  await reachMargesTurn(app);
  const { id } = (await app.call('overview', 0)).value.unfinished[0].header;

  await app.menu('new-match');
  await app.dialog().waitFor();
  // Her next step falls due while the question is up.
  await app.page.clock.runFor(5000);
  await app.press('Abandon and start');
  await expect(app.text('Your turn to roll.')).toBeVisible();
  await expect(app.text(/^Marge: /)).toBeAttached();
  const heard = await app.announcements();
  await app.page.evaluate(() => {
    window['sounds'] = 0;
    AudioContext.prototype.resume = async () => {
      window['sounds']++;
    };
  });

  await app.page.clock.runFor(60_000);
  expect(await app.announcements()).toEqual(heard);
  expect(await app.page.evaluate(() => window['sounds'])).toBe(0);
  await expect(app.dice).toHaveCount(0);
  const kinds = (await app.call('readGame', id)).value.actions.map(({ kind }) => kind);
  expect(kinds.slice(9)).toEqual(['roll', 'abandon']);

  // The counter does hear this game's own sounds.
  await app.press('Roll two dice');
  expect(await app.page.evaluate(() => window['sounds'])).toBe(1);
});

test('a second press just after a round ends does not skip its ending', async ({ app }) => {
  await app.start('Solo', 'marge1962');
  await playOn(app, onCode(SOLO, 'marge1962'), { until: ({ actions }) => actions.length === 8 });
  await app.choose('Relaxed');
  await app.stopClock();
  await app.press('Roll two dice');
  await app.page.keyboard.press('Space');
  await app.page.clock.runFor(1000);
  await expect(app.button('Next round')).toBeEnabled();
});

test('Marge waits behind a dialog, and Help leads back to the same move', async ({ app }) => {
  await reachMargesTurn(app);
  const moves = await app.storedActions();
  await app.press('Settings');
  await app.page.clock.runFor(60_000);
  expect(await app.storedActions()).toEqual(moves);
  await app.press('Close');

  await app.menu('help');
  await app.press('Back');
  await expect(app.text(/^Marge rolls/)).toBeVisible();
  await app.page.clock.runFor(60_000);
  await expect(app.text('Marge takes round 1, 0 to 10.')).toBeVisible();
});
