// The roll or choice on which a game turned.
import { refereeOf } from '../formats/index.ts';
import { itemAt } from '../lists.ts';
import { firstPlaced, standingsOf, type Game } from '../rules/game.ts';
import { TOLERANCE } from '../rules/goal.ts';
import { isOver, type Hand, type Turn } from '../rules/hand.ts';
import { hasOwner, type Choice } from '../rules/record.ts';
import { analyseHand, decisionsIn, type HandAnalysis } from './analysis.ts';

/** One roll or one choice, and how much good it did whoever made it. */
export type Swing = { readonly hand: Hand; readonly gain: number } & (
  | { readonly kind: 'roll'; readonly turn: Turn }
  | { readonly kind: 'choice'; readonly made: Choice; readonly best: Choice }
);

function swingsIn({ hand, turns }: HandAnalysis): Swing[] {
  return turns.flatMap((analysis): Swing[] => [
    { kind: 'roll', hand, gain: analysis.luck, turn: analysis.turn },
    ...decisionsIn(analysis).map(({ made, options }): Swing => ({
      kind: 'choice',
      hand,
      gain: -made.cost,
      made: made.choice,
      best: itemAt(options, 0).choice,
    })),
  ]);
}

/** Where rounds are won, only those that the winner took. Among friends, nobody else is blamed. */
function decidingHands(game: Game): Hand[] {
  const { measure, outcomeOf } = refereeOf(game.header);
  const winners = firstPlaced(game).map(({ seat }) => seat);
  const wasTaken = ({ round }: Hand): boolean =>
    winners.some((seat) => outcomeOf(game.hands, round, seat) === 'won');
  return game.hands
    .filter((hand) => isOver(hand) && (measure === 'points' || wasTaken(hand)))
    .filter(({ seat }) => hasOwner(game.header) || winners.includes(seat));
}

/**
 * The turning point is the largest swing in a hand that decided the game: towards the winner, or
 * either way in a game alone. A tie goes to the later one.
 */
export function turningPointOf(game: Game): Swing | undefined {
  const standings = standingsOf(game);
  const weight = ({ hand, gain }: Swing): number => {
    if (standings.length === 1) return Math.abs(gain);
    return itemAt(standings, hand.seat - 1).place === 1 ? gain : -gain;
  };
  return decidingHands(game)
    .flatMap((hand) => swingsIn(analyseHand(game, hand)))
    .filter((swing) => weight(swing) > TOLERANCE)
    .sort((one, other) => weight(one) - weight(other))
    .at(-1);
}
