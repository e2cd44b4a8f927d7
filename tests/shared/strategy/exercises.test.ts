import { expect, test } from 'vitest';
import { SCORE } from '../../../shared/rules/goal.ts';
import { CLASSIC, EVERY_RULE_SET, isLittle } from '../../../shared/rules/rules.ts';
import { tiles } from '../../../shared/rules/tiles.ts';
import { finish } from '../../../shared/steps.ts';
import { chooseSitting, topicOf } from '../../../shared/strategy/exercises.ts';
import { positionFromKey, positionKey } from '../../../shared/strategy/position-keys.ts';

const dealt = (seed, own = [], rules = CLASSIC) => finish(chooseSitting(own, rules, seed));

test.each(EVERY_RULE_SET)(
  'a sitting is five, on different topics: $tiles, $oneDie, $scoring',
  (rules) => {
    const positions = dealt('today', [], rules);
    const topics = new Set(positions.map((position) => topicOf(position)));
    expect(new Set(positions.map(positionKey)).size).toBe(5);
    expect(topics.size).toBeGreaterThanOrEqual(isLittle(rules) ? 4 : 5);
    for (const position of positions)
      expect(positionFromKey(positionKey(position))).toEqual(position);
  },
);

test('your own mistakes come first, but only the worst on each topic', () => {
  const at = (open, roll) => ({ rules: CLASSIC, goal: SCORE, open: tiles(...open), roll });
  const own = [at([4, 5, 6], null), at([3, 5, 6], null), at([1, 2, 3, 4, 6, 8], 5)];
  const positions = dealt('today', own);
  expect(positions.slice(0, 2)).toEqual([own[0], own[2]]);
  expect(new Set(positions.map((position) => topicOf(position))).size).toBe(5);
});

test('the seed decides which are made up', () => {
  expect(dealt('monday')).toEqual(dealt('monday'));
  expect(dealt('monday')).not.toEqual(dealt('tuesday'));
});
