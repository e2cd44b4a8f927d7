import { crc32 } from 'node:zlib';
import type { Database } from 'better-sqlite3';
import { insertAnnotation } from '../records/annotations.ts';
import {
  FIRST_VERSION,
  readHistoryVersion,
  writeHistoryVersion,
} from '../records/history-version.ts';
import { everyGame, storedChecksum, storedGame } from '../records/game-rows.ts';
import { upgradeSettings } from '../records/settings.ts';
import { sql, withoutForeignKeys } from '../statements.ts';
import { damaged } from '../trouble.ts';
import { unwatched, type Watcher } from '../watcher.ts';
import { firstFormat } from './001-first-format.ts';
import { thirdFormat } from './003-third-format.ts';
import { fourthFormat } from './004-fourth-format.ts';
import { giveLinesIds } from './line-ids.ts';
import { oldChallenges } from './old-challenges.ts';

export interface Migration {
  readonly sql: string;
  /** What SQL cannot do. It is today's code, so it runs once the schema is today's. */
  readonly convert?: (database: Database, watch: Watcher) => void;
}

/** This number was skipped: no release wrote such a file, and none reads one. */
const NEVER_RELEASED: Migration = { sql: '' };

/** Format n is the first n of these. */
export const MIGRATIONS: readonly Migration[] = [
  { sql: firstFormat },
  NEVER_RELEASED,
  { sql: thirdFormat, convert: addChecksums },
  {
    sql: fourthFormat,
    convert(database) {
      addStamp(database);
      giveLinesIds(database);
      for (const row of oldChallenges(database)) insertAnnotation(database, row);
      upgradeSettings(database);
    },
  },
];

export const CURRENT_FORMAT = MIGRATIONS.length;

/** A file that says it has such a format is refused, and left as it is. */
export function isUnknownFormat(format: number): boolean {
  return format > CURRENT_FORMAT || MIGRATIONS[format - 1] === NEVER_RELEASED;
}

/** "STBx" in ASCII. */
export const APPLICATION_ID = 0x53544278;

export function storedFormat(database: Database): number {
  return database.pragma('user_version', { simple: true }) as number;
}

export function isOurs(database: Database): boolean {
  return database.pragma('application_id', { simple: true }) === APPLICATION_ID;
}

function addChecksums(database: Database, watch: Watcher): void {
  const keys = everyGame(database);
  const update = sql(database, 'UPDATE games SET checksum = ? WHERE game = ?');
  keys.forEach((key, index) => {
    watch('upgrading', index / keys.length);
    const stored = storedGame(database, key);
    if (stored) update.run(storedChecksum(stored), key);
  });
  writeHistoryVersion(database, { ...FIRST_VERSION, games: keys.length });
}

function addStamp(database: Database): void {
  const checksums = sql<number>(database, 'SELECT checksum FROM games ORDER BY game').pluck().all();
  writeHistoryVersion(database, {
    ...readHistoryVersion(database),
    stamp: crc32(checksums.join()),
  });
}

/** Brings a database up to date in one transaction, versions included. */
export function migrate(
  database: Database,
  migrations: readonly Migration[],
  watch = unwatched,
  lastStep?: () => void,
): void {
  // The only way to change a column is to make its table anew, which foreign keys would forbid.
  withoutForeignKeys(database, () => {
    const pending = migrations.slice(storedFormat(database));
    for (const migration of pending) database.exec(migration.sql);
    for (const migration of pending) migration.convert?.(database, watch);
    lastStep?.();
    if (database.prepare('PRAGMA foreign_key_check').get() !== undefined)
      throw damaged('The migration left rows that belong to no game');
    database.pragma(`application_id = ${APPLICATION_ID}`);
    database.pragma(`user_version = ${migrations.length}`);
  });
}
