import { expect, test } from 'vitest';
import { outcomeOf, placeOf, totalOf, winsOf } from '../../../shared/rules/standings.ts';
import { friends, gameAfter, HAND_OF, MATCH, onOwnDice, rolling } from '../known-games.ts';

test('a round has no outcome until both have played, and then the lower score takes it', () => {
  const half = gameAfter(onOwnDice(MATCH), ...HAND_OF[42]).hands;
  expect([outcomeOf(half, 1, 1), winsOf(half, 1)]).toEqual([undefined, 0]);
  const whole = gameAfter(onOwnDice(MATCH), ...HAND_OF[42], ...HAND_OF[43]).hands;
  expect([outcomeOf(whole, 1, 1), outcomeOf(whole, 1, 2)]).toEqual(['won', 'lost']);
});

test('a hand in play adds nothing to the total', () => {
  const { hands } = gameAfter(onOwnDice(friends('A', 'B')), ...HAND_OF[42], rolling(3, 4));
  expect([totalOf(hands, 1), totalOf(hands, 2)]).toEqual([42, 0]);
});

test('friends with equal totals share a place, and the next place is skipped', () => {
  const round = [HAND_OF[42], HAND_OF[43], HAND_OF[0], HAND_OF[42]].flat();
  const deeds = Array.from({ length: 5 }, () => round).flat();
  const { hands, status } = gameAfter(onOwnDice(friends('A', 'B', 'C', 'D')), ...deeds);
  expect(status).toBe('finished');
  expect([1, 2, 3, 4].map((seat) => totalOf(hands, seat))).toEqual([210, 215, 0, 210]);
  expect([1, 2, 3, 4].map((seat) => placeOf(hands, seat))).toEqual([2, 4, 1, 2]);
});
