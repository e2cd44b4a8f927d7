// The Estuary Cup, counted from its ties. So it follows every merge, strike, gift and erase of them.
import type { Database } from 'better-sqlite3';
import {
  goesThrough,
  honoursOf,
  nextTie,
  type CupRecord,
  type TiePassed,
} from '../../../shared/cup/progress.ts';
import { tieFromKey } from '../../../shared/cup/ties.ts';
import type { PersonId } from '../../../shared/household/people.ts';
import type { Overview } from '../../../shared/statistics/figures.ts';
import { readPeople } from '../records/people.ts';
import { sql } from '../statements.ts';

interface TieRow extends Pick<TiePassed, 'total' | 'theirs' | 'day'> {
  readonly key: string;
  readonly helped: number;
}

/** Of several games of one tie, as two computers may have, the first to go through. */
function tiesPassed(database: Database, person: PersonId): TiePassed[] {
  const rows = sql<TieRow>(
    database,
    `SELECT games.mode AS key, points AS total, par AS theirs, helped, day
     FROM game_results INDEXED BY cup_ties CROSS JOIN games USING (game)
     WHERE owner = ? AND category = 'cup' AND status = 'finished' ORDER BY ended_at, id`,
  ).all(person);
  const passed = new Map<string, TiePassed>();
  for (const { key, helped, ...result } of rows) {
    const tie = tieFromKey(key);
    if (tie && !passed.has(key) && goesThrough(tie, { ...result, helped: helped === 1 }))
      passed.set(key, { ...tie, ...result });
  }
  return [...passed.values()];
}

export function cupStanding(database: Database, person: PersonId): Overview['cup'] {
  const passed = tiesPassed(database, person);
  return { next: nextTie(passed), isOnShelf: honoursOf(passed) !== undefined };
}

export function cupRecord(database: Database, playing: PersonId): CupRecord {
  const winners = readPeople(database).people.flatMap(({ id: person }) => {
    const honours = honoursOf(tiesPassed(database, person));
    return honours ? { person, ...honours } : [];
  });
  return {
    passed: tiesPassed(database, playing),
    winners: winners.sort((one, other) => one.day - other.day),
  };
}
