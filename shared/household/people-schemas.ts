import * as v from 'valibot';
import { COLOURS, HOUSEHOLD, type Person } from './people.ts';
import { NameSchema, PersonIdSchema } from '../rules/record-schema.ts';

export const PersonDetailsSchema = v.strictObject({
  name: v.nullable(NameSchema),
  colour: v.picklist(COLOURS),
  isChild: v.boolean(),
});

export const PersonSchema: v.GenericSchema<Person> = v.strictObject({
  id: PersonIdSchema,
  ...PersonDetailsSchema.entries,
});

/** Null parts them again. */
export const JoinSchema = v.strictObject({
  person: PersonIdSchema,
  into: v.nullable(PersonIdSchema),
});
export type Join = v.InferOutput<typeof JoinSchema>;

/** Whose play goes. A person who is removed goes with theirs. */
export const ErasureSchema = v.variant('kind', [
  v.strictObject({ kind: v.picklist(['everyone', HOUSEHOLD]) }),
  v.strictObject({ kind: v.picklist(['play', 'person']), person: PersonIdSchema }),
]);
export type Erasure = v.InferOutput<typeof ErasureSchema>;
