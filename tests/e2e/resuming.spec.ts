import { MATCH, SOLO } from '../shared/known-games.ts';
import { expect, test } from './support/fixtures.ts';
import { onCode, skipAhead } from './support/play.ts';

test('reopens with the same dice and selection after a kill with a roll showing', async ({
  ownApp: app,
  launch,
}) => {
  await app.start('Solo', 'marge1962');
  await app.press('Roll two dice');
  await app.shut(1, 9);
  await app.press('Roll two dice');
  await expect(app.dice).toHaveAccessibleName('Dice: 1 and 2');
  await app.press('Tile 3');
  await app.kill();

  const again = await launch();
  await expect(again.dice).toHaveAccessibleName('Dice: 1 and 2');
  await expect(again.tile(9)).toBeDisabled();
  await again.press('Shut', 'Roll two dice');
  await expect(again.dice).toHaveAccessibleName('Dice: 5 and 6');
});

test('records a win, and shows its result at the next start, when quit with its dice in the air', async ({
  ownApp: app,
  launch,
}) => {
  await skipAhead(app, onCode(MATCH, 'pub66'));
  await app.choose('Relaxed');
  await app.press('Roll two dice');
  await app.quit();

  const again = await launch();
  await expect(again.region('Result')).toContainText('You 3, Marge 2');
  await again.press('Home');
  await expect(again.text('1 game played')).toBeVisible();
  await expect(again.button(/^Resume/)).toHaveCount(0);
  await again.press('Statistics');
  await expect(again.headline('Against Sharp Marge').first()).toHaveText('1–0');
});

test('asks before abandoning a game, and keeps its finished rounds', async ({ app }) => {
  await skipAhead(app, onCode(SOLO, 'marge1962'), {
    until: ({ actions }) => actions.length === 10,
  });
  await app.press('Home', 'Solo', 'Keep it');
  await expect(app.button('Resume game')).toBeVisible();

  await app.press('Solo', 'Abandon and start', 'Home');
  // The new game had no roll, so it left no trace.
  await expect(app.button('Resume game')).toHaveCount(0);
  await app.press('Statistics');
  await expect(app.headline('Rounds played').first()).toHaveText('1');
  await expect(app.headline('Games played')).toHaveText(['0', 'finished', '1 abandoned']);
});
