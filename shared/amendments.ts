// How the owner corrects the history. Each amendment is undone by a later one.
import * as v from 'valibot';
import { GameIdSchema, NameSchema, PersonIdSchema } from './rules/record-schema.ts';
import type { GameRecord } from './rules/record.ts';

export const AmendmentSchema = v.variant('kind', [
  v.strictObject({ kind: v.literal('strike'), gameId: GameIdSchema, isStruck: v.boolean() }),
  // Another way that the game went takes the place of the one that counts.
  v.strictObject({ kind: v.literal('choose-way'), gameId: GameIdSchema, way: v.number() }),
  v.strictObject({ kind: v.literal('give'), gameId: GameIdSchema, person: PersonIdSchema }),
  // Null gives a spelling its own name back.
  v.strictObject({ kind: v.literal('rename'), from: NameSchema, to: v.nullable(NameSchema) }),
]);
export type Amendment = v.InferOutput<typeof AmendmentSchema>;

export interface StruckGame {
  readonly record: GameRecord;
  /** Which other way of its game this is, or null if it is the game itself. */
  readonly way: number | null;
}
