import { expect, test } from 'vitest';
import { sumOf } from '../../../shared/lists.ts';
import { contest, reply, SCORE } from '../../../shared/rules/goal.ts';
import { CLASSIC, EVERY_RULE_SET } from '../../../shared/rules/rules.ts';
import { tiles } from '../../../shared/rules/tiles.ts';
import { partings } from '../../../shared/strategy/partings.ts';
import { solverFor } from '../../../shared/strategy/solver.ts';
import { checkReasons } from './plain-reasons.ts';

test('reasons give the real cause, on a sample of classic boards', () => {
  const { kinds, untrue } = checkReasons(CLASSIC, [SCORE, reply(8)], 7);
  expect(untrue).toEqual([]);
  expect(new Set(kinds).size).toBeGreaterThanOrEqual(7);
});

test.each(EVERY_RULE_SET.filter((rules) => rules.scoring === 'sum' && rules.tiles === 9))(
  'the losses where two boxes part add up to the gap between them: $oneDie',
  (rules) => {
    const goal = contest({ target: 10, later: 2, outright: true });
    const [better, worse] = [tiles(1, 2, 3, 4, 5, 6, 7), tiles(2, 3, 4, 5, 6, 8)];
    const gap = solverFor(rules).value(goal, better) - solverFor(rules).value(goal, worse);
    expect(sumOf(partings({ rules, goal }, better, worse), ({ loss }) => loss)).toBeCloseTo(
      gap,
      12,
    );
  },
);
