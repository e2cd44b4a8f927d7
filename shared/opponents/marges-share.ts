// What each of Marge's moods is worth in a match.
import { LEAD, reply, SCORE, shareAgainst } from '../rules/goal.ts';
import { scoreFor, type Rules } from '../rules/rules.ts';
import type { Steps } from '../steps.ts';
import { endingsInSteps, expectation } from '../strategy/endings.ts';
import { bestChoice } from '../strategy/options.ts';
import { solveMatchInSteps, solverFor } from '../strategy/solver.ts';
import { opponentChooses } from './index.ts';
import type { MargesMood } from './marge.ts';

/** The share of rounds that perfect play takes from her, leading half of them. */
export function* shareAgainstMarge(rules: Rules, mood: MargesMood): Steps<number> {
  // Two perfect players who take turns to lead are each other's mirror.
  if (mood === 'sharp') return 0.5;
  yield* solveMatchInSteps(rules);
  const solver = solverFor(rules);
  // Her gentler moods never look at the score to beat, so one set of endings serves both seats.
  const hers = yield* endingsInSteps(rules, SCORE, (position) => opponentChooses(mood, position));
  const replying = expectation(hers, (open) => solver.openingValue(reply(scoreFor(rules, open))));
  const leadShares = new Map<number, number>();
  for (const score of solver.scores) {
    yield;
    leadShares.set(
      score,
      expectation(hers, (open) => shareAgainst(scoreFor(rules, open), score)),
    );
  }
  const leading = expectation(
    yield* endingsInSteps(rules, LEAD, bestChoice),
    (open) => leadShares.get(scoreFor(rules, open)) ?? 0,
  );
  return (replying + leading) / 2;
}
