import { challengeLine } from '../../shared/rules/challenge.ts';
import { recordOf } from '../../shared/rules/game.ts';
import { CLASSIC } from '../../shared/rules/rules.ts';
import { freshDice } from '../main/store/mats/known.ts';
import { perfectGame, SOLO } from '../shared/known-games.ts';
import type { App } from './support/app.ts';
import { CLIPBOARD, expect, test } from './support/fixtures.ts';
import { storedGame } from './support/play.ts';

const MOST_AT_FIRST = 8;
const MOST_EVER = 12;

/** Every control but the games to resume. */
function controls(app: App) {
  return app.page
    .locator('button, a, input, select, textarea, summary, [tabindex="0"]')
    .filter({ hasNotText: /^\s*Resume/ });
}

test('Home has few controls, which the arrows reach, and a corner once that has something', async ({
  app,
}) => {
  await expect(app.page.getByRole('heading', { name: 'Shut the Box' })).toBeFocused();
  for (const [key, name] of [
    ['ArrowDown', 'Play Marge'],
    ['ArrowRight', 'Solo'],
    ['ArrowDown', 'More ways to play'],
    ['ArrowLeft', 'Daily box'],
    ['ArrowLeft', 'Friends'],
    ['ArrowUp', 'Play Marge'],
    ['ArrowUp', 'Statistics'],
    ['ArrowRight', 'How to play'],
    ['ArrowRight', 'Settings'],
  ]) {
    await app.page.keyboard.press(key);
    await expect(app.button(name)).toBeFocused();
  }
  expect(await controls(app).count()).toBeLessThanOrEqual(MOST_AT_FIRST);

  await app.call('saveGame', recordOf(perfectGame({ ...SOLO, dice: freshDice(60) })));
  await app.press('More ways to play', 'Start', 'Roll two dice', 'Home');
  await expect(app.button('Your corner')).toHaveAccessibleDescription('Something new');
  await expect(app.text('1 game played')).toBeVisible();
  await expect(app.region('Matches won')).toHaveCount(0);
  await app.button('Play Marge').focus();
  await app.page.keyboard.press('ArrowRight');
  await expect(app.button('Solo')).toBeFocused();
  await app.addPerson('Ben');
  for (const name of ['Puzzle', 'Estuary Cup', 'Statistics', /^Who is playing/])
    await expect(app.button(name)).toBeVisible();
  expect(await controls(app).count()).toBeLessThanOrEqual(MOST_EVER);
  await app.press('Your corner');
  await expect(app.button('Beer mats')).toBeVisible();
  await expect(app.button('Marge’s tales')).toHaveCount(0);

  await app.press('Home');
  await app.switchTo('Ben');
  await expect(app.text('Low score wins.')).toBeVisible();
  expect(await controls(app).count()).toBeLessThanOrEqual(MOST_AT_FIRST);
});

test('Friends asks only who is playing, and starts a short game', async ({ app }) => {
  const player = (seat: number) => app.page.getByLabel(`Player ${seat}`, { exact: true });
  await app.press('Friends');
  await expect(player(1)).toBeFocused();
  await expect(app.dialog().locator('button, input, select')).toHaveCount(6);
  await player(1).fill('Ada Lee');
  await player(2).fill(' ADA  LEE');
  await app.press('Start');
  await expect(player(2)).toBeFocused();
  await expect(player(2)).toHaveAccessibleDescription('That is the same name as another player’s.');
  await player(2).fill('Bo');
  await player(2).press('Enter');
  await app.press('Roll two dice');
  expect((await storedGame(app)).header).toMatchObject({
    format: { kind: 'totals', rounds: 3 },
    seats: [{ name: 'Ada Lee' }, { name: 'Bo' }],
  });

  expect((await app.call('readSettings')).value.lastSetup).toBeNull();
  await app.press('Home', 'Friends');
  await expect(player(2)).toHaveValue('Bo');
  await app.press('Add Marge');
  await expect(app.button('Start')).toBeFocused();
  await app.page.keyboard.press('Escape');
  await expect(app.button('Friends')).toBeFocused();
});

test('a challenge pasted on Home is offered, and other text is not', CLIPBOARD, async ({ app }) => {
  async function paste(message: string) {
    await app.electron.evaluate(({ clipboard }, text) => clipboard.writeText(text), message);
    await app.page.keyboard.press('ControlOrMeta+v');
  }
  const field = app.page.getByRole('textbox', { name: 'Box code' });
  const line = challengeLine(CLASSIC, 'pub66', [1, 2, 3, 4, 5]);
  await paste('Eggs, milk');
  await paste(line.replace('pub66', 'pub68'));
  await expect(field).toHaveAccessibleDescription(/^That challenge fails its check/);
  await app.page.keyboard.press('Escape');
  await expect(app.dialog()).toHaveCount(0);

  await paste(`> Beat this! “${line.slice(0, -4)}\n> ${line.slice(-4)}”.\nAda`);
  await expect(field).toHaveAccessibleDescription(/^A challenge: beat 15\./);
  await app.page.keyboard.press('Enter');
  await expect(app.region('Scores')).toContainText('To beat: 15');
});
