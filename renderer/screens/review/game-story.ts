// A game, laid out for review.
import { refereeOf } from '../../../shared/formats/index.ts';
import { sumOf } from '../../../shared/lists.ts';
import { currentHand, goalOf, seatOf, type Game } from '../../../shared/rules/game.ts';
import { unitOf, type Goal, type Unit } from '../../../shared/rules/goal.ts';
import { isOver, type Hand } from '../../../shared/rules/hand.ts';
import type { Seat } from '../../../shared/rules/record.ts';
import { scoresOf, totalOf } from '../../../shared/rules/scores.ts';
import {
  accuracyOf,
  analyseHand,
  decisionsIn,
  type Accuracy,
  type Decision,
  type TurnAnalysis,
} from '../../../shared/strategy/analysis.ts';

export interface Step extends TurnAnalysis {
  readonly hand: Hand;
  readonly goal: Goal;
  /** Counted from 1, within the hand. */
  readonly roll: number;
  /** The graph's values: at the turn's start, then after the choice of dice, the roll and the Shut. */
  readonly heights: readonly [number, number, number, number];
}

export interface Costly {
  readonly step: number;
  readonly decision: Decision;
}

/** From one seat's side. */
export interface Story {
  readonly seat: number;
  readonly player: Seat;
  /** The other side, where two play for each round. Their hands are then among the steps. */
  readonly rival: Seat | undefined;
  /** The total that puts a seat out, if any does. */
  readonly limit: number | undefined;
  readonly unit: Unit;
  readonly steps: readonly Step[];
  readonly cost: number;
  /** The seat's luck, less its rival's. */
  readonly fortune: number;
  readonly otherCost: number;
  readonly accuracy: Accuracy;
  /** Costliest first. */
  readonly costly: readonly Costly[];
  /** Those, and then the choices that the tutor put right: all that accuracy counts against the seat. */
  readonly missed: readonly Costly[];
}

function unitIn(game: Game): Unit {
  return unitOf(goalOf(game, currentHand(game)));
}

/** Between two, what one loses of a round the other gains. Among more, it goes to nobody in particular. */
function rivalOf(game: Game, seat: number): Seat | undefined {
  const { seats } = game.header;
  return unitIn(game) === 'share' && seats.length === 2
    ? seats.find((_, index) => index + 1 !== seat)
    : undefined;
}

/** None if the seat never finished one, as when the round was taken outright before its turn. */
function handsTold(game: Game, seat: number): Hand[] {
  if (scoresOf(game.hands, seat).length === 0) return [];
  const hasRival = rivalOf(game, seat) !== undefined;
  return game.hands.filter((hand) => isOver(hand) && (hasRival || hand.seat === seat));
}

/** Whose side a review opens on: the first person with a hand to show. */
export function openingSeat({ header, hands }: Game): number {
  return hands.find((hand) => isOver(hand) && seatOf(header, hand).kind !== 'opponent')?.seat ?? 1;
}

export function storyOf(game: Game, seat: number): Story {
  const unit = unitIn(game);
  const isContest = unit === 'share';
  const { rounds, losingTally } = refereeOf(game.header);
  const analyses = handsTold(game, seat).map((hand) => analyseHand(game, hand));

  const steps = analyses.flatMap(({ hand, goal, opening, turns }) => {
    // In a contest, the seat's chance in this round. In points, the total that it is heading for:
    // at the end of the game, or of this round where nobody knows how many there will be.
    const otherRounds =
      totalOf(
        game.hands.filter(({ round }) => round < hand.round),
        seat,
      ) +
      ((rounds ?? hand.round) - hand.round) * opening;
    const height = (value: number): number =>
      isContest ? (hand.seat === seat ? value : 1 - value) : otherRounds + value;
    return turns.map((turn, index): Step => {
      const { diceDecision, afterRoll, shutDecision } = turn;
      const start = diceDecision.options[0]?.value ?? opening;
      const heights = [
        height(start),
        height(diceDecision.made.value),
        height(afterRoll),
        height(shutDecision?.made.value ?? afterRoll),
      ] as const;
      return { ...turn, hand, goal, roll: index + 1, heights };
    });
  });

  const own = analyses.filter(({ hand }) => hand.seat === seat);
  const others = analyses.filter(({ hand }) => hand.seat !== seat);
  const luckOf = (hands: typeof analyses): number => sumOf(hands, ({ luck }) => luck);
  const decisions = steps.flatMap((step, index) =>
    step.hand.seat === seat ? decisionsIn(step).map((decision) => ({ step: index, decision })) : [],
  );
  const missed = decisions
    .filter(({ decision }) => decision.made.cost > 0 || decision.wasBest === false)
    .sort(
      ({ decision: one }, { decision: other }) =>
        other.made.cost - one.made.cost || (other.unaided?.cost ?? 0) - (one.unaided?.cost ?? 0),
    );
  return {
    seat,
    player: seatOf(game.header, { seat }),
    rival: rivalOf(game, seat),
    limit: losingTally,
    unit,
    steps,
    cost: sumOf(own, ({ cost }) => cost),
    fortune: luckOf(own) - luckOf(others),
    otherCost: sumOf(others, ({ cost }) => cost),
    accuracy: accuracyOf(own.flatMap(({ turns }) => turns)),
    costly: missed.filter(({ decision }) => decision.made.cost > 0),
    missed,
  };
}
