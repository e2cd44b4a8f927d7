import * as v from 'valibot';
import { SEATED_OPPONENTS } from '../opponents/index.ts';
import { NameSchema, RulesSchema, wholeNumber } from '../rules/record-schema.ts';
import { CLASSIC, highestScore } from '../rules/rules.ts';
import { MODE_FILTERS } from './figures.ts';
import {
  CATEGORIES,
  ENDING_MEASURES,
  HISTORY_SORTS,
  OUTCOMES,
  RESULTS,
  ROUND_SETS,
  ROUND_SORTS,
  TRAITS,
} from './history.ts';
import { namesakeIn, opponentPlayer } from './players.ts';

export const DaySchema = wholeNumber(-1, 3_000_000);
const RowSchema = wholeNumber(0, 100_000_000);

export const DatesSchema = v.strictObject({
  since: v.nullable(DaySchema),
  until: v.nullable(DaySchema),
});

export const FilterSchema = v.strictObject({
  mode: v.picklist(MODE_FILTERS),
  rules: RulesSchema,
  ...DatesSchema.entries,
  earlier: v.optional(DatesSchema),
});

const PageStartSchema = v.union([
  v.strictObject({ row: RowSchema }),
  v.strictObject({ month: DaySchema }),
]);

const NamesakeSchema = v.pipe(
  v.string(),
  v.check((player) => v.is(NameSchema, namesakeIn(player))),
);
const PlayerSchema = v.union([
  v.picklist(SEATED_OPPONENTS.map(opponentPlayer)),
  NameSchema,
  NamesakeSchema,
]);
const WHOSE = { category: v.optional(v.picklist(CATEGORIES)), player: v.optional(PlayerSchema) };

export const HistoryQuerySchema = v.strictObject({
  filter: FilterSchema,
  sort: v.picklist(HISTORY_SORTS),
  descending: v.boolean(),
  start: PageStartSchema,
  only: v.strictObject({
    ...WHOSE,
    result: v.optional(v.picklist(RESULTS)),
    hasShutBox: v.optional(v.boolean()),
    rival: v.optional(PlayerSchema),
    challenger: v.optional(NameSchema),
    trait: v.optional(v.picklist(TRAITS)),
  }),
});

const HIGHEST_SCORE = highestScore({ ...CLASSIC, scoring: 'digits' });

const RoundEndingSchema = v.union([
  v.strictObject({ kind: v.literal('score'), value: wholeNumber(0, HIGHEST_SCORE) }),
  v.strictObject({ kind: v.picklist(ENDING_MEASURES), value: wholeNumber(0, 100) }),
  v.strictObject({ kind: v.literal('outcome'), value: v.picklist(OUTCOMES) }),
]);

export const RoundsQuerySchema = v.strictObject({
  filter: FilterSchema,
  sort: v.picklist(ROUND_SORTS),
  descending: v.boolean(),
  start: PageStartSchema,
  only: v.strictObject({
    ...WHOSE,
    ending: v.optional(RoundEndingSchema),
    among: v.optional(v.picklist(ROUND_SETS)),
  }),
});

const PNG_SIGNATURE = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a];
const LARGEST_PICTURE_BYTES = 16 * 2 ** 20;

export const YearPictureSchema = v.strictObject({
  year: wholeNumber(1969, 9999),
  png: v.custom<Uint8Array>(
    (bytes) =>
      bytes instanceof Uint8Array &&
      bytes.length <= LARGEST_PICTURE_BYTES &&
      PNG_SIGNATURE.every((byte, index) => bytes[index] === byte),
  ),
});
