// How far a copy of the player's history has got, so that copies are ranked with no help from a
// clock. It is the one row of the table `mark`.
import { crc32 } from 'node:zlib';
import type { Database } from 'better-sqlite3';
import { sql } from './statements.ts';
import { damaged } from './trouble.ts';

export interface HistoryVersion {
  /** How many times everything has been erased. */
  readonly erases: number;
  /** Rises with every change to a game, to practice or to what was heard. */
  readonly revision: number;
  readonly games: number;
}

export const FIRST_VERSION: HistoryVersion = { erases: 0, revision: 0, games: 0 };

function checksumOf({ erases, revision, games }: HistoryVersion): number {
  return crc32(`${erases} ${revision} ${games}`);
}

export function readHistoryVersion(database: Database): HistoryVersion {
  const row = sql<HistoryVersion & { checksum: number }>(
    database,
    'SELECT history AS erases, revision, games, checksum FROM mark',
  ).get();
  if (!row || row.checksum !== checksumOf(row))
    throw damaged('The version of the history is missing or altered');
  return { erases: row.erases, revision: row.revision, games: row.games };
}

export function writeHistoryVersion(database: Database, version: HistoryVersion): void {
  sql(
    database,
    'REPLACE INTO mark (rowid, history, revision, games, checksum) VALUES (1, ?, ?, ?, ?)',
  ).run(version.erases, version.revision, version.games, checksumOf(version));
}

/** Counts one change, inside its transaction. */
export function nextRevision(database: Database, gamesAdded = 0): number {
  const { erases, revision, games } = readHistoryVersion(database);
  writeHistoryVersion(database, { erases, revision: revision + 1, games: games + gamesAdded });
  return revision + 1;
}

/** Positive if `one` has got further. A copy without a version comes before every other. */
export function compareVersions(
  one: HistoryVersion | undefined,
  other: HistoryVersion | undefined,
): number {
  if (!one || !other) return Number(Boolean(one)) - Number(Boolean(other));
  return one.erases - other.erases || one.revision - other.revision;
}
