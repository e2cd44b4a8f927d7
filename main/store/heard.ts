import type { Database } from 'better-sqlite3';
import {
  isHeardItem,
  LAST_PLACE,
  withHeard,
  type HeardItem,
  type Hearings,
} from '../../shared/heard.ts';
import { nextRevision } from './history-version.ts';
import { sql } from './statements.ts';

export interface HeardRow {
  readonly item: string;
  readonly place: number;
}

/** Those changed after a revision, or all. They are as the file has them, sound or not. */
export function heardRows(database: Database, since?: number): HeardRow[] {
  const rows = 'SELECT item, place FROM heard';
  if (since !== undefined) return sql<HeardRow>(database, `${rows} WHERE revision > ?`).all(since);
  // The first format has no such table.
  const isThere = sql(database, "SELECT 1 FROM sqlite_schema WHERE name = 'heard'").get();
  return isThere ? sql<HeardRow>(database, rows).all() : [];
}

export function isSoundHeard({ item, place }: HeardRow): boolean {
  return isHeardItem(item) && Number.isInteger(place) && place > 0 && place <= LAST_PLACE;
}

/** Keeps the later place, so that rows merge in any order. */
export function mergeHeard(database: Database, row: HeardRow): void {
  const { changes } = sql(
    database,
    `INSERT INTO heard (item, place) VALUES (:item, :place)
     ON CONFLICT DO UPDATE SET place = :place WHERE :place > place`,
  ).run(row);
  if (changes === 0) return;
  const update = 'UPDATE heard SET revision = ? WHERE item = ?';
  sql(database, update).run(nextRevision(database), row.item);
}

export function readHeard(database: Database): Hearings {
  const rows = heardRows(database).filter(isSoundHeard);
  return Object.fromEntries(rows.map(({ item, place }) => [item, place]));
}

export function saveHeard(database: Database, items: readonly HeardItem[]): void {
  database
    .transaction(() => {
      const places = withHeard(readHeard(database), items);
      for (const item of items) mergeHeard(database, { item, place: places[item] ?? 1 });
    })
    .immediate();
}
