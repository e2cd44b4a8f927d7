// Figures live in a second file, which notes the version of the history that it has counted. The two
// commit one after the other, so a crash can leave it behind, and that note then shows it.
import { crc32 } from 'node:zlib';
import type { Database } from 'better-sqlite3';
import { sql } from '../statements.ts';
import { damaged } from '../trouble.ts';
import { FIGURES_SCHEMA } from './schema.ts';

const SCHEMA_CHECKSUM = crc32(FIGURES_SCHEMA);
const withFigures = new WeakSet<Database>();

export interface Counted {
  readonly revision: number;
  readonly stamp: number | null;
}

function noteOf({ revision, stamp }: Counted): [number, number | null, number] {
  return [revision, stamp, crc32(`${revision} ${stamp}`, SCHEMA_CHECKSUM)];
}

/** From then on, each change to the connection's records is counted in the same transaction. */
export function attachFigures(database: Database, path: string): void {
  database.prepare('ATTACH ? AS figures').run(path);
  // A power cut may then undo its latest commits, but cannot spoil it.
  database.pragma('figures.synchronous = NORMAL');
  withFigures.add(database);
}

/** A backup has none. */
export function hasFigures(database: Database): boolean {
  return withFigures.has(database);
}

/** Makes an attached file that is empty the figures of a history in which nothing has happened. */
export function createFigures(database: Database): void {
  database.pragma('figures.journal_mode = WAL');
  database.transaction(() => {
    database.exec(FIGURES_SCHEMA);
    database.prepare('INSERT INTO counted VALUES (?, ?, ?)').run(noteOf({ revision: 0, stamp: 0 }));
  })();
}

export function isCounted(database: Database, version: Counted): boolean {
  const note = 'SELECT 1 FROM counted WHERE revision = ? AND stamp = ? AND checksum = ?';
  return sql(database, note).get(noteOf(version)) !== undefined;
}

export function checkCounted(database: Database, version: Counted): void {
  if (!isCounted(database, version)) throw damaged('The figures are of another history');
}

export function noteCounted(database: Database, version: Counted): void {
  // Told the row, SQLite has no need to make a list of them first.
  const note = 'UPDATE counted SET revision = ?, stamp = ?, checksum = ? WHERE rowid = 1';
  sql(database, note).run(noteOf(version));
}
