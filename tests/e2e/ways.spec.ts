import { totalOf } from '../../shared/rules/scores.ts';
import { winsOf } from '../shared/standings.ts';
import { gameAfter, HAND_OF, MATCH, onOwnDice } from '../shared/known-games.ts';
import type { App } from './support/app.ts';
import { expect, test } from './support/fixtures.ts';
import { afterRound, byKeyboard, finish, playOn, skipAhead, storedGame } from './support/play.ts';

/** Rolls in the game just set up, reloads the page, and plays its last move by keyboard. */
async function finishAcrossReload(app: App) {
  await app.press('Roll two dice');
  const begun = await storedGame(app);
  await app.page.reload();
  await expect(app.dice).toHaveAccessibleName(
    `Dice: ${begun.actions.at(-1)['dice'].join(' and ')}`,
  );
  return finish(app, begun, { presser: byKeyboard(app) });
}

test('house rules: twelve tiles, with their own figures and help', async ({ app }) => {
  await app.startWith({ options: ['12', 'Total 6 or less'], code: 'pub66' });
  await app.press('Roll two dice');
  await playOn(app, await storedGame(app), { presser: byKeyboard(app), until: afterRound(1) });
  await app.press('Next round');
  const game = await finishAcrossReload(app);
  const total = totalOf(game.hands, 1);
  await expect(app.region('Result')).toContainText(`Total ${total}`);

  await app.menu('help');
  await expect(app.text('Every round starts with all 12 tiles open.')).toBeVisible();
  await expect(app.text(/^Tile 12$/)).toBeVisible();
  await app.press('Home', 'More ways to play');
  await expect(app.button('Your usual')).toHaveAccessibleDescription(
    'Solo · 12 tiles, one die at 6 or less',
  );
  await app.press('Home');
  await app.start('Solo', 'marge1962');
  await app.press('Roll two dice');
  await skipAhead(app, await storedGame(app), { until: afterRound(1) });
  await expect(app.tile(10)).toHaveCount(0);
  await app.press('Home', 'Statistics');
  await expect(app.headline('Average score').first()).toHaveText('10.00');
  await app.select('Rules', '12 tiles, one die at 6 or less');
  await expect(app.headline('Average score').first()).toHaveText((total / 5).toFixed(2));
});

test('a gentler Marge: her share in plain words, and a record of her own', async ({ app }) => {
  await app.openOptions();
  await app.page.getByRole('radio', { name: 'Against Marge' }).click();
  for (const [mood, share] of [
    ['Chatty', 56],
    ['Sleepy', 72],
  ] as const) {
    await app.page.getByRole('radio', { name: mood }).click();
    await expect(app.text(`${share} rounds in 100`)).toBeVisible();
  }
  await app.page.getByRole('textbox', { name: 'Box code' }).fill('pub66');
  await app.press('Start', 'Roll two dice');
  const game = await finish(app, await storedGame(app));
  await expect(app.region('Result')).toContainText(
    `You ${winsOf(game.hands, 1)}, Marge ${winsOf(game.hands, 2)}`,
  );
  await app.press('Home', 'Statistics');
  await expect(app.headline('Against Sleepy Marge').first()).toHaveText(
    winsOf(game.hands, 1) === 3 ? '1–0' : '0–1',
  );
  await expect(app.headline('Against Sharp Marge')).toHaveCount(0);
});

test('friends: names stay text, and they have a league apart from the owner', async ({ app }) => {
  const names = ['<img src=x> & co', '李小龙'];
  await app.startWith({ options: ['Friends'], names, code: 'pub66' });
  await app.press('Roll two dice');
  const game = await finish(app, await storedGame(app));
  const totals = [1, 2].map((seat) => totalOf(game.hands, seat));
  const winner = names[totals.indexOf(Math.min(...totals))];
  await expect(app.region('Result').getByRole('heading')).toContainText(winner);
  await app.press('League table');
  await expect(app.page.getByRole('row').nth(1)).toContainText(winner);
  await app.press('Back', 'Review');
  await app.select('Player', '\u2068李小龙\u2069');
  await expect(app.text(/^The dice .*李小龙/)).toBeVisible();

  await app.press('Home', 'Statistics');
  await app.select('Mode', 'Solo and Marge');
  await expect(app.text('The slate is clean')).toBeVisible();
  await app.select('Mode', 'Friends');
  await expect(app.page.getByRole('row').nth(1).locator('> *')).toContainText([
    winner,
    '1',
    '1',
    '5',
  ]);
});

test('my own dice: faces are entered by key or button, and there is no seal or code', async ({
  app,
}) => {
  await app.startWith({ options: ['Against Marge', 'My own dice'] });
  await app.button('Confirm').waitFor();
  await app.menu('seal');
  await expect(app.dialog()).toContainText('it has no seal or box code');
  await app.press('OK');
  const { keyboard } = app.page;
  await keyboard.press('Digit6');
  await expect(app.button('Confirm')).toBeDisabled();
  for (const key of ['Digit5', 'Backspace', 'Digit3']) await keyboard.press(key);
  await expect(app.text('Entered: 6 and 3.')).toBeVisible();
  await app.press('Undo', 'Undo');
  expect(await app.storedActions()).toEqual([]);

  const deeds = [42, 43, 43, 42, 42, 43].flatMap((score) => HAND_OF[score]).slice(0, -1);
  await skipAhead(app, gameAfter(onOwnDice(MATCH), ...deeds), { until: () => true });
  await app.press('Face 1', 'Face 1', 'Confirm', 'End the game');
  await expect(app.region('Result')).toContainText('You 3, Marge 0');
  await expect(app.region('Result')).not.toContainText('Box code');
});
