import { currentHand } from '../../shared/rules/game.ts';
import { listTiles, moves, tiles } from '../../shared/rules/tiles.ts';
import { friends, MATCH, SOLO } from '../shared/known-games.ts';
import type { App } from './support/app.ts';
import { expect, test } from './support/fixtures.ts';
import { afterRound, finish, onCode, skipAhead } from './support/play.ts';
import { LONG_NAMES } from './support/tour.ts';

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

test('the lid comes down on a shut box, and a star is chalked up', async ({ app }) => {
  await skipAhead(app, onCode(MATCH, 'pub66'), { until: afterRound(2) });
  await expect(app.text('Your first shut box.')).toBeVisible();
  await expect(app.region('Scores').getByRole('img', { name: 'box shut' })).toHaveCount(1);
  await app.press('Next round');
  await expect(app.text('Box shut!')).toHaveCount(0);
});

test('Marge answers a click, and is still again soon after', async ({ launch }) => {
  const app = await launch();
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
    ['Solo', 'Scores'],
    ['Practice', 'Puzzle'],
  ]) {
    await app.press(way);
    await app.region(ready).waitFor();
    await expect(sign).toHaveCount(0);
    await app.page.keyboard.press('m');
    await sign.click();
    await expect(sign).toHaveCount(0);
    expect((await app.call('readSettings')).value.muted).toBe(false);
    await app.press('Home');
  }
});

test('Home opens with its title focused, and Friends is one press from it', async ({ launch }) => {
  const app = await launch();
  await expect(app.page.getByRole('heading', { name: 'Shut the Box' })).toBeFocused();
  await app.press('Friends');
  await expect(app.page.getByLabel('Player 1', { exact: true })).toBeVisible();
});

/** Those of the parts that are out of the window, spill, or lie on one another. */
function outOfView(app: App, parts: string) {
  return app.page.locator(parts).evaluateAll((elements) => {
    const boxes = elements.map((element) => ({
      element,
      name: element.className || element.localName,
      ...element.getBoundingClientRect().toJSON(),
    }));
    const main = document.querySelector('app-shell').shadowRoot.querySelector('main');
    const overlap = (one, other) =>
      Math.min(one.right, other.right) - Math.max(one.left, other.left) > 1 &&
      Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > 1;
    return [
      main.scrollHeight > main.clientHeight || main.scrollWidth > main.clientWidth
        ? 'the page scrolls'
        : [],
      boxes.flatMap((box, index) => [
        box.left < 0 ||
        box.top < 0 ||
        box.right > innerWidth + 1 ||
        box.bottom > innerHeight + 1 ||
        box.height === 0
          ? `${box.name} is out of view`
          : [],
        box.element.matches('.chalk, .card, .result') &&
        box.element.scrollHeight > box.element.clientHeight + 1
          ? `${box.name} spills`
          : [],
        box.element.matches('.workings') && box.element.scrollWidth > box.element.clientWidth
          ? `${box.name} scroll sideways`
          : [],
        boxes
          .slice(0, index)
          .filter((other) => overlap(box, other))
          .map((other) => `${box.name} lies on ${other.name}`),
      ]),
    ].flat(2);
  });
}

/** In CSS pixels, each with the zoom that the player has chosen. */
const VIEWS = [
  [560, 360, 1],
  [560, 360, 2],
  [655, 491, 1.1],
  [560, 600, 1],
  [720, 540, 1],
  [700, 1100, 1.5],
  [1600, 400, 1],
  [1280, 800, 2],
  [3840, 2160, 1],
];

async function expectInViewAtAnySize(app: App, parts: string) {
  expect(await app.page.locator(parts).count()).toBeGreaterThan(3);
  for (const [width, height, zoom] of VIEWS) {
    // The page is told its size and zoom, since no screen here is large enough for them all.
    await app.page.setViewportSize({ width, height });
    await app.page.evaluate(
      (to) => document.documentElement.style.setProperty('--zoom', to),
      String(zoom),
    );
    expect.soft(await outOfView(app, parts), `${width}×${height} at ${zoom}`).toEqual([]);
  }
}

test('the tiles, dice, prompt, main button and score stay in view in any window', async ({
  app,
}) => {
  const AROUND_THE_BOX = '.prompt, .next, .chalk, .card, .scene > header';
  const IN_PLAY = `.tile, .cloth, ${AROUND_THE_BOX}`;
  await app.call('saveSettings', { odds: true });
  await skipAhead(app, onCode(MATCH, 'pub66'), {
    until: (game) => game.hands.length === 12 && currentHand(game).phase === 'to-shut',
  });
  await expect(app.text(/Pick one tile or several/)).toBeVisible();
  await expectInViewAtAnySize(app, IN_PLAY);
  await app.press('Hint');
  await expectInViewAtAnySize(app, IN_PLAY);

  const party = {
    ...friends(...LONG_NAMES),
    rules: { tiles: 12, oneDie: 'tiles', scoring: 'sum' },
  } as const;
  await skipAhead(app, onCode(party, 'pub66'), {
    until: (game) => game.hands.length === 5 && currentHand(game).phase === 'to-shut',
  });
  await expectInViewAtAnySize(app, IN_PLAY);

  await app.call('saveSettings', { odds: false });
  await finish(app, onCode(SOLO, 'marge1962'));
  await app.button('Copy challenge').waitFor();
  await expectInViewAtAnySize(app, `.result, ${AROUND_THE_BOX}`);
});

test('Practice keeps its question and verdict in view in any window', async ({ app }) => {
  await app.press('Practice');
  await app.region('Puzzle').waitFor();
  const roll = Number(/You rolled (\d+)/.exec(await app.region('Puzzle').innerText())?.[1]);
  const open = await app.page
    .getByRole('button', { name: /^Tile/, disabled: false })
    .allInnerTexts();
  await (roll
    ? app.shut(...listTiles(moves(tiles(...open.map(Number)), roll)[0]))
    : app.press('Roll two dice'));
  await app.button('Next puzzle').waitFor();
  await expectInViewAtAnySize(app, '.tile, .cloth, .next, .question, .verdict, .workings');
});
