import type { Expression } from '../expression.ts';

/** What was heard is stored by id, which is the same in every language and never changes. */
export type Line = readonly [id: string, words: string];

/** How she treats a topic, in any language. */
export interface Manner {
  /** She wears it whether or not she speaks. */
  readonly expression: Expression;
  /** The chance that she speaks. */
  readonly chance: number;
  /** How many turns to speak must go by before she raises the topic again, in any words. */
  readonly gap?: number;
}

/** All that she can say on a topic just now. */
export interface Pool extends Manner {
  /** How many turns to speak must go by before any one line comes back, if it is not the usual. */
  readonly rest?: number;
  readonly lines: readonly Line[];
}

export interface LineFacts {
  /** What the open tiles score, and the score to beat. */
  readonly score?: number;
  readonly target?: number;
  /** In a game alone, the player's points so far, and hers on the same dice. */
  readonly total?: number;
  readonly par?: number;
  /** Of whatever the topic counts. */
  readonly count?: number;
  /** A friend's, as the table shows it. */
  readonly name?: string;
  /** In a Review: a round, with the best choice or the total that was rolled in it. */
  readonly round?: number;
  readonly best?: 'tiles' | 'one-die' | 'two-dice';
  readonly tiles?: string;
  readonly roll?: number;
}

export const WITHOUT_FAIL = 1;
export const OFTEN = 0.75;
export const SOMETIMES = 0.45;
export const SELDOM = 0.18;

// Gaps. She has about a dozen turns to speak in a match.
export const NOT_TWICE_RUNNING = 1;
export const A_GAME = 10;
export const A_FEW_GAMES = 30;
export const A_LONG_WHILE = 1500;
export const ONCE = Infinity;
