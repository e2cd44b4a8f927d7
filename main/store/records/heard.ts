import type { Database } from 'better-sqlite3';
import {
  isHeardItem,
  LAST_PLACE,
  withHeard,
  type HeardItem,
  type Hearings,
} from '../../../shared/heard.ts';
import type { PersonId } from '../../../shared/household/people.ts';
import { noteChange } from './history-version.ts';
import { idsOf } from './people.ts';
import { partsOfKey, personalKey } from './personal-keys.ts';
import { hasTable, sql } from '../statements.ts';

export interface HeardRow {
  readonly item: string;
  readonly place: number;
}

/** They are as the file has them, sound or not. */
export function heardRows(database: Database): HeardRow[] {
  const rows = 'SELECT item, place FROM heard';
  return hasTable(database, 'heard') ? sql<HeardRow>(database, rows).all() : [];
}

export function holdsHeard(database: Database, row: HeardRow): boolean {
  const asLate = 'SELECT 1 FROM heard WHERE item = :item AND place >= :place';
  return sql(database, asLate).get(row) !== undefined;
}

export function isSoundHeard({ item, place }: HeardRow): boolean {
  return (
    typeof item === 'string' &&
    isHeardItem(partsOfKey(item).key) &&
    Number.isInteger(place) &&
    place > 0 &&
    place <= LAST_PLACE
  );
}

/** Keeps the later place, so that rows merge in any order. */
export function mergeHeard(database: Database, row: HeardRow): void {
  const { changes } = sql(
    database,
    `INSERT INTO heard (item, place) VALUES (:item, :place)
     ON CONFLICT DO UPDATE SET place = :place WHERE :place > place`,
  ).run(row);
  if (changes > 0) noteChange(database, JSON.stringify(row));
}

export function readHeard(database: Database, person: PersonId): Hearings {
  const ids = idsOf(database, person);
  const places: Record<string, number> = {};
  for (const { item, place } of heardRows(database).filter(isSoundHeard)) {
    const { person: hearer, key } = partsOfKey(item);
    if (ids.includes(hearer)) places[key] = Math.max(place, places[key] ?? 0);
  }
  return places;
}

export function saveHeard(database: Database, person: PersonId, items: readonly HeardItem[]): void {
  database
    .transaction(() => {
      const places = withHeard(readHeard(database, person), items);
      for (const item of items)
        mergeHeard(database, { item: personalKey(person, item), place: places[item] ?? 1 });
    })
    .immediate();
}
