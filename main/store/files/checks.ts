// Whether a file is what it claims to be. It may be anything, from anyone.
import type { Database } from 'better-sqlite3';
import { annotationRows, isSoundAnnotation } from '../records/annotations.ts';
import { heardRows, isSoundHeard } from '../records/heard.ts';
import { readHistoryVersion, type HistoryVersion } from '../records/history-version.ts';
import { isOurs, storedFormat } from '../migrations/index.ts';
import { formatBySchema, isFromNewerRelease } from '../migrations/schemas.ts';
import { isSoundPractice, practiceRows } from '../records/practice.ts';
import {
  everyGame,
  gameFrom,
  hasChecksum,
  storedChecksum,
  storedGame,
} from '../records/game-rows.ts';
import { damaged, Refused } from '../trouble.ts';
import type { Watcher } from '../watcher.ts';

export function checkSchema(database: Database): void {
  if (!isOurs(database)) throw new Refused('not-a-backup');
  if (isFromNewerRelease(database)) throw new Refused('newer-backup');
  const format = formatBySchema(database);
  if (format === undefined) throw new Refused('altered-backup');
  if (format !== storedFormat(database)) throw new Refused('damaged-backup');
}

/** Runs one of SQLite's own checks, such as `quick_check(actions)`. */
export function checkPages(database: Database, check: string): void {
  const finding = String(database.pragma(check, { simple: true }));
  if (finding !== 'ok') throw damaged(finding);
}

/** The first format has none. */
export function versionIn(database: Database): HistoryVersion | undefined {
  return storedFormat(database) === 1 ? undefined : readHistoryVersion(database);
}

/**
 * Proves that an import would take everything in a database, by reading all of it.
 * @returns its number of games
 */
export function checkRestores(database: Database, watch: Watcher): number {
  try {
    checkSchema(database);
  } catch (cause) {
    throw cause instanceof Refused ? new Refused('damaged', { cause }) : cause;
  }
  watch('checking', null);
  checkPages(database, 'main.quick_check(1)');
  checkPages(database, 'integrity_check(games)');
  const keys = everyGame(database);
  keys.forEach((key, index) => {
    watch('checking', index / keys.length);
    const stored = storedGame(database, key);
    // A game was replayed before it got its checksum, so that alone vouches for it.
    const isSound =
      stored && hasChecksum(stored) ? stored.checksum === storedChecksum(stored) : gameFrom(stored);
    if (!isSound) throw damaged(`Game ${key} cannot be read`);
  });
  if ((versionIn(database)?.games ?? keys.length) !== keys.length)
    throw damaged('Games are missing');
  if (!practiceRows(database).every(isSoundPractice)) throw damaged('Practice cannot be read');
  if (!heardRows(database).every(isSoundHeard)) throw damaged('What was heard cannot be read');
  if (!annotationRows(database).every(isSoundAnnotation))
    throw damaged('An annotation cannot be read');
  return keys.length;
}
