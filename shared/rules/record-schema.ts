// The shape of a record from outside: the page, or a backup. Replay then checks its sense.
import * as v from 'valibot';
import { takesRules, type Format } from '../formats/index.ts';
import { WINS_NEEDED } from '../formats/rounds.ts';
import { ROUND_COUNTS } from '../formats/totals.ts';
import { EVERY_MOOD, opponentIn } from '../opponents/index.ts';
import { OPPONENTS } from '../opponents/list.ts';
import { LONGEST_CODE, parseBoxCode } from './box-code.ts';
import { FACES } from './dice.ts';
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
import { MOST_TILES, tilesUpTo, type Tiles } from './tiles.ts';

/** Several times what eight seats would take over first to five, with help at every turn. */
export const MOST_ACTIONS = 20_000;
const LAST_MOMENT = Date.UTC(9999, 0);
const WIDEST_OFFSET = 16 * 60;

export function wholeNumber(least: number, most: number): v.GenericSchema<number> {
  return v.custom<number>(
    (value) =>
      typeof value === 'number' && Number.isInteger(value) && value >= least && value <= most,
    `Expected a whole number from ${least} to ${most}`,
  );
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
export const NameSchema = parsedText(MOST_NAME_UNITS, parseName);
export const TilesSchema = wholeNumber(1, tilesUpTo(MOST_TILES)) as v.GenericSchema<unknown, Tiles>;
export const RulesSchema: v.GenericSchema<unknown, Rules> = v.pipe(
  v.strictObject({
    tiles: v.picklist(TILE_COUNTS),
    oneDie: v.picklist(ONE_DIE_RULES),
    scoring: v.picklist(SCORINGS),
  }),
  v.check(({ tiles, scoring }) => scoring === 'sum' || tiles === TILES_FOR_DIGITS),
);

const Seat = v.variant('kind', [
  v.strictObject({ kind: v.literal('owner') }),
  v.strictObject({ kind: v.literal('friend'), name: NameSchema }),
  v.strictObject({
    kind: v.literal('opponent'),
    id: v.picklist(OPPONENTS.map(({ id }) => id)),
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

function canBePlayed(header: GameHeader): boolean {
  const { rules, format } = header;
  const mode = modeOf(header);
  if (isDailyBox(header) && (mode !== 'solo' || !sameRules(rules, CLASSIC))) return false;
  return hasSoundSeats(header) && playsFormat(mode, format) && takesRules(format, rules);
}

export const HeaderSchema: v.GenericSchema<unknown, GameHeader> = v.pipe(
  v.strictObject({
    id: GameIdSchema,
    rules: RulesSchema,
    format: FormatSchema,
    seats: v.pipe(v.array(Seat), v.maxLength(MOST_FRIENDS)),
    dice: DiceSource,
  }),
  v.check((header) => canBePlayed(header)),
);

const Die = v.picklist(FACES);
const DiceSchema = v.union([v.strictTuple([Die, Die]), v.strictTuple([Die])]);
const Choice = v.variant('kind', [
  v.strictObject({ kind: v.literal('dice'), count: v.picklist([1, 2]) }),
  v.strictObject({ kind: v.literal('tiles'), tiles: TilesSchema }),
]);

const when = {
  at: wholeNumber(0, LAST_MOMENT),
  offset: wholeNumber(-WIDEST_OFFSET, WIDEST_OFFSET),
};
const ACTIONS = [
  v.strictObject({ kind: v.literal('roll'), dice: DiceSchema, ...when }),
  v.strictObject({ kind: v.literal('shut'), tiles: TilesSchema, ...when }),
  v.strictObject({ kind: v.literal('hint'), ...when }),
  v.strictObject({ kind: v.literal('odds'), ...when }),
  v.strictObject({ kind: v.literal('tutor'), first: Choice, ...when }),
  v.strictObject({ kind: v.literal('take-back'), ...when }),
  v.strictObject({ kind: v.literal('abandon'), ...when }),
];
/** `v.variant` would word a complaint for each kind that an action is not, which slows an import. */
const Action = v.lazy((action) => {
  const kind = (action as { kind?: unknown } | null | undefined)?.kind;
  return ACTIONS.find(({ entries }) => entries.kind.literal === kind) ?? v.never();
});

export const RecordSchema: v.GenericSchema<unknown, GameRecord> = v.strictObject({
  header: HeaderSchema,
  // The length is checked first, so that an enormous list is refused unread.
  actions: v.pipe(
    v.custom<v.InferInput<typeof Action>[]>(
      (list) => Array.isArray(list) && list.length <= MOST_ACTIONS,
    ),
    v.array(Action),
  ),
});
