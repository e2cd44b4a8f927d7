import { currentHand } from '../../shared/rules/game.ts';
import { MATCH, SOLO } from '../shared/known-games.ts';
import type { App } from './support/app.ts';
import { expect, test } from './support/fixtures.ts';
import { afterRound, onCode, skipAhead } from './support/play.ts';

const baize = (app: App) => app.page.locator('.baize');

test('a click on the baize rolls and shuts, and the single die rolls one', async ({ app }) => {
  await skipAhead(app, onCode(SOLO, 'marge1962'), {
    until: (game) =>
      game.hands.length === 4 &&
      currentHand(game).turns.length === 4 &&
      currentHand(game).phase === 'to-roll',
  });
  await baize(app).click();
  await expect(app.dice).toHaveAccessibleName('Dice: 1 and 3');
  await app.press('Tile 1', 'Tile 3');
  await baize(app).click();
  await app.text('One die').last().click();
  await expect(app.dice).toHaveAccessibleName('Dice: 2');
  await expect(app.button('Next round')).toBeFocused();
});

test('the lid comes down on a shut box, a star is chalked up, and Big and plain shows the same', async ({
  app,
}) => {
  await skipAhead(app, onCode(MATCH, 'pub66'), { until: afterRound(2) });
  await expect(app.text('Your first shut box.')).toBeVisible();
  await expect(app.region('Scores').getByRole('img', { name: 'box shut' })).toHaveCount(1);

  await app.choose('Big and plain');
  await expect(app.page.locator('marge-figure')).toBeHidden();
  await expect(app.text(/^Marge(: | is watching)/)).toBeVisible();
  const [first, last] = [await app.tile(1).boundingBox(), await app.tile(9).boundingBox()];
  expect(last.x + last.width - first.x).toBeGreaterThan(0.95 * app.page.viewportSize().width);
  await expect(app.text('Your first shut box.')).toBeVisible();
  await app.press('Next round');
  await expect(app.text('Box shut!')).toHaveCount(0);
});

test('Marge answers a click, and is still again soon after', async ({ launch }) => {
  const app = await launch();
  await app.press('Solo');
  await app.button('Roll two dice').waitFor();
  await app.settle();
  // Noted as they begin, since they may be over before anyone can look.
  const motions = await app.page.evaluateHandle(() => {
    const begun: Animation[] = [];
    const { animate } = Element.prototype;
    Element.prototype.animate = function (...args) {
      begun.push(animate.apply(this, args));
      return begun.at(-1);
    };
    return begun;
  });
  await app.press('Have a word');
  await expect(app.text(/^Marge: /)).toBeAttached();
  expect((await app.announcements()).at(-1)).toMatch(/^Marge says: /);
  const ends = await motions.evaluate((all) =>
    all.map(({ effect }) => effect.getComputedTiming().endTime),
  );
  expect(ends.length).toBeGreaterThan(0);
  expect(Math.max(...ends.map(Number))).toBeLessThan(3000);
});

test('a sign shows while the sound is off, at the table and in Practice, and turns it on', async ({
  app,
}) => {
  const sign = app.button('Turn the sound on');
  for (const [way, ready] of [
    ['new-solo', 'Scores'],
    ['practice', 'Exercise'],
  ] as const) {
    await app.menu(way);
    await app.region(ready).waitFor();
    await expect(sign).toHaveCount(0);
    await app.page.keyboard.press('m');
    await sign.click();
    await expect(sign).toHaveCount(0);
    expect((await app.call('readSettings')).value.muted).toBe(false);
    await app.press('Home');
  }
});
