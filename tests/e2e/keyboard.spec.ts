import { MATCH } from '../shared/known-games.ts';
import type { App } from './support/app.ts';
import { expect, test } from './support/fixtures.ts';
import { afterRound, byKeyboard, onCode, playOn, skipAhead } from './support/play.ts';

async function tabTo(app: App, name: string, key = 'Tab') {
  for (let presses = 0; presses < 30; presses++) {
    if (await app.button(name).evaluate((button) => button.matches(':focus-visible'))) return;
    await app.page.keyboard.press(key);
  }
  throw new Error(`Tab never reached ${name}`);
}

test('the keyboard alone works Settings and ends a match, and the log keeps its last lines', async ({
  app,
}) => {
  const { keyboard } = app.page;
  await tabTo(app, 'Settings');
  await keyboard.press('Enter');
  await expect(app.button('Close')).toBeFocused();
  await keyboard.press('Escape');
  await expect(app.button('Settings')).toBeFocused();

  const game = await skipAhead(app, onCode(MATCH, 'pub66'), { until: afterRound(4) });
  const presser = byKeyboard(app);
  await playOn(app, game, {
    presser: {
      ...presser,
      async button(name) {
        await presser.button(name);
        await expect(app.page.locator('button:focus-visible')).toHaveCount(1);
      },
    },
  });
  await expect(app.region('Result')).toContainText('You 3, Marge 2');
  await expect(app.button('Play again')).toBeFocused();

  expect(await app.page.getByRole('log').evaluate((log) => log.childNodes.length)).toBe(40);
  // What follows the news comes as the store answers, in any order.
  const ending = async () => (await app.announcements()).slice(-3);
  await expect
    .poll(ending)
    .toEqual(expect.arrayContaining([expect.stringMatching(/^Marge says: /), '3 new beer mats.']));
  expect((await ending())[0]).toContain('You win the match. You 3, Marge 2.');
});

test('tiles are picked from the number pad, on any layout, and by Tab and Space', async ({
  app,
}) => {
  await app.start('Solo', 'marge1962');
  await app.press('Roll two dice');
  const { keyboard } = app.page;
  await keyboard.press('Numpad9');
  const session = await app.page.context().newCDPSession(app.page);
  // A typed digit counts wherever its key lies, and a sign only by its place: Programmer Dvorak's 1,
  // AZERTY's unshifted 6, and the 3 of a Czech number row.
  for (const [key, code] of [
    ['1', 'Digit5'],
    ['-', 'Digit6'],
    ['š', 'Digit3'],
  ])
    await session.send('Input.dispatchKeyEvent', { type: 'keyDown', code, key, text: key });
  const picked = app.page.getByRole('button', { name: /^Tile/, pressed: true });
  await expect(picked).toHaveText(['1', '3', '6', '9']);

  for (const name of ['Tile 6', 'Tile 3']) {
    await tabTo(app, name, 'Shift+Tab');
    await keyboard.press('Space');
  }
  await keyboard.press('Enter');
  await expect(app.tile(9)).toBeDisabled();
  await expect(app.button('Roll two dice')).toBeFocused();
});

test('the keys after 9 pick tiles 10, 11 and 12', async ({ app }) => {
  // This code opens with a double six.
  await app.startWith({ options: ['12'], code: 'pub6' });
  await app.press('Roll two dice');
  const picked = app.page.getByRole('button', { name: /^Tile/, pressed: true });
  for (const [tile, ...keys] of [
    ['10', 'Digit0', 'Numpad0'],
    ['11', 'Minus', 'NumpadSubtract'],
    ['12', 'Equal', 'NumpadAdd'],
  ]) {
    await app.page.keyboard.press(keys[0]);
    await expect(picked).toHaveText([tile]);
    await app.page.keyboard.press(keys[1]);
    await expect(picked).toHaveCount(0);
  }
});
