import { diceFor } from '../../shared/rules/box-code.ts';
import { total } from '../../shared/rules/dice.ts';
import { MATCH, perfectGame, SOLO } from '../shared/known-games.ts';
import { expect, test } from './support/fixtures.ts';
import { onCode, playFirstHand, playOn } from './support/play.ts';

test('reopens with the same dice after a kill with a roll showing', async ({ app, launch }) => {
  await app.start('Solo', 'marge1962');
  await app.press('Roll two dice');
  await app.shut(1, 9);
  await app.press('Roll two dice');
  await expect(app.dice).toHaveAccessibleName('Dice: 1 and 2');
  await app.kill();

  const again = await launch();
  await expect(again.dice).toHaveAccessibleName('Dice: 1 and 2');
  await expect(again.tile(9)).toBeDisabled();
  await again.shut(3);
  await again.press('Roll two dice');
  await expect(again.dice).toHaveAccessibleName('Dice: 5 and 6');
});

test('resumes on Marge’s turn, with her dice, after a kill during it', async ({ app, launch }) => {
  await app.start('Play Marge', 'marge1962');
  await playOn(app, onCode(MATCH, 'marge1962'), { until: ({ actions }) => actions.length === 8 });
  await app.choose('Brisk');
  await app.stopClock();
  await app.press('Roll two dice');
  await app.page.clock.runFor(2000);
  const dice = diceFor('marge1962', { round: 1, seat: 2, roll: 1 }, 2);
  await expect(app.dice).toHaveAccessibleName(`Dice: ${dice.join(' and ')}`);
  await app.kill();

  const again = await launch();
  await expect(again.text('Marge takes round 1, 0 to 10.')).toBeVisible({ timeout: 60_000 });
  expect((await again.announcements())[0]).toBe(
    `Round 1. Marge’s turn. The score to beat is 10. Open: 1, 2, 3, 4, 5, 6, 7, 8 and 9. The roll is ${total(dice)}.`,
  );
});

test('records a win once, and does not resume, when quit on the winning move', async ({
  app,
  launch,
}) => {
  const start = onCode(MATCH, 'pub66');
  const moves = perfectGame(start.header).actions.length;
  await app.start('Play Marge', 'pub66');
  await playOn(app, start, { until: ({ actions }) => actions.length === moves - 1 });
  await app.choose('Relaxed');
  await app.press('Roll two dice');
  await app.quit();

  const again = await launch();
  await expect(again.text('1 game played')).toBeVisible();
  await expect(again.button(/^Resume/)).toHaveCount(0);
  await again.press('Statistics');
  await expect(again.headline('Against Marge').first()).toHaveText('1–0');
});

test('reopens at the end of a round, and at Home if it was left there', async ({ app, launch }) => {
  await app.start('Solo', 'marge1962');
  await playFirstHand(app);
  await app.quit();

  const second = await launch();
  await expect(second.text('No open tiles make 9. You score 10.')).toBeVisible();
  await second.press('Home');
  await second.quit();

  const third = await launch();
  await third.press('Resume game', 'Next round', 'Roll two dice');
  await expect(third.dice).toHaveAccessibleName('Dice: 5 and 4');
});

test('asks before abandoning a game, and keeps its finished rounds', async ({ app }) => {
  await app.start('Solo', 'marge1962');
  await playOn(app, onCode(SOLO, 'marge1962'), { until: ({ actions }) => actions.length === 10 });
  await app.press('Home', 'Solo', 'Keep it');
  await expect(app.button('Resume game')).toBeVisible();

  await app.press('Solo', 'Abandon and start', 'Home');
  // The new game had no roll, so it left no trace.
  await expect(app.button('Resume game')).toHaveCount(0);
  await app.press('Statistics');
  await expect(app.headline('Rounds played').first()).toHaveText('1');
  await expect(app.headline('Games played')).toHaveText(['0', 'finished; 1 abandoned']);
});
