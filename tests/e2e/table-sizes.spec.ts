// What the tour leaves out: every step of zoom, the oddest windows, and Big and plain.
import { currentHand, recordOf } from '../../shared/rules/game.ts';
import { ZOOM_STEPS } from '../../shared/settings.ts';
import {
  friends,
  gameAfter,
  HAND_OF,
  MATCH,
  onOwnDice,
  perfectGame,
  SOLO,
} from '../shared/known-games.ts';
import type { App } from './support/app.ts';
import { axeViolations } from './support/axe.ts';
import { layoutFaults } from './support/fit.ts';
import { expect, test } from './support/fixtures.ts';
import { onCode, skipAhead } from './support/play.ts';
import { LONG_NAMES } from './support/tour.ts';
import { faultsAsZoomRises, type Size } from './support/zoom.ts';

const SMALLEST: Size = [560, 360];
const FIRST: Size = [1120, 780];

async function askForHint(app: App) {
  await app.call('saveSettings', { odds: true });
  await skipAhead(app, onCode(MATCH, 'pub66'), {
    until: (game) => game.hands.length === 12 && currentHand(game).phase === 'to-shut',
  });
  await app.press('Hint');
  await app.settle();
}

async function faults(app: App, ...[windows, zooms]: [Size[], (typeof ZOOM_STEPS)[number][]]) {
  await app.resize(...windows[0]);
  return faultsAsZoomRises(app, windows, zooms);
}

test('no step of zoom makes the table smaller, and it fits any window', async ({ app }) => {
  await askForHint(app);
  expect.soft(await faults(app, [FIRST, [1600, 720]], [...ZOOM_STEPS])).toEqual([]);
  expect.soft(await faults(app, [SMALLEST, [560, 600], [1600, 400]], [1, 2])).toEqual([]);
  expect.soft(await faults(app, [FIRST, [3840, 2160]], [1])).toEqual([]);
});

for (const [tiles, windows] of [
  [10, [SMALLEST, [720, 540], [882, 560]]],
  [12, [SMALLEST, [720, 540], [1058, 660], [700, 760]]],
] as [10 | 12, Size[]][]) {
  test(`on a touch screen, each of ${tiles} tiles is wide enough for a finger`, async ({
    ownApp: app,
  }) => {
    const devTools = await app.page.context().newCDPSession(app.page);
    await devTools.send('Emulation.setTouchEmulationEnabled', { enabled: true });
    const match = { ...MATCH, rules: { ...MATCH.rules, tiles } };
    await skipAhead(app, onCode(match, 'pub66'), {
      until: (game) => currentHand(game).phase === 'to-shut',
    });
    expect(await app.page.evaluate(() => matchMedia('(any-pointer: coarse)').matches)).toBe(true);
    await app.settle();
    expect.soft(await faults(app, windows, [1, 1.1, 1.25, 1.5])).toEqual([]);
  });
}

test('Big and plain fits any window at any zoom, and passes axe', async ({ app }) => {
  await app.call('saveSettings', { bigAndPlain: true });
  const party = {
    ...friends(...LONG_NAMES),
    rules: { tiles: 12, oneDie: 'tiles', scoring: 'sum' },
  } as const;
  await skipAhead(app, onCode(party, 'pub66'), {
    until: (game) => game.hands.length === 5 && currentHand(game).phase === 'to-shut',
  });
  await app.settle();
  expect.soft(await faults(app, [FIRST, SMALLEST, [700, 1100]], [1, 2])).toEqual([]);
  expect(await axeViolations(app)).toEqual([]);
});

test('Big and plain has white dice at once, and room for the round beside Take back', async ({
  app,
}) => {
  await app.call('saveSettings', { theme: 'evening', zoom: 1.5 });
  await skipAhead(app, onCode(MATCH, 'pub66'), { until: ({ actions }) => actions.length === 1 });
  await app.menu('big-and-plain');
  const shareOfWhite = (canvas: HTMLCanvasElement) => {
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    const pixels = [...new Uint32Array(data.buffer)].filter(Boolean);
    return pixels.filter((pixel) => pixel === 0xffffffff).length / pixels.length;
  };
  await expect.poll(() => app.dice.locator('canvas').evaluate(shareOfWhite)).toBeGreaterThan(0.5);

  await app.menu('zoom-reset');
  await app.press('Home');
  await app.startWith({ options: ['Solo', 'My own dice'] });
  await app.button('Take back').waitFor();
  await app.resize(720, 540);
  expect(await layoutFaults(app, 'table', test.info().outputPath('table.png'))).toEqual([]);
});

test('at the most zoom, Settings and a child’s number keys are in view', async ({ app }) => {
  await app.call('saveGame', recordOf(perfectGame(SOLO)));
  await app.call('saveSettings', { zoom: 2, ownSums: true });
  await app.page.reload();
  await app.resize(1366, 700);
  await app.button('Your corner').waitFor();
  await expect(app.button('Settings')).toBeInViewport({ ratio: 1 });

  const header = { ...onOwnDice(SOLO), id: crypto.randomUUID() };
  await app.call('saveGame', recordOf(gameAfter(header, ...HAND_OF[43], { kind: 'own-sums' })));
  await app.call('saveSettings', { atTable: header.id });
  await app.page.reload();
  await app.resize(720, 540);
  await app.button('I’m stuck').press('Enter');
  const key = await app.button('0', app.dialog()).boundingBox();
  const buttons = await app.button('Help me count', app.dialog()).boundingBox();
  expect(key.y + key.height).toBeLessThanOrEqual(buttons.y);
});
