import { durationsAt } from '../../renderer/services/play/pace.ts';
import type { App } from './support/app.ts';
import { violationsInBothThemes } from './support/axe.ts';
import { layoutFaults } from './support/fit.ts';
import { expect, test } from './support/fixtures.ts';
import { reachMargesTurn } from './support/play.ts';
import { TOURS } from './support/tour.ts';
import { test as withHistory } from './support/with-history.ts';
import { faultsAsZoomRises, type Size } from './support/zoom.ts';

/** Each would cost a blur of the whole page whenever any of it is redrawn. */
function shadowedUnderlines(app: App) {
  return app.page.locator('*').evaluateAll((elements) =>
    elements
      .filter((element) => {
        const { textDecorationLine, textShadow } = getComputedStyle(element);
        return textDecorationLine !== 'none' && textShadow !== 'none';
      })
      .map((element) => element.textContent),
  );
}

const WINDOWS: readonly Size[] = [
  [720, 540],
  [1366, 700],
  [760, 900],
];

/** The table never scrolls, and these two do not until they are zoomed. */
const mayScroll = (name: string, zoom: number) =>
  !name.startsWith('table') && (zoom > 1 || !['home', 'home-household'].includes(name));

// It mostly waits, so it goes first, beside the rest.
test('nothing moves or ticks while the table waits for the player', async ({ launch }) => {
  const app = await launch();
  await app.page.evaluate(() => {
    const pending = (window['pending'] = new Set());
    const [set, clear] = [setTimeout, clearTimeout];
    window.setTimeout = ((run: () => void, wait: number) => {
      const id = set(() => (pending.delete(id), run()), wait);
      return pending.add(id) && id;
    }) as never;
    window.clearTimeout = (id) => {
      pending.delete(id);
      clear(id);
    };
    const [request, cancel] = [requestAnimationFrame, cancelAnimationFrame];
    window.requestAnimationFrame = (run) => {
      const id = request((now) => (pending.delete(`frame ${id}`), run(now)));
      return pending.add(`frame ${id}`) && id;
    };
    window.cancelAnimationFrame = (id) => {
      pending.delete(`frame ${id}`);
      cancel(id);
    };
    window.setInterval = (() => pending.add('repeating')) as never;
    const { resume } = AudioContext.prototype;
    AudioContext.prototype.resume = function () {
      return resume.call((window['audio'] = this));
    };
  });
  await app.start('Play Marge', 'marge1962');
  await app.page
    .getByRole('button', { name: 'Roll two dice' })
    .evaluate((button: HTMLElement) => button.click());
  await app.settle();
  // The last timer to end is the one that stops listening for a gamepad.
  await expect
    .poll(() => app.page.evaluate(() => [window['pending'].size, window['audio'].state]), {
      timeout: 40_000,
    })
    .toEqual([0, 'suspended']);
});

for (const [part, tour] of Object.entries(TOURS)) {
  withHistory(
    `${part}: every screen passes axe, and fits and grows as the zoom rises`,
    async ({ launch }) => {
      test.slow();
      const app = await launch();
      await app.resize(...WINDOWS[0]);
      await app.skipMotion();
      await tour(app, async (name) => {
        expect
          .soft(await layoutFaults(app, name, test.info().outputPath(`${name}.png`)))
          .toEqual([]);
        expect.soft(await shadowedUnderlines(app), name).toEqual([]);
        expect.soft(await violationsInBothThemes(app), name).toEqual([]);
        const faults = await faultsAsZoomRises(app, WINDOWS, [1, 1.5, 2], (zoom) =>
          mayScroll(name, zoom),
        );
        expect.soft(faults, name).toEqual([]);
      });
    },
  );
}

test('Marge’s turn passes axe, and fits and grows as the zoom rises', async ({ ownApp: app }) => {
  await reachMargesTurn(app);
  await app.page.clock.runFor(durationsAt('relaxed', false).beforeShut);
  await expect(app.text(/^Marge shuts/)).toBeVisible();
  await app.resize(...WINDOWS[0]);
  await app.settle();
  expect(await faultsAsZoomRises(app, WINDOWS, [1, 1.5, 2])).toEqual([]);

  // Axe needs the clock, so she plays on while it looks.
  await app.page.clock.resume();
  expect(await violationsInBothThemes(app)).toEqual([]);
});

test('dice tumble, unless the system asks for reduced motion', async ({ launch }) => {
  const app = await launch();
  await app.start('Solo', 'marge1962');
  await app.stopClock();
  await app.press('Roll two dice');
  await expect(app.page.getByRole('img', { name: 'Dice in the air' })).toBeVisible();
  await app.page.emulateMedia({ reducedMotion: 'reduce' });
  await app.shut(1, 9);
  await app.press('Roll two dice');
  await expect(app.dice).toHaveAccessibleName('Dice: 1 and 2');
  expect(await app.runningAnimations()).toBe(0);
});
