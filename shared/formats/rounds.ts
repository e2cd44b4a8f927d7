import { range } from '../lists.ts';
import { contest } from '../rules/goal.ts';
import type { FinishedHand, Hand } from '../rules/hand.ts';
import {
  handsOfRound,
  ranked,
  roundsBegun,
  type Outcome,
  type Referee,
  type Showing,
  type Standing,
} from './format.ts';

export const WINS_NEEDED = [1, 2, 3, 5] as const;

/**
 * The lowest score takes a round, and the first to take enough wins. A tie for lowest counts for
 * nobody, and the lead passes on each round.
 */
export interface Rounds {
  readonly kind: 'rounds';
  readonly wins: number;
  /** A shut box takes the round at once, and the later seats do not play it. */
  readonly outright?: true;
}

function lowestOf(hands: readonly FinishedHand[]): number {
  return Math.min(...hands.map(({ score }) => score));
}

const wonMore = (one: Showing, other: Showing): boolean => one.tally > other.tally;
const scoredLess = (one: Showing, other: Showing): boolean => (one.score ?? 0) < (other.score ?? 0);

export function roundsReferee({ wins, outright }: Rounds, seats: number): Referee {
  const isComplete = (round: readonly FinishedHand[]): boolean =>
    round.length === seats || (outright === true && lowestOf(round) === 0);

  /** The seats with the lowest score, once the round is complete. */
  function lowestIn(hands: readonly Hand[], round: number): number[] {
    const played = handsOfRound(hands, round);
    if (!isComplete(played)) return [];
    const lowest = lowestOf(played);
    return played.filter(({ score }) => score === lowest).map(({ seat }) => seat);
  }

  function outcomeOf(hands: readonly Hand[], round: number, seat: number): Outcome | undefined {
    const best = lowestIn(hands, round);
    if (best.length === 0) return undefined;
    if (!best.includes(seat)) return 'lost';
    return best.length === 1 ? 'won' : 'tied';
  }

  function winsBySeat(hands: readonly Hand[]): number[] {
    const winners = range(1, roundsBegun(hands))
      .map((round) => lowestIn(hands, round))
      .filter((best) => best.length === 1);
    return range(1, seats).map((seat) => winners.filter(([winner]) => winner === seat).length);
  }

  function standings(hands: readonly Hand[]): Standing[] {
    const tallies = winsBySeat(hands);
    const decider =
      wins === 1 && tallies.includes(1) ? handsOfRound(hands, roundsBegun(hands)) : [];
    const showings = tallies.map((tally, index): Showing => {
      const hand = decider.find(({ seat }) => seat === index + 1);
      return hand ? { tally, score: hand.score } : { tally };
    });
    // Scores cannot rank a seat that an outright win kept from playing.
    return ranked(showings, decider.length === seats ? scoredLess : wonMore);
  }

  return {
    measure: 'wins',
    rounds: undefined,
    winningTally: wins,
    losingTally: undefined,
    nextHand(played) {
      const last = played.at(-1);
      if (last && !isComplete(handsOfRound(played, last.round)))
        return { round: last.round, seat: (last.seat % seats) + 1 };
      const before = roundsBegun(played);
      return { round: before + 1, seat: (before % seats) + 1 };
    },
    // Replaying asks after every hand, so the whole game is counted only when a round has been won.
    isDecided: (played) =>
      lowestIn(played, roundsBegun(played)).length === 1 && winsBySeat(played).includes(wins),
    goalOf(hands, { round, seat }) {
      const played = handsOfRound(hands, round);
      const own = played.findIndex((hand) => hand.seat === seat);
      const earlier = own === -1 ? played : played.slice(0, own);
      return contest({
        target: earlier.length === 0 ? undefined : lowestOf(earlier),
        later: seats - earlier.length - 1,
        outright: outright === true,
      });
    },
    outcomeOf,
    standings,
  };
}
