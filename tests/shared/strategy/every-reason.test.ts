import { expect, test } from 'vitest';
import { range } from '../../../shared/lists.ts';
import { LEAD, reply, SCORE } from '../../../shared/rules/goal.ts';
import { CLASSIC, EVERY_RULE_SET } from '../../../shared/rules/rules.ts';
import { checkReasons } from './plain-reasons.ts';

const SLOW = 600_000;

function countsOf(kinds: readonly string[]) {
  return Object.fromEntries(
    [...Map.groupBy(kinds, String)].map(([kind, { length }]) => [kind, length]),
  );
}

// The shares in docs/reference/coach.md come from these counts.
test('every classic mistake for points has its real cause', { timeout: SLOW }, () => {
  const { kinds, untrue } = checkReasons(CLASSIC, [SCORE]);
  expect(untrue.slice(0, 3)).toEqual([]);
  expect(countsOf(kinds)).toMatchInlineSnapshot(`
    {
      "fits-less": 42,
      "misses-rolls": 2350,
      "no-one-cause": 1,
      "out-of-reach": 37,
      "spends-tiles": 15,
      "strands-tile": 159,
      "too-many-tiles": 517,
    }
  `);
});

test('so has every one in a match, leading or against any score', { timeout: SLOW }, () => {
  const { kinds, untrue } = checkReasons(CLASSIC, [LEAD, ...range(0, 45).map(reply)]);
  expect(untrue.slice(0, 3)).toEqual([]);
  expect(countsOf(kinds)).toMatchInlineSnapshot(`
    {
      "fits-less": 232,
      "misses-rolls": 23217,
      "misses-winners": 17687,
      "no-one-cause": 128,
      "out-of-reach": 129,
      "poor-swap": 55,
      "spends-tiles": 1439,
      "strands-tile": 3981,
      "too-many-tiles": 20757,
      "wins-less": 1023,
    }
  `);
});

test.each(EVERY_RULE_SET)(
  'and under $tiles tiles, $oneDie, $scoring',
  { timeout: SLOW },
  (rules) => {
    const goals = rules.scoring === 'sum' ? [SCORE, reply(8)] : [LEAD, reply(125)];
    const { kinds, untrue } = checkReasons(rules, goals, rules.tiles > 10 ? 15 : 1);
    expect(untrue.slice(0, 3)).toEqual([]);
    expect((countsOf(kinds)['no-one-cause'] ?? 0) / kinds.length).toBeLessThan(0.015);
  },
);
