import { durationsAt } from '../../renderer/services/play/pace.ts';
import type { App } from './support/app.ts';
import { violationsInBothThemes } from './support/axe.ts';
import { expect, test, writeSampleProfile } from './support/fixtures.ts';
import { reachMargesTurn } from './support/play.ts';
import { TOURS } from './support/tour.ts';

/** What scrolls that should not, or spills out of its place. */
function overflows(app: App, mayScrollDown: boolean) {
  return app.page
    .locator('main, dialog, .chalk, .controls, header, .prompt, .prompt p, .wing, .foot, .result')
    .evaluateAll(
      (elements, mayScroll) =>
        elements
          .filter((element) => {
            const isTooTall = element.scrollHeight > element.clientHeight + 1;

            return (
              element.scrollWidth > element.clientWidth + 1 ||
              (isTooTall && !(mayScroll && element.matches('main, dialog')))
            );
          })
          .map(
            (element) =>
              `${element.localName}.${element.className}: ${element.scrollWidth}×${element.scrollHeight} in ${element.clientWidth}×${element.clientHeight}`,
          ),
      mayScrollDown,
    );
}

function smallTargets(app: App) {
  return app.page
    .getByRole('button')
    .evaluateAll((buttons) =>
      buttons
        .filter(
          (button) =>
            Math.min(button.getBoundingClientRect().width, button.getBoundingClientRect().height) <
            32,
        )
        .map((button) => button.ariaLabel ?? button.textContent),
    );
}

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

const WINDOW_SIZES = [
  [720, 540],
  [720, 1000],
  [1000, 1000],
  [1280, 720],
  [1600, 540],
  [1920, 1080],
  [3800, 2080],
];

/** The buttons that lie over another, or over the slate. Marge's own may run under the header. */
function overlaps(app: App) {
  return app.page.locator('nav button, .foot button, .slate').evaluateAll((elements) =>
    elements
      .filter((one) =>
        elements.some((other) => {
          const [a, b] = [one.getBoundingClientRect(), other.getBoundingClientRect()];
          const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
          const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
          return one !== other && across > 0.5 && down > 0.5;
        }),
      )
      .map((element) => element.textContent.trim().split('\n')[0]),
  );
}

const fitsWhole = (name: string) =>
  name.startsWith('table') || name === 'home' || name === 'settings';

for (const [part, tour] of Object.entries(TOURS)) {
  test(`${part}: at the smallest window every screen passes axe, fits, and comes to rest`, async ({
    launch,
    profile,
  }) => {
    test.slow();
    writeSampleProfile(profile, 50);
    const app = await launch();
    await app.resize(720, 540);
    await tour(app, async (name) => {
      await app.settle();
      expect.soft(await overflows(app, !fitsWhole(name)), name).toEqual([]);
      expect.soft(await smallTargets(app), name).toEqual([]);
      expect.soft(await shadowedUnderlines(app), name).toEqual([]);
      expect.soft(await violationsInBothThemes(app), name).toEqual([]);
    });
  });

  test(`${part}: at 200% zoom every screen can be used without scrolling sideways`, async ({
    launch,
    profile,
  }) => {
    writeSampleProfile(profile, 50);
    const app = await launch();
    await app.resize(720, 540);
    await app.press('Settings');
    await app.select('Zoom', '200%');
    await app.press('Close');
    await expect.poll(() => app.page.evaluate(() => innerWidth)).toBe(360);
    await tour(app, async (name) => {
      await app.settle();
      expect.soft(await overflows(app, true), name).toEqual([]);
    });
  });
}

test('Marge’s turn passes axe and fits, from the smallest window to the largest', async ({
  ownApp: app,
}) => {
  await reachMargesTurn(app);
  await app.page.clock.runFor(durationsAt('relaxed', false).beforeShut);
  await expect(app.text(/^Marge shuts/)).toBeVisible();

  for (const [width, height] of WINDOW_SIZES) {
    await app.resize(width, height);
    await app.settle();
    expect(await overflows(app, false), `${width}×${height}`).toEqual([]);
    const box = await app.page.getByRole('group', { name: 'Marge’s box' }).boundingBox();
    expect(Math.max(box.width / width, box.height / height)).toBeGreaterThan(0.5);
  }

  // Axe needs the clock, so she plays on while it looks.
  await app.resize(720, 540);
  await app.page.clock.resume();
  expect(await violationsInBothThemes(app)).toEqual([]);
});

test('nothing on Home lies over anything else, with a game to resume or without', async ({
  app,
}) => {
  const expectNoOverlap = async () => {
    for (const [width, height] of WINDOW_SIZES) {
      await app.resize(width, height);
      await app.settle();
      expect.soft(await overlaps(app), `${width}×${height}`).toEqual([]);
    }
  };
  await expectNoOverlap();
  await app.press('Solo', 'Roll two dice', 'Home');
  await app.button(/^Resume/).waitFor();
  await expectNoOverlap();
});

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
  await expect
    .poll(() => app.page.evaluate(() => [window['pending'].size, window['audio'].state]))
    .toEqual([0, 'suspended']);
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
