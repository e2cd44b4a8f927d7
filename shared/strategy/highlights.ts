// The two things that a result says of how a game was played.
import { refereeOf } from '../formats/index.ts';
import { itemAt } from '../lists.ts';
import { firstPlaced, seatOf, standingsOf, type Game } from '../rules/game.ts';
import { TOLERANCE } from '../rules/goal.ts';
import { isOver, type Hand, type Turn } from '../rules/hand.ts';
import type { Choice } from '../rules/record.ts';
import {
  accuracyOf,
  analyseHand,
  decisionsIn,
  type Accuracy,
  type HandAnalysis,
} from './analysis.ts';

/** One roll or one choice, and how much good it did whoever made it. */
export type Swing = { readonly hand: Hand; readonly gain: number } & (
  | { readonly kind: 'roll'; readonly turn: Turn }
  | { readonly kind: 'choice'; readonly made: Choice; readonly best: Choice }
);

export interface Highlights {
  /** Of the owner's choices. */
  readonly accuracy: Accuracy;
  readonly turningPoint: Swing | undefined;
}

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

/** Where rounds are won, the hands of those that the winner took; else theirs and the runner-up's. */
function decidingHands(game: Game): Hand[] {
  const { measure, outcomeOf } = refereeOf(game.header);
  const standings = standingsOf(game);
  const winners = firstPlaced(game);
  const decides = ({ round, seat }: Hand): boolean =>
    measure === 'wins'
      ? winners.some((winner) => outcomeOf(game.hands, round, winner.seat) === 'won')
      : itemAt(standings, seat - 1).place <= winners.length + 1;
  return game.hands.filter(isOver).filter(decides);
}

/**
 * The turning point is the largest swing in a hand that decided the game: towards the winner, or
 * either way in a game alone. A tie goes to the later one.
 */
export function highlightsOf(game: Game): Highlights {
  const standings = standingsOf(game);
  const weight = ({ hand, gain }: Swing): number => {
    if (standings.length === 1) return Math.abs(gain);
    return itemAt(standings, hand.seat - 1).place === 1 ? gain : -gain;
  };
  const own = game.hands.filter(
    (hand) => isOver(hand) && seatOf(game.header, hand).kind === 'owner',
  );
  return {
    accuracy: accuracyOf(own.flatMap((hand) => analyseHand(game, hand).turns)),
    turningPoint: decidingHands(game)
      .flatMap((hand) => swingsIn(analyseHand(game, hand)))
      .filter((swing) => weight(swing) > TOLERANCE)
      .sort((one, other) => weight(one) - weight(other))
      .at(-1),
  };
}
