// The shapes of what the page asks about daily boxes, and keeps of challenges.
import * as v from 'valibot';
import { MOST_DAYS_ASKED } from './daily.ts';
import type { TakenChallenge } from './duel.ts';
import { FIVE_ROUNDS } from '../formats/index.ts';
import { GameIdSchema, NameSchema, wholeNumber } from '../rules/record-schema.ts';
import { DaySchema } from '../statistics/query-schemas.ts';

export const DaysSchema = v.pipe(
  v.strictObject({ first: DaySchema, last: DaySchema }),
  v.check(({ first, last }) => first <= last && last - first < MOST_DAYS_ASKED),
);

const Scores: v.GenericSchema<readonly number[]> = v.pipe(
  v.array(wholeNumber(0, 99)),
  v.length(FIVE_ROUNDS.rounds),
);

export const ScorecardSchema = v.strictObject({
  total: wholeNumber(0, 999),
  scores: v.nullable(Scores),
  name: v.exactOptional(NameSchema),
  isReply: v.exactOptional(v.literal(true)),
});

export const TakenChallengeSchema: v.GenericSchema<TakenChallenge> = v.strictObject({
  gameId: GameIdSchema,
  ...ScorecardSchema.entries,
});
