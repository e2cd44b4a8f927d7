// Game records as rows, and back.
import { crc32 } from 'node:zlib';
import type { Database } from 'better-sqlite3';
import * as v from 'valibot';
import { tieFromKey, tieKey } from '../../../shared/cup/ties.ts';
import {
  FIRST_TO_THREE,
  FIVE_ROUNDS,
  formatFromKey,
  formatKey,
} from '../../../shared/formats/index.ts';
import { FIRST_PERSON } from '../../../shared/household/people.ts';
import { hasBegun, replay, type Game } from '../../../shared/rules/game.ts';
import { MOST_ACTIONS } from '../../../shared/rules/action-schema.ts';
import { RecordSchema } from '../../../shared/rules/record-schema.ts';
import {
  codeOf,
  hasOwner,
  modeOf,
  MOST_FRIENDS,
  type Action,
  type GameHeader,
  type GameRecord,
  type Seat,
} from '../../../shared/rules/record.ts';
import { noteChange } from './history-version.ts';
import { insert, insertRows, sql, type SqlValue } from '../statements.ts';
import { damaged } from '../trouble.ts';

/** A game's row number, which means nothing outside one database. */
export type GameKey = number;

const HEADER_COLUMNS = [
  'id',
  'mode',
  'tiles',
  'one_die',
  'dice',
  'code',
  'format',
  'scoring',
] as const;
/** An opponent's `kind` is their id, and `level` their mood. A person's is their id, but for the first as owner. */
const SEAT_COLUMNS = ['kind', 'name', 'level'];
const ACTION_COLUMNS = 'kind at utc_offset first_die second_die tiles dice_count'.split(' ');

type HeaderRow = Record<(typeof HEADER_COLUMNS)[number], SqlValue>;
type Details = [firstDie: SqlValue, secondDie: SqlValue, tiles: SqlValue, diceCount: SqlValue];
type ActionRow = [kind: SqlValue, at: SqlValue, offset: SqlValue, ...Details];
type SeatRow = [kind: SqlValue, name: SqlValue, level: SqlValue];

/** A game as it stands in a file, sound or not. An older format lacks the later columns. */
export interface StoredGame extends HeaderRow {
  readonly checksum?: SqlValue;
  /** Lists of rows as JSON, which crosses from SQLite much faster than its cells would. */
  readonly seats: string;
  readonly actions: string;
}

/** The lists come in the order of their keys. */
const STORED_GAME = `
  SELECT *,
    (SELECT json_group_array(json_array(${SEAT_COLUMNS.join()})) FROM seats
     WHERE game = :key AND seat BETWEEN 1 AND ${MOST_FRIENDS + 1}) AS seats,
    (SELECT json_group_array(json_array(${ACTION_COLUMNS.join()})) FROM actions
     WHERE game = :key AND number BETWEEN 1 AND ${MOST_ACTIONS + 1}) AS actions
  FROM games WHERE game = :key`;

/**
 * A match goes by its opponent, and a tie by its place in the Cup. Checksums and the export have
 * this, so it stays as it was released.
 */
function storedMode(header: GameHeader): string {
  if (header.tie) return tieKey(header.tie);
  const opponent = header.seats.find((seat) => seat.kind === 'opponent');
  return opponent && hasOwner(header) ? opponent.id : modeOf(header);
}

function headerRow(header: GameHeader): HeaderRow {
  const { id, rules, format, dice } = header;
  return {
    id,
    mode: storedMode(header),
    tiles: rules.tiles,
    one_die: rules.oneDie,
    dice: dice.kind,
    code: codeOf(header) ?? null,
    format: formatKey(format),
    scoring: rules.scoring === 'sum' ? null : rules.scoring,
  };
}

function seatRow(seat: Seat): SeatRow {
  if (seat.kind === 'opponent') return [seat.id, null, seat.mood];
  if (seat.kind === 'friend') return [seat.kind, seat.name, seat.person ?? null];
  return [seat.kind, null, seat.person === FIRST_PERSON ? null : seat.person];
}

function seatFrom([kind, name, level]: SeatRow): unknown {
  const named = name === null ? {} : { name };
  if (kind === 'owner') return { kind, person: level ?? FIRST_PERSON, ...named };
  if (level === null) return { kind, ...named };
  if (kind === 'friend') return { kind, ...named, person: level };
  return { kind: 'opponent', id: kind, mood: level, ...named };
}

function actionRow(action: Action): ActionRow {
  const { kind, at, offset } = action;
  switch (kind) {
    case 'roll':
      return [kind, at, offset, action.dice[0], action.dice[1] ?? null, null, null];
    case 'shut':
    case 'wrong-shut':
      return [kind, at, offset, null, null, action.tiles, null];
    // It borrows a cell, since a new one would change every game's checksum.
    case 'score':
      return [kind, at, offset, null, null, action.score, null];
    case 'tutor':
      return action.first.kind === 'tiles'
        ? [kind, at, offset, null, null, action.first.tiles, null]
        : [kind, at, offset, null, null, null, action.first.count];
    default:
      return [kind, at, offset, null, null, null, null];
  }
}

