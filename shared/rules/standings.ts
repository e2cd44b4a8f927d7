// Who is ahead, read from a list of hands. Pass a prefix of a game's hands to look back in time.
import { sumOf } from '../lists.ts';
import { isOver, scoreOf, type Hand } from './hand.ts';

export const OWNER_SEAT = 1;
export const MARGE_SEAT = 2;
/** The length of a Solo or Friends game. */
export const ROUNDS = 5;
export const WINS_NEEDED = 3;

export type Outcome = 'won' | 'lost' | 'tied';

export function scoreIn(hands: readonly Hand[], round: number, seat: number): number | undefined {
  const hand = hands.find((each) => each.round === round && each.seat === seat);
  return hand && isOver(hand) ? scoreOf(hand) : undefined;
}

export function totalOf(hands: readonly Hand[], seat: number): number {
  return sumOf(hands, (hand) => (hand.seat === seat && isOver(hand) ? scoreOf(hand) : 0));
}

/** How a round of a match went for a seat, once both have played it. */
export function outcomeOf(
  hands: readonly Hand[],
  round: number,
  seat: number,
): Outcome | undefined {
  const own = scoreIn(hands, round, seat);
  const other = scoreIn(hands, round, seat === OWNER_SEAT ? MARGE_SEAT : OWNER_SEAT);
  if (own === undefined || other === undefined) return undefined;
  if (own === other) return 'tied';
  return own < other ? 'won' : 'lost';
}

/** The two hands of a match's round lie side by side, so one pass counts them. */
export function winsOf(hands: readonly Hand[], seat: number): number {
  let wins = 0;
  for (let first = 0; first + 1 < hands.length; first += 2) {
    const pair = hands.slice(first, first + 2);
    if (outcomeOf(pair, first / 2 + 1, seat) === 'won') wins++;
  }
  return wins;
}

/** By total, from 1. Seats with equal totals share a place. */
export function placeOf(hands: readonly Hand[], seat: number): number {
  const own = totalOf(hands, seat);
  const seats = [...new Set(hands.map((hand) => hand.seat))];
  return 1 + seats.filter((other) => totalOf(hands, other) < own).length;
}
