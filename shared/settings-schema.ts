import * as v from 'valibot';
import { takesRules } from './formats/index.ts';
import { LANGUAGE_CHOICES } from './language/languages.ts';
import { FINISHES } from './mats/finishes.ts';
import { MARGES_MOODS } from './opponents/marge.ts';
import { MOST_ACTIONS, TilesSchema } from './rules/action-schema.ts';
import {
  FormatSchema,
  GameIdSchema,
  HeaderSchema,
  NameSchema,
  PersonIdSchema,
  RulesSchema,
  wholeNumber,
} from './rules/record-schema.ts';
import { MODES, MOST_FRIENDS } from './rules/record.ts';
import {
  LESSONS,
  MOST_HANDS_SHOWN,
  MOST_KNOWN_FRIENDS,
  MOST_UNROLLED,
  PACES,
  TALKS,
  THEMES,
  ZOOM_STEPS,
  type Settings,
} from './settings.ts';
import { formatOf, type Company } from './setup.ts';
import { DaySchema } from './statistics/query-schemas.ts';

function list<Item>(
  item: v.GenericSchema<unknown, Item>,
  most: number,
): v.GenericSchema<unknown, readonly Item[]> {
  return v.pipe(v.array(item), v.maxLength(most));
}

function hasRoomForMarge({ friends, margeSeat }: Company): boolean {
  return (
    margeSeat === undefined || (margeSeat <= friends.length + 1 && friends.length < MOST_FRIENDS)
  );
}

const SetupSchema = v.pipe(
  v.strictObject({
    mode: v.picklist(MODES),
    rules: RulesSchema,
    mood: v.picklist(MARGES_MOODS),
    friends: list(NameSchema, MOST_FRIENDS),
    people: v.exactOptional(list(v.nullable(PersonIdSchema), MOST_FRIENDS)),
    margeSeat: v.exactOptional(wholeNumber(1, MOST_FRIENDS)),
    format: FormatSchema,
    ownDice: v.boolean(),
  }),
  v.check((setup) => hasRoomForMarge(setup) && takesRules(formatOf(setup), setup.rules)),
);

export const SettingsSchema = v.strictObject({
  language: v.picklist(LANGUAGE_CHOICES),
  theme: v.picklist(THEMES),
  pace: v.picklist(PACES),
  talk: v.picklist(TALKS),
  mood: v.picklist(MARGES_MOODS),
  littleBox: v.boolean(),
  finish: v.strictObject({
    wood: v.picklist(FINISHES.wood),
    baize: v.picklist(FINISHES.baize),
    dice: v.picklist(FINISHES.dice),
  }),
  volume: wholeNumber(0, 100),
  muted: v.boolean(),
  zoom: v.picklist(ZOOM_STEPS),
  bigAndPlain: v.boolean(),
  ownSums: v.boolean(),
  markOutOfPlay: v.boolean(),
  liftOnlyMove: v.boolean(),
  shutWhenExact: v.boolean(),
  odds: v.boolean(),
  tutor: v.boolean(),
  lessonsLearnt: list(v.picklist(LESSONS), LESSONS.length),
  lastSetup: v.nullable(SetupSchema),
  lastFriends: v.nullable(SetupSchema),
  knownFriends: list(NameSchema, MOST_KNOWN_FRIENDS),
  signature: v.nullable(v.union([v.literal(''), NameSchema])),
  atTable: v.nullable(GameIdSchema),
  resultShown: v.nullable(GameIdSchema),
  handsShown: list(
    v.strictObject({
      gameId: GameIdSchema,
      hand: wholeNumber(0, MOST_ACTIONS),
      selected: v.exactOptional(
        v.strictObject({ turn: wholeNumber(1, MOST_ACTIONS), tiles: TilesSchema }),
      ),
    }),
    MOST_HANDS_SHOWN,
  ),
  unrolled: list(v.strictObject({ header: HeaderSchema, takenOn: DaySchema }), MOST_UNROLLED),
} satisfies { [Name in keyof Settings]: v.GenericSchema<unknown, Settings[Name]> });
