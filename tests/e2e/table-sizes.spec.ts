// What the tour leaves out: every step of zoom, the oddest windows, and Big and plain.
import { currentHand } from '../../shared/rules/game.ts';
import { ZOOM_STEPS } from '../../shared/settings.ts';
import { friends, MATCH } from '../shared/known-games.ts';
import type { App } from './support/app.ts';
import { axeViolations } from './support/axe.ts';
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
