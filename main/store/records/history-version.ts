// How far a copy of the player's history has got. It is the one row of the table `mark`. It puts
// copies in order, and spares comparing two that are the same; it never takes a game out.
import { crc32 } from 'node:zlib';
import type { Database } from 'better-sqlite3';
import { checkCounted, hasFigures, noteCounted } from '../derived/cache.ts';
import { sql } from '../statements.ts';
import { damaged } from '../trouble.ts';

export interface HistoryVersion {
  /** How many times everything has been erased. */
  readonly erases: number;
  /** Rises with every change to a record, but for the settings. */
  readonly revision: number;
  readonly games: number;
  /** A checksum of every change so far, in order. The third format has none. */
  readonly stamp: number | null;
}

export const FIRST_VERSION: HistoryVersion = { erases: 0, revision: 0, games: 0, stamp: 0 };

function checksumOf({ erases, revision, games, stamp }: HistoryVersion): number {
  return crc32(`${erases} ${revision} ${games}`, stamp ?? 0);
}

export function readHistoryVersion(database: Database): HistoryVersion {
  type Row = [erases: number, revision: number, games: number, checksum: number, stamp?: number];
  const row = sql<Row>(database, 'SELECT * FROM mark').raw().get();
  const version = row && { erases: row[0], revision: row[1], games: row[2], stamp: row[4] ?? null };
  const isStamp = version?.stamp === null || version?.stamp === Number(version?.stamp) >>> 0;
  if (!version || !isStamp || row[3] !== checksumOf(version))
    throw damaged('The version of the history is missing or altered');
  return version;
}

export function writeHistoryVersion(database: Database, version: HistoryVersion): void {
  sql(
    database,
    'REPLACE INTO mark (rowid, history, revision, games, checksum, stamp) VALUES (1, ?, ?, ?, ?, ?)',
  ).run(version.erases, version.revision, version.games, checksumOf(version), version.stamp);
  if (hasFigures(database)) noteCounted(database, version);
}

/** Counts one change, inside its transaction. `change` is whatever tells it from any other. */
export function noteChange(database: Database, change: string, gamesAdded = 0): void {
  const version = readHistoryVersion(database);
  if (hasFigures(database)) checkCounted(database, version);
  writeHistoryVersion(database, {
    erases: version.erases,
    revision: version.revision + 1,
    games: version.games + gamesAdded,
    stamp: crc32(change, version.stamp ?? 0),
  });
}

/** Positive if `one` has got further. A copy without a version comes before every other. */
export function compareVersions(
  one: HistoryVersion | undefined,
  other: HistoryVersion | undefined,
): number {
  if (!one || !other) return Number(Boolean(one)) - Number(Boolean(other));
  return one.erases - other.erases || one.revision - other.revision;
}

/** Whether two copies hold the same records. */
export function isSameVersion(one: HistoryVersion, other: HistoryVersion | undefined): boolean {
  return compareVersions(one, other) === 0 && one.stamp === other?.stamp;
}
