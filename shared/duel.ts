// A Solo game, set against somebody else's on the same dice. A rival has no seat: they have played already.
import type { Outcome } from './formats/format.ts';
import { sumOf } from './lists.ts';

export const MOST_CHALLENGES_KEPT = 100;

export interface Mark {
  readonly total: number;
  /** Round by round. A challenge that was taken up from a line of version 1.0 has only their total. */
  readonly scores: readonly number[] | null;
}

/** A challenge that was taken up in a game. */
export interface TakenChallenge extends Mark {
  readonly gameId: string;
}

export interface Rival extends Mark {
  /** Marge on a daily box, or whoever sent a challenge. */
  readonly kind: 'marge' | 'sender';
}

/** A rival's scores in the rounds that the player has finished. The rest would give the dice away. */
export interface RivalSoFar {
  readonly kind: Rival['kind'];
  readonly scores: readonly number[];
  readonly tally: number;
}

export function rivalsAfter(rounds: number, rivals: readonly Rival[]): RivalSoFar[] {
  return rivals.flatMap(({ kind, scores: all }) => {
    const scores = all?.slice(0, rounds);
    return scores ? { kind, scores, tally: sumOf(scores, (score) => score) } : [];
  });
}

export function duelOutcome(own: number, theirs: number): Outcome {
  if (own === theirs) return 'tied';
  return own < theirs ? 'won' : 'lost';
}
