// Renames are applied as the figures are read, so that making or undoing one recounts nothing.
import type { Database } from 'better-sqlite3';
import { companyNow, type FriendNames } from '../../shared/renames.ts';
import { nameKey } from '../../shared/rules/names.ts';
import { playerKey, type Player } from '../../shared/statistics/players.ts';
import { renames } from './amendments.ts';
import { subjectsOf, valuesOf } from './annotations.ts';
import type { GameKey } from './game-rows.ts';
import { sql } from './statements.ts';

/** The `Player` in a row of `seat_results`, given its row of `seats` too. Call `applyRenames` first. */
export const PLAYER_NAME = 'coalesce(new_name(game, seat), name, person)';

/** Their key, in a row of `seat_results` that goes by this alias. Call `applyRenames` first. */
export const personIn = (alias: string): string =>
  `coalesce(new_person(${alias}.game, ${alias}.seat), ${alias}.person)`;

const COMPANIES = `SELECT game, seat, name FROM seats WHERE name IS NOT NULL AND game IN
  (SELECT game FROM seat_results WHERE person IN (SELECT value FROM json_each(?)))`;

interface SeatRow {
  readonly game: GameKey;
  readonly seat: number;
  readonly name: string;
}

/** By game and seat, in each game that a rename touches. */
function newNames(database: Database): Map<string, Player> {
  const given = renames(database);
  if (given.size === 0) return new Map();
  const rows = sql<SeatRow>(database, COMPANIES).all(JSON.stringify([...given.keys()]));
  // The same few friends sit down together again and again.
  const companies = new Map<string, string[]>();
  const found = new Map<string, Player>();
  for (const seats of Map.groupBy(rows, ({ game }) => game).values()) {
    const typed = seats.map(({ name }) => name);
    const names = companies.get(typed.join('\n')) ?? companyNow(typed, given);
    companies.set(typed.join('\n'), names);
    seats.forEach(({ game, seat, name }, index) =>
      found.set(`${game} ${seat}`, names[index] ?? name),
    );
  }
  return found;
}

/** Gives the connection `new_name(game, seat)` and `new_person(game, seat)`, as the renames now stand. */
export function applyRenames(database: Database): void {
  const names = newNames(database);
  const keys = new Map([...new Set(names.values())].map((name) => [name, playerKey(name)]));
  const nameAt = (game: GameKey, seat: number): Player | undefined => names.get(`${game} ${seat}`);
  database.function('new_name', nameAt);
  database.function('new_person', (game: GameKey, seat: number) =>
    keys.get(nameAt(game, seat) ?? ''),
  );
}

export function friendNames(database: Database): FriendNames {
  const spellings =
    'SELECT name FROM seats WHERE name IS NOT NULL GROUP BY name ORDER BY max(game) DESC';
  const rivals = subjectsOf(database, 'challenge')
    .flatMap((id) => valuesOf(database, 'challenge', id))
    .flatMap(({ name }) => name ?? []);
  const typed = [...new Set([...sql<string>(database, spellings).pluck().all(), ...rivals])];
  const given = renames(database);
  // A rename keeps only the key of the old name. Its spelling was typed at a seat, on a challenge, or in another rename.
  const everGiven = subjectsOf(database, 'renamed').flatMap((key) =>
    valuesOf(database, 'renamed', key),
  );
  const known = [...typed, ...everGiven.filter((name) => name !== null)];
  const spelt = (key: string): string => known.find((name) => nameKey(name) === key) ?? key;
  return { typed, renames: [...given].map(([key, to]) => ({ from: spelt(key), to })) };
}