function actionFrom([kind, at, offset, first, second, tiles, count]: ActionRow): unknown {
  switch (kind) {
    case 'roll':
      return { kind, at, offset, dice: second === null ? [first] : [first, second] };
    case 'shut':
    case 'wrong-shut':
      return { kind, at, offset, tiles };
    case 'score':
      return { kind, at, offset, score: tiles };
    case 'tutor':
      return {
        kind,
        at,
        offset,
        first: tiles === null ? { kind: 'dice', count } : { kind: 'tiles', tiles },
      };
    default:
      return { kind, at, offset };
  }
}

function seatsOf({ seats }: StoredGame): SeatRow[] {
  return JSON.parse(seats) as SeatRow[];
}

/** Replaying cannot see a changed id or time, or that the last actions are gone. This can. */
function checksumOf(header: HeaderRow, seats: readonly SeatRow[], actions: string): number {
  // An older game has no scoring, and must keep its checksum.
  const columns = header.scoring ? HEADER_COLUMNS : HEADER_COLUMNS.slice(0, -1);
  const cells = columns.map((column) => header[column]);
  return crc32(actions, crc32(JSON.stringify([cells, seats])));
}

export function findGame(database: Database, id: string): GameKey | undefined {
  return sql<GameKey>(database, 'SELECT game FROM games WHERE id = ?').pluck().get(id);
}

export function everyGame(database: Database): GameKey[] {
  return sql<GameKey>(database, 'SELECT game FROM games ORDER BY game').pluck().all();
}

export function everyId(database: Database): string[] {
  return sql<string>(database, 'SELECT id FROM games').pluck().all();
}

export function storedGame(database: Database, key: GameKey): StoredGame | undefined {
  return sql<StoredGame>(database, STORED_GAME).get({ key });
}

export function hasChecksum({ checksum }: Pick<StoredGame, 'checksum'>): boolean {
  return checksum !== undefined && checksum !== null;
}

export function storedChecksum(stored: StoredGame): number {
  return checksumOf(stored, seatsOf(stored), stored.actions);
}

/** Replays stored rows, trusting nothing in them. Undefined if they are not a game that was played. */
export function gameFrom(stored: StoredGame | undefined): Game | undefined {
  if (!stored || (hasChecksum(stored) && stored.checksum !== storedChecksum(stored)))
    return undefined;
  // Format 1 has no such column, since each mode had one format.
  const usualFormat =
    stored.mode === 'solo' || stored.mode === 'friends' ? FIVE_ROUNDS : FIRST_TO_THREE;
  const tie = tieFromKey(stored.mode);
  const header = {
    ...(tie && { tie }),
    id: stored.id,
    rules: { tiles: stored.tiles, oneDie: stored.one_die, scoring: stored.scoring ?? 'sum' },
    format: stored.format ? formatFromKey(stored.format) : usualFormat,
    seats: seatsOf(stored).map(seatFrom),
    dice: stored.code === null ? { kind: stored.dice } : { kind: stored.dice, code: stored.code },
  };
  const actions = (JSON.parse(stored.actions) as ActionRow[]).map(actionFrom);
  const parsed = v.safeParse(RecordSchema, { header, actions }, { abortEarly: true });
  if (!parsed.success || storedMode(parsed.output.header) !== stored.mode) return undefined;
  const game = replay(parsed.output);
  return game.ok && hasBegun(game.value) ? game.value : undefined;
}

/** Reads a game of our own. All were replayed on the way in, so one that fails now shows damage. */
export function readGame(database: Database, key: GameKey): Game {
  const game = gameFrom(storedGame(database, key));
  if (!game) throw damaged(`Game ${key} cannot be read`);
  return game;
}

/** Stores a new record, or the actions that follow the `held.actions` already stored. */
export function writeRecord(
  database: Database,
  record: GameRecord,
  held?: { readonly key: GameKey; readonly actions: number },
): GameKey {
  const header = headerRow(record.header);
  const seats = record.header.seats.map(seatRow);
  const actions = record.actions.map(actionRow);
  const checksum = checksumOf(header, seats, JSON.stringify(actions));
  noteChange(database, `game ${checksum}`, held ? 0 : 1);

  const key = held?.key ?? insert(database, 'games', { ...header, checksum });
  if (held) {
    sql(database, 'UPDATE games SET checksum = ? WHERE game = ?').run(checksum, key);
  } else {
    const numbered = seats.map((row, index) => [key, index + 1, ...row]);
    insertRows(database, 'seats', ['game', 'seat', ...SEAT_COLUMNS], numbered);
  }
  const numbered = actions.map((row, index) => [key, index + 1, ...row]).slice(held?.actions);
  insertRows(database, 'actions', ['game', 'number', ...ACTION_COLUMNS], numbered);
  return key;
}

/** The caller sees to the derived rows. */
export function deleteRecord(database: Database, key: GameKey): void {
  noteChange(database, `no game ${key}`, -1);
  for (const table of ['actions', 'seats', 'games'])
    sql(database, `DELETE FROM ${table} WHERE game = ?`).run(key);
}
