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

test('plays a whole match by keyboard alone, and announces each thing once', async ({ launch }) => {
  const app = await launch();
  const { keyboard } = app.page;
  await app.page.getByRole('log').evaluate((log) => {
    const heard: string[] = (window['heard'] = []);
    new MutationObserver((changes) => {
      for (const node of changes.flatMap(({ addedNodes }) => [...addedNodes])) {
        if (node instanceof HTMLParagraphElement) heard.push(node.textContent);
      }
    }).observe(log, { childList: true });
  });

  await tabTo(app, 'Settings');
  await keyboard.press('Enter');
  await expect(app.button('Close')).toBeFocused();
  for (const key of ['Tab', 'Tab', 'ArrowLeft', 'Escape']) await keyboard.press(key);
  await expect(app.button('Settings')).toBeFocused();
  await tabTo(app, 'Use a box code');
  await keyboard.press('Enter');
  await expect(app.page.getByRole('textbox', { name: 'Box code' })).toBeFocused();
  await keyboard.type('pub 66');
  await keyboard.press('Shift+Tab');
  await keyboard.press('Space');

  const presser = byKeyboard(app);
  const game = await playOn(app, onCode(MATCH, 'pub66'), {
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

  const heard: string[] = await app.page.evaluate(() => window['heard']);
  const rolls = heard.flatMap(
    (line) => /^(You roll|Marge rolls) (one die: \d|\d and \d)/.exec(line)?.[0] ?? [],
  );
  expect(rolls).toEqual(
    game.hands.flatMap(({ seat, turns }) =>
      turns.map(
        ({ dice }) =>
          `${seat === 1 ? 'You roll' : 'Marge rolls'} ${dice.length === 1 ? 'one die: ' : ''}${dice.join(' and ')}`,
      ),
    ),
  );
  // Her remarks vary with the game's id, and may use the table's own words.
  const remarks = heard.filter((line) => line.startsWith('Marge says: '));
  const count = (pattern: RegExp) =>
    heard.filter((line) => !remarks.includes(line) && pattern.test(line)).length;
  expect(count(/^(You shut|Marge shuts) \d/)).toBe(
    game.actions.filter(({ kind }) => kind === 'shut').length,
  );
  expect(count(/No open tiles make \d+\. (You score|Marge scores) \d+\.|shuts? the box/)).toBe(12);
  expect(count(/Round 1 is tied at 21/)).toBe(1);
  expect(count(/You take round 2, 0 to 20\. You 1, Marge 0\./)).toBe(1);
  expect(count(/You win the match\. You 3, Marge 2\./)).toBe(1);

  expect(remarks.length).toBeGreaterThan(1);
  expect(new Set(remarks).size).toBe(remarks.length);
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
