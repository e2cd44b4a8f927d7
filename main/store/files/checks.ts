// Whether a file is what it claims to be. It may be anything, from anyone.
import type { Database } from 'better-sqlite3';
import { withConnection } from '../database.ts';
import { heardRows, isSoundHeard } from '../heard.ts';
import { readHistoryVersion, type HistoryVersion } from '../history-version.ts';
import { isOurs, isUnknownFormat, migrate, MIGRATIONS, storedFormat } from '../migrations/index.ts';
import { isSoundPractice, practiceRows } from '../practice.ts';
import { everyGame, gameFrom, hasChecksum, storedChecksum, storedGame } from '../game-rows.ts';
import { openSqlite } from '../sqlite.ts';
import { damaged, Refused } from '../trouble.ts';
import type { Watcher } from '../watcher.ts';

const expectedSchemas = new Map<number, string>();

/** ANALYZE's own tables are left out: a database browser may have added them. */
function schemaOf(database: Database): string {
  const objects = database
    .prepare(
      "SELECT type, name, sql FROM sqlite_schema WHERE NOT (type = 'table' AND name GLOB 'sqlite_stat[14]') ORDER BY name",
    )
    .raw();
  return JSON.stringify(objects.all());
}

function schemaOfFormat(format: number): string {
  const schema =
    expectedSchemas.get(format) ??
    withConnection(openSqlite(':memory:'), (model) => {
      migrate(
        model,
        MIGRATIONS.slice(0, format).map(({ sql }) => ({ sql })),
      );
      return schemaOf(model);
    });
  expectedSchemas.set(format, schema);
  return schema;
}

/** An exact match leaves no room for views, triggers, virtual tables or computed columns. */
export function checkSchema(database: Database): void {
  if (!isOurs(database)) throw new Refused('not-a-backup');
  const format = storedFormat(database);
  if (isUnknownFormat(format)) throw new Refused('newer-backup');
  if (format < 1 || schemaOf(database) !== schemaOfFormat(format))
    throw new Refused('altered-backup');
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
  checkPages(database, 'quick_check(1)');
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
  return keys.length;
}
