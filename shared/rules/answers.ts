// What a person who does their own sums has said about a roll. None of it is a move, or help.
import type { Moment } from '../calendar.ts';
import type { Tiles } from './tiles.ts';

/** Nine tiles, read as digits, have nine figures. */
export const LONGEST_SCORE = 9;

/** The right tiles need none of their own, since they are a Shut. */
export type SumAnswer =
  | { readonly kind: 'wrong-shut'; readonly tiles: Tiles }
  | { readonly kind: 'stuck' }
  | { readonly kind: 'score'; readonly score: number };

/** Each is about the latest roll. */
export type SumDeed =
  | SumAnswer
  /** The roll is put to the player as a question. */
  | { readonly kind: 'own-sums' }
  /** They ask for the pips to be counted out. */
  | { readonly kind: 'count-pips' }
  /** The question is withdrawn, since the setting was turned off. */
  | { readonly kind: 'sums-shown' };

const SUM_DEEDS: ReadonlySet<string> = new Set<SumDeed['kind']>([
  'own-sums',
  'wrong-shut',
  'stuck',
  'score',
  'count-pips',
  'sums-shown',
]);

export function isSumDeed<Deed extends { readonly kind: string }>(
  deed: Deed,
): deed is Extract<Deed, SumDeed> {
  return SUM_DEEDS.has(deed.kind);
}

/** How one question has gone so far. */
export interface Attempt {
  readonly wrong: readonly SumAnswer[];
  readonly isCountedOut: boolean;
  readonly isRight: boolean;
}

/** The questions of one roll. */
export interface TurnSums {
  readonly asked: Moment;
  /** Which tiles make it, if any do? */
  readonly roll: Attempt;
  /** Once they have rightly said that they are stuck: what is the score? */
  readonly score?: Attempt;
  readonly isWithdrawn: boolean;
}
