import { isOver } from '../../shared/rules/hand.ts';
import { expect, test } from './support/fixtures.ts';
import { plugIn } from './support/gamepad.ts';
import { playOn, storedGame } from './support/play.ts';

test('a child is added, and plays a game on their own sums with wrong answers', async ({ app }) => {
  const { page } = app;
  await app.press('Settings', 'Add a person');
  await page.getByRole('textbox', { name: 'Name' }).fill('Ivy');
  await page.getByRole('switch', { name: 'For a child' }).click();
  await app.press('Add');
  await app.dialog('Settings').getByRole('button', { name: 'Close' }).click();
  await app.switchTo('Ivy');
  await app.choose('Instant');

  await app.start('Solo', 'marge1962');
  await app.press('Roll two dice');
  await expect(app.dice).toHaveAccessibleName('Dice: 4 and 6');
  await expect(app.text(/\b10\b/)).toHaveCount(0);
  await app.shut(2, 5);
  await expect(app.text('Not quite: 2 and 5 don’t make it.')).toBeVisible();
  await page.reload();
  await app.press('I’m stuck');
  await expect(app.dialog('Let’s count together')).toHaveAccessibleDescription(
    /A die with 4: 1, 2, 3, 4\. A die with 6: 5, 6, 7, 8, 9, 10\. The dice make 10\./,
  );
  await app.press('I’ll find it');

  const field = page.getByRole('textbox', { name: 'Your score' });
  const pad = await plugIn(app);
  const waysToAnswer = [
    async (score: string) => {
      await page.keyboard.type('99');
      await page.keyboard.press('Enter');
      await expect(app.dialog()).toContainText('Not quite: it isn’t 99. Have another go.');
      await page.keyboard.insertText(Number(score).toLocaleString('ar-u-nu-arab'));
      await app.press('That’s my score');
    },
    async (score: string) => {
      for (const digit of score) await pad.choose(app.button(digit));
      await pad.press('X');
    },
    (score: string) => app.press('7', 'Rub out', ...score.split(''), 'That’s my score'),
  ];
  let game = await storedGame(app);
  const scores: number[] = [];
  while (game.status === 'open') {
    const index = game.hands.length - 1;
    game = await playOn(app, game, { until: ({ hands }) => hands.length > index + 1 });
    const hand = game.hands[index];
    if (!isOver(hand) || hand.score === 0) continue;
    await app.button('I’m stuck').press('Enter');
    await expect(field).toBeFocused();
    await expect(app.region('Result')).toHaveCount(0);
    await waysToAnswer[Math.min(scores.length, 2)](String(hand.score));
    await expect(app.dialog()).toHaveCount(0);
    scores.push(hand.score);
  }
  expect(scores.length).toBeGreaterThan(2);
  await expect(app.region('Result')).toContainText(
    String(scores.reduce((all, each) => all + each)),
  );

  await app.press('Home', 'Statistics', 'Sums');
  await expect(app.text(/^Of \d+ sums: .* and 1 counted out\./)).toBeVisible();
  await app.press('Home');
  await app.switchTo('Player 1');
  await app.menu('statistics');
  await expect(app.button('Overview')).toHaveAttribute('aria-current', 'true');
  await expect(app.button('Sums')).toHaveCount(0);
});
