import { currentHand } from '../../shared/rules/game.ts';
import { gameAfter, HAND_OF, MATCH, onOwnDice, SOLO } from '../shared/known-games.ts';
import type { App } from './support/app.ts';
import { expect, test } from './support/fixtures.ts';
import { onCode, skipAhead, storedGame } from './support/play.ts';

const latestAction = async (app: App) => (await storedGame(app)).actions.at(-1);

test('real dice are taken back by button, key and menu, and the last entry is confirmed', async ({
  app,
}) => {
  const deeds = [42, 43, 43, 42, 42].flatMap((score) => HAND_OF[score]);
  await skipAhead(app, gameAfter(onOwnDice(MATCH), ...deeds), { until: () => true });
  const forMarge = app.text('Throw two dice for Marge, and enter what you see.');
  await expect(forMarge).toBeVisible();
  await app.press('Take back');
  await expect(app.text('Took back the roll of 1 and 1.')).toBeVisible();
  await app.page.keyboard.press('ControlOrMeta+z');
  await expect(app.text(/and stood 1 and 2 up again\.$/)).toBeVisible();
  await app.press('Face 6', 'Face 6', 'Confirm');
  await app.menu('take-back');
  await expect(app.text('Took back the roll of 6 and 6.')).toBeVisible();
  await app.press('Face 6', 'Face 5', 'Confirm');
  // The key in the place of Z, on a Russian keyboard.
  await app.page.evaluate(() => {
    const held = navigator.userAgent.includes('Macintosh') ? 'metaKey' : 'ctrlKey';
    window.dispatchEvent(new KeyboardEvent('keydown', { key: 'я', code: 'KeyZ', [held]: true }));
  });
  await expect(app.text('Took back the roll of 6 and 5.')).toBeVisible();

  await app.press('Face 1', 'Face 2', 'Confirm');
  await app.shut(1, 2);
  await app.press('Face 1', 'Face 1', 'Confirm');
  await expect(forMarge).toBeVisible();
  await app.press('Face 1', 'Face 1', 'Confirm');
  await expect(forMarge).toBeVisible();
  await app.press('Face 1', 'Face 1', 'Confirm');
  await expect(app.dialog('Is it 1 and 1?')).toBeVisible();
  await app.page.keyboard.press('Escape');
  expect(await latestAction(app)).toMatchObject({ kind: 'shut' });
  // One Enter too many must not end the game.
  for (const key of ['1', '1', 'Enter']) await app.page.keyboard.press(key);
  await expect(app.button('Enter it again')).toBeFocused();
  await app.press('End the game');
  await expect(app.region('Result')).toContainText('You 3, Marge 0');
  await expect(app.button('Take back')).toHaveCount(0);
});

test('the compulsory die is rolled by the main button and by the menu', async ({ app }) => {
  const ways = [() => app.press('Roll one die'), () => app.menu('roll-one')];
  for (const roll of ways) {
    const { header } = await skipAhead(
      app,
      onCode({ ...SOLO, rules: { tiles: 9, oneDie: 'tiles-forced', scoring: 'sum' } }, 'pub66'),
      { until: (game) => currentHand(game).phase === 'to-roll' && currentHand(game).open < 64 },
    );
    await expect(app.button(/^Roll /)).toHaveText(['Roll one die']);
    await app.menu('roll-two');
    await expect(app.text(/every roll is with one die\.$/)).toBeVisible();
    await roll();
    await expect(app.dice).toHaveAccessibleName(/^Dice: \d$/);
    expect((await app.call('readGame', header.id)).value.actions.at(-1).dice).toHaveLength(1);
  }
  await expect(app.button('Take back')).toHaveCount(0);
  await app.page.keyboard.press('ControlOrMeta+z');
  await expect(app.text(/so no roll can be taken back\.$/)).toBeVisible();
});
