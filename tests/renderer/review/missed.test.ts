import { expect, test } from 'vitest';
import { storyOf } from '../../../renderer/screens/review/game-story.ts';
import { range } from '../../../shared/lists.ts';
import { earningRounds } from '../../../shared/mats/earning-rounds.ts';
import { CLASSIC } from '../../../shared/rules/rules.ts';
import { match, solo } from '../../main/store/mats/known.ts';
import { randomGame } from '../../shared/random-games.ts';

test('a review lists each choice that accuracy counts against the player, tutor or no tutor', () => {
  const stories = range(1, 20).map((seed) =>
    storyOf(randomGame(`helped ${seed}`, { mode: 'solo', rules: CLASSIC, help: 0.5 }), 1),
  );
  for (const { missed, accuracy } of stories) {
    const graded = missed.filter(({ decision }) => decision.wasBest === false);
    expect(graded).toHaveLength(accuracy.graded - accuracy.best);
  }
  expect(stories.some(({ missed, costly }) => missed.length > costly.length)).toBe(true);
});

test('a mat marks the shut boxes or the deciding round, or else the whole game', () => {
  const game = range(1, 30)
    .values()
    .map((number) => solo(number))
    .find(({ hands }) => hands.slice(1, -1).some(({ score }) => score === 0));
  const marked = earningRounds('first-box', game);
  expect(game.hands.map(({ round }) => marked.includes(round))).toEqual(
    game.hands.map(({ score }) => score === 0),
  );
  expect(earningRounds('under-30', game)).toEqual([]);
  const { hands } = match(1);
  expect(earningRounds('first-win', match(1))).toEqual([hands.length / 2]);
});
