import type { Policy } from '../strategy/endings.ts';

/** Somebody whom the app plays for, in a seat or in a duel. Their names are in the catalogue. */
export interface Opponent {
  /** It is stored and exported, so it never changes. */
  readonly id: string;
  /** Messages choose their words by it. */
  readonly gender: 'she' | 'he';
  /** The tag of an element that takes an `expression`: `x-portrait` is in `components/x/portrait.ts`. */
  readonly portrait: string;
  /** Met only in a duel: such an opponent takes no seat, and so has no record and no league place. */
  readonly duelsOnly?: true;
  /** The ways of choosing, the usual one first. */
  readonly moods: readonly {
    /** It is stored too. Figures are kept by mood, so no two opponents share one. */
    readonly id: string;
    /** It sees only what anyone at the table could: never the code, or a roll to come. */
    readonly choose: Policy;
  }[];
}
