import { expect, test } from 'vitest';
import { atRest, stageOf } from '../../../renderer/screens/table/play/shown.ts';
import { handToResume } from '../../../renderer/services/play/bookmarks.ts';
import {
  handSoFar,
  resultOf,
  rollNews,
  settlement,
} from '../../../renderer/words/table/narration.ts';
import { range } from '../../../shared/lists.ts';
import {
  friends,
  gameAfter,
  MATCH,
  onOwnDice,
  rolling,
  shutting,
} from '../../shared/known-games.ts';

const SCORES_43 = [rolling(1, 1), shutting(2), rolling(1, 1)];
const SCORES_40 = [rolling(1, 2), shutting(3), ...SCORES_43];

test('friends with the same total share the win', () => {
  const round = [...SCORES_40, ...SCORES_43, ...SCORES_40];
  const game = gameAfter(
    onOwnDice(friends('Ada', 'Bo', 'Cy')),
    ...range(1, 5).flatMap(() => round),
  );
  expect(resultOf(game)).toEqual({
    heading: 'Ada and Cy share the win',
    figures: 'Total 200',
    reason: 'The lowest total over 5 rounds.',
  });
});

test('the roll that ends a round is told with all that it settled', () => {
  const game = gameAfter(onOwnDice(MATCH), ...SCORES_40, ...SCORES_43);
  expect(`${rollNews(game, game.hands[1])} ${settlement(game, 1, game.hands[1])}`).toBe(
    'Marge rolls 1 and 1: 2. No open tiles make 2. Marge scores 43. You take round 1, 40 to 43. You 1, Marge 0.',
  );
});

test('someone coming back to a finished round hears how it went', () => {
  const game = gameAfter(onOwnDice(MATCH), ...SCORES_40, ...SCORES_43);
  expect(handSoFar(game, 1)).toBe(
    'Round 1. No open tiles make 2. Marge scores 43. You take round 1, 40 to 43. You 1, Marge 0.',
  );
});

test('only the end of a round waits for a press', () => {
  const stageAfter = (...deeds) => {
    const game = gameAfter(onOwnDice(MATCH), ...deeds);
    return stageOf(atRest(game, handToResume(game, [])));
  };
  expect(stageAfter()).toBe('to-enter');
  expect(stageAfter(rolling(1, 2))).toBe('to-shut');
  expect(stageAfter(...SCORES_40)).toBe('handover');
  expect(stageAfter(...SCORES_40, rolling(1, 1))).toBe('opponent');
  expect(stageAfter(...SCORES_40, ...SCORES_43)).toBe('round-over');
});
