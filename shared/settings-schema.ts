import * as v from 'valibot';
import { GameIdSchema, NameSchema, RulesSchema, wholeNumber } from './rules/record-schema.ts';
import { LEVELS, MODES, MOST_FRIENDS } from './rules/record.ts';
import { LESSONS, MOST_KNOWN_FRIENDS, ZOOM_STEPS } from './settings.ts';

const names = (most: number): v.GenericSchema<readonly string[]> =>
  v.pipe(v.array(NameSchema), v.maxLength(most));

const SetupSchema = v.strictObject({
  mode: v.picklist(MODES),
  rules: RulesSchema,
  level: v.picklist(LEVELS),
  friends: names(MOST_FRIENDS),
  ownDice: v.boolean(),
});

export const SettingsSchema = v.strictObject({
  theme: v.picklist(['system', 'day', 'evening']),
  pace: v.picklist(['relaxed', 'brisk', 'instant']),
  volume: wholeNumber(0, 100),
  muted: v.boolean(),
  zoom: v.picklist(ZOOM_STEPS),
  markOutOfPlay: v.boolean(),
  odds: v.boolean(),
  tutor: v.boolean(),
  lessonsLearnt: v.pipe(v.array(v.picklist(LESSONS)), v.maxLength(LESSONS.length)),
  /** The options last chosen under More ways to play. */
  lastSetup: v.nullable(SetupSchema),
  knownFriends: names(MOST_KNOWN_FRIENDS),
  /** The game on the table, for the app to reopen at. */
  atTable: v.nullable(GameIdSchema),
  /** The total that a pasted challenge set for a game. */
  challenge: v.nullable(v.strictObject({ gameId: GameIdSchema, total: wholeNumber(0, 999) })),
});

export type Settings = Readonly<v.InferOutput<typeof SettingsSchema>>;
export type Setup = Readonly<v.InferOutput<typeof SetupSchema>>;
