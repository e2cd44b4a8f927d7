import { gameAfter, HAND_OF, MATCH, onOwnDice } from '../shared/known-games.ts';
import { expect, test } from './support/fixtures.ts';
import { finish, onCode, skipAhead, storedGame } from './support/play.ts';

test('a blunder meets the tutor, heads the review, and comes back in Practice', async ({ app }) => {
  await app.choose('Tutor');
  await app.start('Solo', 'marge1962');
  await app.press('Roll two dice');
  await app.shut(1, 2, 3, 4);
  await expect(app.dialog('A word from the tutor')).toContainText(
    /1\s\+\s2\s\+\s3\s\+\s4 spends more tiles than it needs to.*costs about 14 points/s,
  );
  await expect(app.dialog().getByRole('img')).toHaveAccessibleName(
    'Stuck on 2 to 4 or 10. Survives 5 to 9, 11 or 12.',
  );
  await app.press('Play on', 'Roll two dice');
  await expect(app.text('No open tiles make 3. You score 35.')).toBeVisible();
  await finish(app, await storedGame(app));
  await expect(app.region('Result')).toContainText('Total 80');

  await app.press('Review');
  // Luck was −10.3359, then +4.0092, −6.9908, +5.0092 and −2.9908.
  await expect(
    app.text('The dice cost you 11.3 points. Your choices cost 13.7 points.'),
  ).toBeVisible();
  await expect(app.text(/Marge would have scored 55 to your 80/)).toBeVisible();
  await expect(app.region('Costliest decisions').getByRole('listitem')).toHaveText([
    'Round 1: 1 + 2 + 3 + 4, not 1 + 9 1 + 2 + 3 + 4 spends more tiles than it needs to, and later rolls will want them. It cost about 14 points. Blunder',
  ]);
  const turn = app.region('Turn by turn');
  await expect(turn.getByRole('row').nth(1)).toContainText('1 + 9');
  await expect(turn).toContainText('The tutor queried 1 + 2 + 3 + 4.');
  await app.page.keyboard.press('ArrowRight');
  await expect(turn).toContainText('You roll 1 and 2: 3. Nothing fits.');
  await app.page.keyboard.press('Shift+ArrowRight');
  await expect(turn.getByRole('heading')).toHaveText('Round 2, roll 1');

  await app.press('Home', 'Statistics', 'Luck and skill');
  await expect(app.headline('Cost in Solo').first()).toHaveText('2.73');
  await expect(app.text('Spending small tiles')).toBeVisible();
  await expect(app.text(/spends more tiles than it needs to/)).toBeVisible();
  const figures = await app.page.getByRole('main').ariaSnapshot();

  await app.press('Practise');
  const sheet = app.region('Exercise');
  await expect(sheet).toContainText('1 of 5 · From your game');
  for (const key of ['Digit1', 'Digit9', 'Enter']) await app.page.keyboard.press(key);
  await expect(sheet).toContainText('Right. Nothing is better. 2 + 8 leaves the 9 standing');
  await app.press('Next exercise');
  await expect(sheet).toContainText('2 of 5 · Classic rules');

  await app.press('Home', 'How to play', 'Take the short course');
  await expect(sheet).toContainText('Shut as few tiles as you can');
  await app.shut(3, 5);
  await expect(sheet).toContainText('Not quite. 3 + 5 spends more tiles');
  await app.press('Try again');
  await expect(sheet).toContainText('Idea 1 of 5 · Try 1 of 2');

  await app.press('Home', 'Statistics');
  await expect(app.page.getByRole('main')).toMatchAriaSnapshot(figures);
});

test('the tutor’s buttons put the tiles back, or show the better move', async ({ app }) => {
  await app.choose('Tutor');
  await app.start('Solo', 'marge1962');
  await app.press('Roll two dice');
  await app.shut(4, 6);
  await app.press('Think again');
  await expect(app.text('Selected 0 of 10.')).toBeVisible();
  await skipAhead(app, await storedGame(app), { until: ({ actions }) => actions.length === 6 });
  await app.shut(2, 4, 5);
  await app.press('Show me');
  await expect(app.region('Hint')).toContainText(/Shut 5\s\+\s6.*2\s\+\s4\s\+\s5 leaves no way/s);
});

test('help is off until asked for, gives real figures, and is recorded', async ({ app }) => {
  await app.start('Solo', 'marge1962');
  await expect(app.region('Odds')).toHaveCount(0);
  await app.page.keyboard.press('o');
  await expect(app.region('Odds').getByRole('definition')).toHaveText(['100%', '9.8%', '11.01']);
  await app.press('Odds', 'Roll two dice');
  await app.shut(1, 9);
  await app.press('Roll two dice');
  await app.shut(3);
  await app.press('Roll two dice');
  await app.page.keyboard.press('h');
  await expect(app.region('Hint')).toContainText(/4\s\+\s7 leaves no way to make/);
  await expect(app.tile(5)).toHaveAccessibleDescription('best move');
  expect(await app.storedActions()).toEqual([
    'odds',
    'roll',
    'shut',
    'roll',
    'shut',
    'roll',
    'hint',
  ]);
});

test('the review of a match has Marge’s turns, with her reasons', async ({ app }) => {
  await finish(app, onCode(MATCH, 'marge1962'));
  await app.press('Review');
  // With no cost on either side, luck is all that separates 0 rounds from the 1.497 expected.
  await expect(
    app.text('The dice favoured Marge by 1.5 rounds. Your choices cost nothing.'),
  ).toBeVisible();
  await expect(app.text(/^All \d+ choices that mattered were the best/)).toBeVisible();
  for (let step = 0; step < 5; step++) await app.press('Next roll');
  await expect(app.region('Turn by turn')).toContainText(
    'Marge’s reason: she only has to get under 10.',
  );
  await app.press('Back');
  await expect(app.region('Result')).toContainText('You 0, Marge 3');
});

test('against a shut box, the odds speak of a tie and not of a win', async ({ app }) => {
  const game = gameAfter(onOwnDice(MATCH), ...HAND_OF[43], ...HAND_OF[43], ...HAND_OF[0]);
  await skipAhead(app, game, { until: () => true });
  await expect(app.region('Scores')).toContainText('To beat: 0');
  await app.press('Odds');
  await expect(app.region('Odds')).toContainText(/Tie Marge\s*9\.8%/);
});
