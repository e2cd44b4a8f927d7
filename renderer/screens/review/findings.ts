import { itemAt } from '../../../shared/lists.ts';
import { total } from '../../../shared/rules/dice.ts';
import { seatWasHelped, type Game } from '../../../shared/rules/game.ts';
import { TOLERANCE } from '../../../shared/rules/goal.ts';
import { fortuneOf } from '../../../shared/strategy/fortune.ts';
import { isCostly } from '../../../shared/strategy/grades.ts';
import type { Findings } from '../../services/marge/review.ts';
import type { Story } from './game-story.ts';

/** What a story comes to, for its plain verdict and for Marge. Nothing, if no round was finished. */
export function findingsOf(game: Game, seat: number, story: Story): Findings | undefined {
  const { steps, costly, unit, fortune, accuracy } = story;
  if (steps.length === 0) return undefined;
  const hands = new Set(steps.map(({ hand }) => hand)).size;
  const [worst] = steps
    .filter(({ hand, luck }) => hand.seat === seat && luck < -TOLERANCE)
    .sort((one, other) => one.luck - other.luck);
  return {
    fortune: fortuneOf(fortune, hands, unit, game.header.rules),
    isFairTest: game.status === 'finished' && accuracy.graded > 0 && !seatWasHelped(game, seat),
    lapses: costly.map(({ step, decision: { made, options } }) => ({
      round: itemAt(steps, step).hand.round,
      best: itemAt(options, 0).choice,
      isCostly: isCostly(made.cost, unit),
    })),
    worstRoll: worst && { round: worst.hand.round, roll: total(worst.turn.dice) },
  };
}
