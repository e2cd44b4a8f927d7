// The shape of a record from outside: the page, or a backup. Replay then checks its sense.
import * as v from 'valibot';
import { DRAW, LAST_CUP, rulesOfTie } from '../cup/ties.ts';
import { takesRules, type Format } from '../formats/index.ts';
import { WINS_NEEDED } from '../formats/rounds.ts';
import { ROUND_COUNTS } from '../formats/totals.ts';
import { EVERY_MOOD, opponentIn, SEATED_OPPONENTS } from '../opponents/index.ts';
import { FIRST_PERSON, PERSON_ID_BYTES } from '../household/people.ts';
import { ActionsSchema } from './action-schema.ts';
import { LONGEST_CODE, parseBoxCode } from './box-code.ts';
import { MOST_NAME_UNITS, nameKey, parseName } from './names.ts';
import {
  FEWEST_FRIENDS,
  isDailyBox,
  modeOf,
  MOST_FRIENDS,
  playsFormat,
  type GameHeader,
  type GameRecord,
} from './record.ts';
import {
  CLASSIC,
  ONE_DIE_RULES,
  sameRules,
  SCORINGS,
  TILE_COUNTS,
  TILES_FOR_DIGITS,
  type Rules,
} from './rules.ts';

export function wholeNumber(least: number, most: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
}

/** Text that its parser would leave exactly as it is. */
function parsedText(
  longest: number,
  parse: typeof parseName | typeof parseBoxCode,
): v.GenericSchema<string> {
  return v.pipe(
    v.string(),
    v.maxLength(longest),
    v.check((text) => {
      const parsed = parse(text);
      return parsed.ok && parsed.value === text;
    }),
  );
}

export const GameIdSchema = v.pipe(v.string(), v.regex(/^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/));
export const PersonIdSchema = v.union([
  v.literal(FIRST_PERSON),
  v.pipe(v.string(), v.regex(new RegExp(`^[\\da-f]{${2 * PERSON_ID_BYTES}}$`))),
]);
export const NameSchema = parsedText(MOST_NAME_UNITS, parseName);
export const RulesSchema: v.GenericSchema<unknown, Rules> = v.pipe(
  v.strictObject({
    tiles: v.picklist(TILE_COUNTS),
    oneDie: v.picklist(ONE_DIE_RULES),
    scoring: v.picklist(SCORINGS),
  }),
  v.check(({ tiles, scoring }) => scoring === 'sum' || tiles === TILES_FOR_DIGITS),
);

const Seat = v.variant('kind', [
  v.strictObject({ kind: v.literal('owner'), person: PersonIdSchema }),
  v.strictObject({
    kind: v.literal('friend'),
    name: NameSchema,
    person: v.exactOptional(PersonIdSchema),
  }),
  v.strictObject({
    kind: v.literal('opponent'),
    id: v.picklist(SEATED_OPPONENTS.map(({ id }) => id)),
    mood: v.picklist(EVERY_MOOD),
  }),
]);

const DiceSource = v.variant('kind', [
  v.strictObject({ kind: v.literal('random'), code: v.pipe(v.string(), v.regex(/^[\da-f]{32}$/)) }),
  v.strictObject({ kind: v.literal('given'), code: parsedText(2 * LONGEST_CODE, parseBoxCode) }),
  v.strictObject({
    kind: v.picklist(['daily', 'late']),
    code: v.pipe(v.string(), v.regex(/^daily\d{8}$/)),
  }),
  v.strictObject({ kind: v.literal('own') }),
]);

export const FormatSchema: v.GenericSchema<unknown, Format> = v.variant('kind', [
  v.strictObject({ kind: v.literal('totals'), rounds: v.picklist(ROUND_COUNTS) }),
  v.strictObject({
    kind: v.literal('rounds'),
    wins: v.picklist(WINS_NEEDED),
    outright: v.exactOptional(v.literal(true)),
  }),
  v.strictObject({ kind: v.literal('knockout') }),
]);

function hasSoundSeats({ seats }: GameHeader): boolean {
  if (seats.some((seat) => seat.kind === 'opponent' && opponentIn(seat.mood).id !== seat.id))
    return false;
  const kinds = seats.map((seat) => seat.kind);
  if (kinds.includes('owner')) return ['owner', 'owner,opponent'].includes(kinds.join());
  const people = new Set(
    seats.flatMap((seat) => (seat.kind === 'friend' ? nameKey(seat.name) : [])),
  );
  const players = people.size + Number(kinds.includes('opponent'));
  return players === seats.length && players >= FEWEST_FRIENDS;
}

/** A tie is played alone, on sealed dice, under its opponent's house rule. */
function hasSoundTie(header: GameHeader): boolean {
  const { tie, dice, rules } = header;
  if (!tie) return true;
  return modeOf(header) === 'solo' && dice.kind === 'random' && sameRules(rules, rulesOfTie(tie));
}

function canBePlayed(header: GameHeader): boolean {
  const { rules, format } = header;
  const mode = modeOf(header);
  if (isDailyBox(header) && (mode !== 'solo' || !sameRules(rules, CLASSIC))) return false;
  if (!hasSoundTie(header)) return false;
  return hasSoundSeats(header) && playsFormat(mode, format) && takesRules(format, rules);
}

export const HeaderSchema: v.GenericSchema<unknown, GameHeader> = v.pipe(
  v.strictObject({
    id: GameIdSchema,
    rules: RulesSchema,
    format: FormatSchema,
    seats: v.pipe(v.array(Seat), v.maxLength(MOST_FRIENDS)),
    dice: DiceSource,
    tie: v.exactOptional(
      v.strictObject({ cup: wholeNumber(1, LAST_CUP), against: v.picklist(DRAW) }),
    ),
  }),
  v.check((header) => canBePlayed(header)),
);

export const RecordSchema: v.GenericSchema<unknown, GameRecord> = v.strictObject({
  header: HeaderSchema,
  actions: ActionsSchema,
});
