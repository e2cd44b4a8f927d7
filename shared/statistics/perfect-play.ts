import { range, sumOf } from '../lists.ts';
import { HIGHEST_ROLL, ROLL_CHANCES } from '../rules/dice.ts';
import { SCORE } from '../rules/goal.ts';
import { rulesKey, scoreFor, type Rules } from '../rules/rules.ts';
import { fits, has, NO_TILES, type Tiles } from '../rules/tiles.ts';
import { endings, expectation } from '../strategy/endings.ts';
import { bestChoice, bestDiceCount } from '../strategy/options.ts';
import type { Spread } from './figures.ts';
import { everyScore } from './scores.ts';

/** Given that a hand ended on a board, the chance that it was each roll, from 1, that would not go. */
function stuckShares(rules: Rules, open: Tiles): number[] {
  if (open === NO_TILES) return [];
  const count = bestDiceCount({ rules, goal: SCORE, open });
  const misses = ROLL_CHANCES[count].filter(({ total }) => !fits(open, total));
  const any = sumOf(misses, ({ chance }) => chance);
  return range(1, HIGHEST_ROLL).map(
    (roll) => (misses.find(({ total }) => total === roll)?.chance ?? 0) / any,
  );
}

function workOut(rules: Rules): Spread {
  const ended = endings(rules, SCORE, bestChoice);
  const shares = new Map([...ended.keys()].map((open) => [open, stuckShares(rules, open)]));
  const byScore = Map.groupBy(ended, ([open]) => scoreFor(rules, open));
  return {
    scores: everyScore(rules).map((score) =>
      sumOf(byScore.get(score) ?? [], ([, chance]) => chance),
    ),
    standing: range(1, rules.tiles).map((tile) =>
      expectation(ended, (open) => Number(has(open, tile))),
    ),
    stuck: range(1, HIGHEST_ROLL).map((roll) =>
      expectation(ended, (open) => shares.get(open)?.[roll - 1] ?? 0),
    ),
  };
}

const known = new Map<string, Spread>();

/** How rounds end, as exact chances, when they are played for the lowest score. */
export function perfectPlay(rules: Rules): Spread {
  const spread = known.get(rulesKey(rules)) ?? workOut(rules);
  known.set(rulesKey(rules), spread);
  return spread;
}
