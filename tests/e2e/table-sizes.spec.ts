import { currentHand } from '../../shared/rules/game.ts';
import { listTiles, moves, tiles } from '../../shared/rules/tiles.ts';
import { friends, MATCH, SOLO } from '../shared/known-games.ts';
import type { App } from './support/app.ts';
import { expect, test } from './support/fixtures.ts';
import { finish, onCode, skipAhead } from './support/play.ts';
import { LONG_NAMES } from './support/tour.ts';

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
