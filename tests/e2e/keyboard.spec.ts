import { MATCH } from '../shared/known-games.ts';
import type { App } from './support/app.ts';
import { expect, test } from './support/fixtures.ts';
import { byKeyboard, onCode, playOn } from './support/play.ts';

async function tabTo(app: App, name: string) {
  for (let presses = 0; presses < 30; presses++) {
    if (await app.button(name).evaluate((button) => button.matches(':focus-visible'))) return;
    await app.page.keyboard.press('Tab');
  }
  throw new Error(`Tab never reached ${name}`);
}

test('plays a whole match by keyboard alone, and its announcements leave nothing behind', async ({
  launch,
}) => {
  const app = await launch();
  const { keyboard } = app.page;
  const countNodes = () => app.page.getByRole('log').evaluate((log) => log.childNodes.length);

  await tabTo(app, 'Settings');
  await keyboard.press('Enter');
  await expect(app.button('Close')).toBeFocused();
  for (const key of ['Tab', 'Tab', 'ArrowLeft', 'Escape']) await keyboard.press(key);
  await expect(app.button('Settings')).toBeFocused();
  await tabTo(app, 'More ways to play');
  await keyboard.press('Enter');
  await app.button('Start').waitFor();
  await tabTo(app, 'Use a box code');
  await keyboard.press('Enter');
  await expect(app.page.getByRole('textbox', { name: 'Box code' })).toBeFocused();
  await keyboard.type('pub 66');
  await tabTo(app, 'Play Marge');
  await keyboard.press('Space');

  const presser = byKeyboard(app);
  await playOn(app, onCode(MATCH, 'pub66'), {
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

  // Hundreds of lines have passed through the log, which keeps the last 40 and nothing else.
  expect(await countNodes()).toBe(40);
  // What follows the news comes as the store answers, in any order.
  const ending = async () => (await app.announcements()).slice(-3);
  await expect
    .poll(ending)
    .toEqual(expect.arrayContaining([expect.stringMatching(/^Marge says: /), '3 new beer mats.']));
  expect((await ending())[0]).toContain('You win the match. You 3, Marge 2.');
});

test('reads digits from the number pad and from AZERTY', async ({ app }) => {
  await app.start('Solo', 'marge1962');
  await app.press('Roll two dice');
  await app.page.keyboard.press('Numpad9');
  const session = await app.page.context().newCDPSession(app.page);
  await session.send('Input.dispatchKeyEvent', {
    type: 'keyDown',
    code: 'Digit1',
    key: '&',
    text: '&',
  });
  await expect(app.text('Selected 10 of 10: ready to shut.')).toBeVisible();
});

test('a typed digit counts wherever its key lies, and a sign only by its place', async ({
  app,
}) => {
  await app.start('Solo', 'marge1962');
  await app.press('Roll two dice');
  const session = await app.page.context().newCDPSession(app.page);
  // Programmer Dvorak's 1, AZERTY's unshifted 6, and the 3 of a Czech number row.
  for (const [key, code] of [
    ['1', 'Digit5'],
    ['-', 'Digit6'],
    ['š', 'Digit3'],
  ])
    await session.send('Input.dispatchKeyEvent', { type: 'keyDown', code, key, text: key });
  await expect(app.page.getByRole('button', { name: /^Tile/, pressed: true })).toHaveText([
    '1',
    '3',
    '6',
  ]);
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

test('Space toggles a tile reached by Tab, and Enter then shuts', async ({ app }) => {
  await app.start('Solo', 'marge1962');
  await app.press('Roll two dice');
  for (const name of ['Tile 1', 'Tile 9']) {
    await tabTo(app, name);
    await app.page.keyboard.press('Space');
  }
  await app.page.keyboard.press('Enter');
  await expect(app.tile(9)).toBeDisabled();
  await expect(app.button('Roll two dice')).toBeFocused();
});
