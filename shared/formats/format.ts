// What a format decides: who plays next, what a hand aims at, and who has won.
import type { Goal } from '../rules/goal.ts';
import { isOver, type FinishedHand, type Hand } from '../rules/hand.ts';

export type Outcome = 'won' | 'lost' | 'tied';

/** How one seat has done. */
export interface Showing {
  /** What the seat has so far, in the format's measure. */
  readonly tally: number;
  /** The round that put it out of the game, if one has. */
  readonly outAfter?: number;
  /** Where one round has decided the game, the seat's score in it, if it played. */
  readonly score?: number;
}

export interface Standing extends Showing {
  readonly seat: number;
  /** From 1. Seats that have done equally well share a place. */
  readonly place: number;
}

/** Each method reads a list of hands in the order of play. Pass a prefix to look back in time. */
export interface Referee {
  /** What the standings count: points, where low is good, or rounds won. */
  readonly measure: 'points' | 'wins';
  /** How many rounds the game lasts, if that is fixed. */
  readonly rounds: number | undefined;
  /** The tally that wins the game at once, if any does. */
  readonly winningTally: number | undefined;
  /** The tally that puts a seat out at the end of a round, if any does. */
  readonly losingTally: number | undefined;
  /** These two take finished hands only. */
  nextHand(played: readonly Hand[]): Pick<Hand, 'round' | 'seat'>;
  isDecided(played: readonly Hand[]): boolean;
  goalOf(hands: readonly Hand[], hand: Hand): Goal;
  /** How a round went for a seat: nothing until it is complete, or where rounds are not won. */
  outcomeOf(hands: readonly Hand[], round: number, seat: number): Outcome | undefined;
  /** In the order of the seats. */
  standings(hands: readonly Hand[]): Standing[];
}

export function roundsBegun(hands: readonly Hand[]): number {
  return hands.at(-1)?.round ?? 0;
}

/** The finished ones. */
export function handsOfRound(hands: readonly Hand[], round: number): FinishedHand[] {
  return hands.filter((hand): hand is FinishedHand => hand.round === round && isOver(hand));
}

/** @param showings in the order of the seats */
export function ranked(
  showings: readonly Showing[],
  beats: (one: Showing, other: Showing) => boolean,
): Standing[] {
  return showings.map((showing, index) => ({
    seat: index + 1,
    ...showing,
    place: 1 + showings.filter((other) => beats(other, showing)).length,
  }));
}
