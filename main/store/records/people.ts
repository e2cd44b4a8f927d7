// Who is in the household, and whose each game is, as the amendments now stand.
import type { Database } from 'better-sqlite3';
import { endOfChain } from '../../../shared/lists.ts';
import {
  FIRST_PERSON,
  HOUSEHOLD,
  unnamedPerson,
  type Household,
  type Person,
  type PersonId,
} from '../../../shared/household/people.ts';
import { personOf, type GameHeader } from '../../../shared/rules/record.ts';
import { isErased } from './amendments.ts';
import { subjectsOf, valuesOf } from './annotations.ts';
import type { GameKey } from './game-rows.ts';
import { hasTable, sql } from '../statements.ts';

/** A person's id, or `HOUSEHOLD`. */
export type Owner = string;

/** Two computers' joins can merge into a circle. Its people are then one, with the first id in order. */
function personNow(database: Database, id: PersonId): PersonId {
  return endOfChain(id, (each) => valuesOf(database, 'joined', each)[0]);
}

/** Their own, and those of all who have been joined to them. */
export function idsOf(database: Database, person: PersonId): PersonId[] {
  const others = subjectsOf(database, 'joined').filter((id) => id !== person);
  return [person, ...others.filter((id) => personNow(database, id) === person)];
}

function ownerNow(database: Database, gameId: string, seated: PersonId | undefined): Owner {
  if (seated === undefined) return HOUSEHOLD;
  return personNow(database, valuesOf(database, 'given', gameId)[0] ?? seated);
}

export function ownerOf(database: Database, header: GameHeader): Owner {
  return ownerNow(database, header.id, personOf(header));
}

/** A person is shown their own games, and the household's. */
export function isShownTo(database: Database, person: PersonId, header: GameHeader): boolean {
  return [person, HOUSEHOLD].includes(ownerOf(database, header));
}

/** Whose beer mats a game counts for. With no person in any seat, a Friends game is the first person's. */
export function earnersOf(database: Database, header: GameHeader, owner: Owner): PersonId[] {
  if (owner !== HOUSEHOLD) return [owner];
  const seated = header.seats.flatMap((seat) => (seat.kind === 'friend' && seat.person) || []);
  const ids = seated.length > 0 ? seated : [FIRST_PERSON];
  return [...new Set(ids.map((id) => personNow(database, id)))];
}

/** From the records, so it has the games that are struck out too. */
export function everyGamesOwner(database: Database): { key: GameKey; id: string; owner: Owner }[] {
  const rows = sql<[GameKey, string, PersonId | null]>(
    database,
    `SELECT game, id, (SELECT coalesce(level, '${FIRST_PERSON}') FROM seats
                       WHERE game = games.game AND kind = 'owner') FROM games`,
  );
  return rows
    .raw()
    .all()
    .map(([key, id, seated]) => ({ key, id, owner: ownerNow(database, id, seated ?? undefined) }));
}

/** Those who have a row of their own, in a file of any format. */
export function recordedPeople(database: Database): PersonId[] {
  return hasTable(database, 'annotations') ? subjectsOf(database, 'person') : [];
}

export function readPerson(database: Database, id: PersonId): Person {
  const [details] = hasTable(database, 'annotations') ? valuesOf(database, 'person', id) : [];
  return { ...unnamedPerson(id), ...details };
}

/** Colours are given out in order, so this is much the order in which they were added. */
function inOrder(one: Person, other: Person): number {
  const isLater = ({ id }: Person): number => Number(id !== FIRST_PERSON);
  return isLater(one) - isLater(other) || one.colour - other.colour || (one.id < other.id ? -1 : 1);
}

export function readPeople(database: Database): Omit<Household, 'playing'> {
  const alone = { people: [readPerson(database, FIRST_PERSON)], joined: [] };
  if (!hasTable(database, 'annotations')) return alone;
  const all = [...new Set([FIRST_PERSON, ...recordedPeople(database)])]
    .filter((id) => !isErased(database, id))
    .map((id) => readPerson(database, id))
    .sort(inOrder)
    .map((person) => ({ person, into: personNow(database, person.id) }));
  const people = all.filter(({ person, into }) => person.id === into).map(({ person }) => person);
  // Two computers may each have removed the other's last.
  if (people.length === 0) return alone;
  return { people, joined: all.filter(({ person }) => !people.includes(person)) };
}
