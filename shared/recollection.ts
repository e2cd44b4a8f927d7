// What Marge knows of the player from the store. All of it leaves out the game in hand.
import * as v from 'valibot';
import type { Moment } from './calendar.ts';
import { MARGES_MOODS } from './opponents/marge.ts';
import { GameIdSchema, RulesSchema } from './rules/record-schema.ts';
import type { Habit } from './strategy/grades.ts';

/** The game in hand. It has a mood only if it is a match with her. */
export const RecollectionQuerySchema = v.strictObject({
  gameId: GameIdSchema,
  rules: RulesSchema,
  mood: v.nullable(v.picklist(MARGES_MOODS)),
});
export type RecollectionQuery = v.InferOutput<typeof RecollectionQuerySchema>;

/** Of finished matches, from the player's side. */
export interface WonAndLost {
  readonly won: number;
  readonly lost: number;
}

export interface Recollection {
  /** The latest roll or Shut in a game of theirs, or among friends. Giving a game up is not a visit. */
  readonly lastMove: (Moment & { readonly wasOwners: boolean }) | null;
  /** Whether any match has been begun. */
  readonly hasPlayedHer: boolean;
  readonly record: WonAndLost;
  /** Under the rules and in the mood of the game in hand, as its result will show it. */
  readonly recordHere: WonAndLost;
  readonly winsOverSharp: number;
  /** Matches won running, or lost if negative, in any mood and under any rules. */
  readonly run: number;
  /** The same, but 0 unless it is also the run in this mood and under these rules. */
  readonly streak: number;
  readonly gamesPlayed: number;
  readonly boxesShut: number;
  readonly brokenHabits: readonly Habit[];
}
