// Scores, read from a list of hands. What they amount to is the format's business.
import { sumOf } from '../lists.ts';
import { isOver, type Hand } from './hand.ts';

export function scoreIn(hands: readonly Hand[], round: number, seat: number): number | undefined {
  const hand = hands.find((each) => each.round === round && each.seat === seat);
  return hand && isOver(hand) ? hand.score : undefined;
}

/** A seat's finished hands, in the order of play. */
export function scoresOf(hands: readonly Hand[], seat: number): number[] {
  return hands
    .filter(isOver)
    .filter((hand) => hand.seat === seat)
    .map(({ score }) => score);
}

export function totalOf(hands: readonly Hand[], seat: number): number {
  return sumOf(hands, (hand) => (hand.seat === seat && isOver(hand) ? hand.score : 0));
}
