// Renames and people are applied as the figures are read, so that changing a name recounts nothing.
import type { Database } from 'better-sqlite3';
import {
  companyNow,
  personWith,
  playerAt,
  type Naming,
} from '../../../shared/household/company.ts';
import { itemAt } from '../../../shared/lists.ts';
import { HOUSEHOLD, type PersonId } from '../../../shared/household/people.ts';
import {
  currentName,
  isSameName,
  planRename,
  type FriendNames,
} from '../../../shared/household/renames.ts';
import { nameKey } from '../../../shared/rules/names.ts';
import { friendSeat, type FriendSeat } from '../../../shared/rules/record.ts';
import { playerKey, type Player } from '../../../shared/statistics/players.ts';
import { renames } from './amendments.ts';
import { insertAnnotation, nextAnnotation, subjectsOf, valuesOf } from './annotations.ts';
import type { GameKey } from './game-rows.ts';
import { readPeople, type Owner } from './people.ts';
import { sql } from '../statements.ts';

/** The `Player` in a row of `seat_results`, given its row of `seats` too. Call `applyRenames` first. */
export const PLAYER_NAME = 'coalesce(new_player(game, seat), name, person)';

/** Their key, in a row of `seat_results` that goes by this alias. Call `applyRenames` first. */
export const personIn = (alias: string): string =>
  `coalesce(new_key(${alias}.game, ${alias}.seat), ${alias}.person)`;

const COMPANIES = `SELECT game, seat, name, level AS person FROM seats WHERE name IS NOT NULL AND game IN
  (SELECT game FROM seats WHERE name IS NOT NULL AND level IS NOT NULL
   UNION SELECT game FROM seat_results WHERE person IN (SELECT value FROM json_each(?)))`;

interface SeatRow {
  readonly game: GameKey;
  readonly seat: number;
  readonly name: string;
  readonly person: PersonId | null;
}

interface SeatNow extends FriendSeat {
  readonly player: Player;
  readonly key: string;
}

export function readNaming(database: Database): Naming {
  return { ...readPeople(database), renames: renames(database) };
}

function namesOfPeople({ people, joined }: Naming): string[] {
  return [...people, ...joined.map(({ person }) => person)].flatMap(({ name }) => name ?? []);
}

/** By game and seat, in each game that a rename touches or that a person sat in. */
function seatsNow(database: Database): Map<string, SeatNow> {
  const naming = readNaming(database);
  const keys = [...naming.renames.keys(), ...namesOfPeople(naming).map(nameKey)];
  const rows = sql<SeatRow>(database, COMPANIES).all(JSON.stringify(keys));
  const known = (seats: readonly FriendSeat[]): SeatNow[] =>
    companyNow(seats, naming).map((seat) => {
      const player = playerAt(seat, naming);
      return { ...seat, player, key: playerKey(player) };
    });
  // The same few friends sit down together again and again.
  const companies = new Map<string, SeatNow[]>();
  const found = new Map<string, SeatNow>();
  for (const seats of Map.groupBy(rows, ({ game }) => game).values()) {
    const seating = seats.map(({ name, person }) => `${person} ${name}`).join('\n');
    const company =
      companies.get(seating) ?? known(seats.map(({ name, person }) => friendSeat(name, person)));
    companies.set(seating, company);
    seats.forEach(({ game, seat }, index) => found.set(`${game} ${seat}`, itemAt(company, index)));
  }
  return found;
}

/**
 * Gives the connection `new_name`, `new_person`, `new_player` and `new_key`. Each takes a game and a
 * seat, and is null where the record stands.
 * @param owner of the games to be read. Only the household's have names in them.
 */
export function applyRenames(database: Database, owner: Owner = HOUSEHOLD): void {
  const seats = owner === HOUSEHOLD ? seatsNow(database) : undefined;
  for (const part of ['name', 'person', 'player', 'key'] as const)
    database.function(
      `new_${part}`,
      (game: GameKey, seat: number) => seats?.get(`${game} ${seat}`)?.[part],
    );
}

/** The seats that no person of the household holds by id, each once, latest first. */
function plainSeats(database: Database, naming: Naming): Pick<SeatRow, 'name' | 'person'>[] {
  const spellings = `SELECT name, level AS person FROM seats WHERE name IS NOT NULL
                     GROUP BY name, level ORDER BY max(game) DESC`;
  return sql<SeatRow>(database, spellings)
    .all()
    .filter(({ person }) => person === null || !personWith(person, naming));
}

export function friendNames(database: Database): FriendNames {
  const naming = readNaming(database);
  const rivals = subjectsOf(database, 'challenge')
    .flatMap((id) => valuesOf(database, 'challenge', id))
    .flatMap(({ name }) => name ?? []);
  const typed = [...new Set([...plainSeats(database, naming).map(({ name }) => name), ...rivals])];
  // A rename keeps only the key of the old name. Its spelling was typed at a seat, on a challenge, or in another rename.
  const everGiven = subjectsOf(database, 'renamed').flatMap((key) =>
    valuesOf(database, 'renamed', key),
  );
  const known = [...typed, ...everGiven.filter((name) => name !== null)];
  const spelt = (key: string): string => known.find((name) => nameKey(name) === key) ?? key;
  return {
    typed,
    people: namesOfPeople(naming),
    renames: [...naming.renames].map(([key, to]) => ({ from: spelt(key), to })),
  };
}

/**
 * Games that were a person's by their name alone go with them to a new one, by a rename that the
 * league can undo. The caller owns the transaction.
 */
export function carryTypedGames(database: Database, from: string, to: string): void {
  const naming = readNaming(database);
  const seats = plainSeats(database, naming).filter(({ name }) =>
    isSameName(currentName(name, naming.renames), from),
  );
  // If somebody who was removed had the name too, there is no telling whose they are.
  if (seats.length === 0 || seats.some(({ person }) => person !== null)) return;
  const leadsTo = currentName(to, naming.renames);
  if (isSameName(from, to) || !(isSameName(leadsTo, to) || isSameName(leadsTo, from))) return;
  for (const step of planRename({ from, to }, friendNames(database)).amendments)
    insertAnnotation(database, nextAnnotation(database, 'renamed', nameKey(step.from), step.to));
}
