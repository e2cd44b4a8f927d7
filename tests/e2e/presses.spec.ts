import { SOLO } from '../shared/known-games.ts';
import type { App } from './support/app.ts';
import { expect, test } from './support/fixtures.ts';
import { finish, onCode, playOn, skipAhead } from './support/play.ts';

async function hold(app: App, key: string) {
  for (let repeats = 0; repeats < 3; repeats++) await app.page.keyboard.down(key);
  await app.page.keyboard.up(key);
}

/** Each pair of presses is stamped with its gap, so the speed of the machine does not come into it. */
async function shakyHand(app: App) {
  const session = await app.page.context().newCDPSession(app.page);
  const stamps = (gapMs: number) => [Date.now() / 1000, (Date.now() + gapMs) / 1000];
  return {
    /** One that drifts is two single clicks to the system. */
    async click(name: string, { gapMs = 150, drift = 0, between = async () => {} } = {}) {
      await expect(app.button(name)).toBeEnabled();
      const { x, y, width, height } = await app.button(name).boundingBox();
      for (const [index, timestamp] of stamps(gapMs).entries()) {
        const spot = { x: x + width / 2 + drift * index, y: y + height / 2 };
        const click = { button: 'left', clickCount: drift ? 1 : index + 1, timestamp } as const;
        for (const type of ['mousePressed', 'mouseReleased'] as const)
          await session.send('Input.dispatchMouseEvent', { type, ...spot, ...click });
        await between();
      }
    },
    async key(code: string, key: string, text = key) {
      for (const timestamp of stamps(150)) {
        await session.send('Input.dispatchKeyEvent', {
          type: 'keyDown',
          code,
          key,
          text,
          timestamp,
        });
        await session.send('Input.dispatchKeyEvent', { type: 'keyUp', code, key, timestamp });
      }
    },
  };
}

test('a held key, a doubled key and a double click are each one press', async ({ app }) => {
  const twice = await shakyHand(app);
  await app.button('Solo').focus();
  await app.page.keyboard.down('Enter');
  await expect(app.button('Roll two dice')).toBeFocused();
  await hold(app, 'Enter');
  await app.press('Home');
  await app.button('Solo').focus();
  await twice.key('Enter', 'Enter', '\r');
  await expect(app.text('Your turn to roll.')).toBeVisible();
  expect(await app.storedActions()).toEqual([]);
  await app.press('Home');

  await app.start('Solo', 'marge1962');
  await twice.click('Roll two dice');
  await expect(app.text('Selected 0 of 10.')).toBeVisible();
  await hold(app, 'Digit1');
  await twice.key('Digit9', '9');
  await twice.key('Space', ' ');
  expect(await app.storedActions()).toEqual(['roll', 'shut']);
  await app.press('Roll two dice');
  await twice.click('Tile 3');
  await twice.click('Shut');
  expect(await app.storedActions()).toHaveLength(4);
  await hold(app, 'Space');
  await app.press('Tile 5');
  await twice.click('Tile 6', { drift: 5 });
  await twice.click('Shut', { drift: 5 });
  expect(await app.storedActions()).toHaveLength(6);

  await test.step('but a second click after 400 ms is meant', async () => {
    await app.press('Roll two dice', 'Tile 4', 'Tile 7');
    await twice.click('Shut', { gapMs: 400 });
    await expect(app.button('Next round')).toBeVisible();
  });
});

test('a Space that is held on Shut does not go on to roll', async ({ app }) => {
  await app.start('Solo', 'marge1962');
  await app.press('Roll two dice', 'Tile 1', 'Tile 9');
  await hold(app, 'Space');
  expect(await app.storedActions()).toEqual(['roll', 'shut']);
});

test('a double click on Review opens it, and leaves the focus on its title', async ({ app }) => {
  await finish(app, onCode(SOLO, 'marge1962'));
  await app.button('Copy challenge').waitFor();
  const twice = await shakyHand(app);
  await twice.click('Review', { between: () => app.region('Turn by turn').waitFor() });
  await expect(app.page.getByRole('heading', { name: 'Review' })).toBeFocused();
  await expect(app.region('Turn by turn').getByRole('heading')).toHaveText('Round 1, roll 1');
});

test('a double click that drifts does not press what has taken the button’s place', async ({
  app,
}) => {
  await app.resize(1120, 780);
  const twice = await shakyHand(app);
  const drifting = { drift: 5, between: () => app.tile(1).waitFor() };
  await twice.click('Daily box', drifting);
  await expect(app.text('Your turn to roll.')).toBeVisible();
  expect(await app.storedActions()).toEqual([]);

  await test.step('though Roll does lie there', async () => {
    await app.press('Home');
    await twice.click('Daily box', { ...drifting, gapMs: 400 });
    await expect(app.dice).toBeVisible();
  });
});

const ROLLS = {
  'the R key': (app: App) => app.page.keyboard.press('r'),
  'the D key': (app: App) => app.page.keyboard.press('d'),
  Space: (app: App) => app.page.keyboard.press('Space'),
  'the menu': (app: App) => app.menu('roll-two'),
};

test('every way to roll reaches the table, which says that a Shut is owed', async ({ app }) => {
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

test('a click that comes late for the last throw does not open Review', async ({ ownApp: app }) => {
  const game = await skipAhead(app, onCode(SOLO, 'marge1962'));
  await app.choose('Brisk');
  await app.stopClock();
  await playOn(app, game);
  while ((await app.region('Result').count()) === 0) await app.page.clock.runFor(200);
  const { x, y, width, height } = await app.button('Review').boundingBox();
  const click = () => app.page.mouse.click(x + width / 2, y + height / 2);
  await click();
  await app.page.clock.runFor(1000);
  await expect(app.button('Play again')).toBeEnabled();
  await click();
  await expect(app.region('Turn by turn')).toBeVisible();
});
