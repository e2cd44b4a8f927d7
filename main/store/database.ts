import { existsSync, mkdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import type { Database, Options } from 'better-sqlite3';
import { attachFigures, createFigures } from './derived/cache.ts';
import { removeDatabase, tidyUp } from './files/locked-files.ts';
import { isOurs, isUnknownFormat, migrate, MIGRATIONS, storedFormat } from './migrations/index.ts';
import { isFromNewerRelease } from './migrations/schemas.ts';
import { databasePath, figuresPath, hasBackups, rescuedPath } from './paths.ts';
import { firstBytes, forbidsWriting, HEADER_BYTES } from './recovery/pages.ts';
import { openSqlite } from './sqlite.ts';
import { damaged, Refused } from './trouble.ts';

/** How long a connection waits for another's lock, unless it is told otherwise. */
export const PATIENT_MS = 1000;
/** An import can swell the write-ahead log to the size of the database; this shrinks it again. */
const LONGEST_LOG_BYTES = 8 * 2 ** 20;

function sizeOf(path: string): number | undefined {
  return statSync(path, { throwIfNoEntry: false })?.size;
}

export function withConnection<Value>(
  database: Database,
  use: (database: Database) => Value,
): Value {
  try {
    return use(database);
  } finally {
    database.close();
  }
}

/** Reads the database in whatever format it has, and writes nothing. */
export function peek<Value>(
  folder: string,
  read: (database: Database) => Value,
  timeout = PATIENT_MS,
): Value {
  const path = databasePath(folder);
  // A writable connection would fold a leftover log into the file as it closed.
  const readonly = existsSync(`${path}-wal`);
  return withConnection(openSqlite(path, { readonly, fileMustExist: true, timeout }), read);
}

function checkedFormat(database: Database): number {
  const format = isOurs(database) ? storedFormat(database) : 0;
  if (format > 0 && !isUnknownFormat(format)) return format;
  if (format > 0 && isFromNewerRelease(database)) throw new Refused('newer-database');
  if (database.prepare('SELECT 1 FROM sqlite_schema').get() === undefined) return 0;
  throw damaged('The database has lost its identity');
}

/** The format of the folder's database, or 0 if the player has never had one. */
export function formatOf(folder: string, timeout = PATIENT_MS): number {
  const path = databasePath(folder);
  const size = sizeOf(path);
  // SQLite takes an empty or missing file for a new database, and deletes the log beside it.
  if (!size && sizeOf(`${path}-wal`)) throw damaged('Only the log of the database is left');
  const format = size ? peek(folder, checkedFormat, timeout) : 0;
  if (existsSync(rescuedPath(folder))) throw damaged('A recovery was left unfinished');
  if (format === 0 && hasBackups(folder)) throw damaged('The database is gone, but has backups');
  return format;
}

/** Only while nothing has the file open: closing it drops all this process's locks on it. */
export function checkHeader(path: string): void {
  if (forbidsWriting(firstBytes(path, HEADER_BYTES)))
    throw damaged(`The header of ${path} forbids writing`);
}

/** What every connection that writes a history needs. */
export function configure(database: Database): void {
  database.pragma('synchronous = FULL');
  // On macOS, a plain fsync leaves the data in the drive's own cache.
  database.pragma('fullfsync = ON');
  database.pragma('checkpoint_fullfsync = ON');
  database.pragma('foreign_keys = ON');
  // Salvage reads every page, and must not find erased games in the free ones.
  database.pragma('secure_delete = ON');
}

/** For the end of long work. Otherwise the main thread's next save would have to empty the log. */
export function emptyLog(database: Database): void {
  tidyUp(() => database.pragma('wal_checkpoint(TRUNCATE)'));
}

/** Puts the latest saves in the database itself, so that they would outlive its log. */
export function foldLog(database: Database): void {
  tidyUp(() => database.pragma('main.wal_checkpoint(PASSIVE)'));
}

/** Connects to the folder's database as it is, without its figures. */
export function connectToRecords(folder: string, options?: Options): Database {
  const path = databasePath(folder);
  const database = openSqlite(path, { fileMustExist: true, timeout: PATIENT_MS, ...options });
  try {
    database.pragma('journal_mode = WAL');
    database.pragma(`journal_size_limit = ${LONGEST_LOG_BYTES}`);
    configure(database);
    return database;
  } catch (error) {
    database.close();
    throw error;
  }
}

function addFigures(database: Database, folder: string): void {
  attachFigures(database, figuresPath(folder));
  database.pragma(`figures.journal_size_limit = ${LONGEST_LOG_BYTES}`);
}

/** Throws away any figures that the folder has, and gives the connection those of an empty history. */
export function startFigures(database: Database, folder: string): void {
  removeDatabase(figuresPath(folder));
  writeFileSync(figuresPath(folder), '');
  addFigures(database, folder);
  createFigures(database);
}

/** Connects to the folder's database and its figures. */
export function connect(folder: string): Database {
  if (!existsSync(figuresPath(folder))) throw damaged('The figures are gone');
  const database = connectToRecords(folder);
  try {
    addFigures(database, folder);
    return database;
  } catch (error) {
    database.close();
    throw error;
  }
}

export function createDatabase(folder: string): Database {
  mkdirSync(folder, { recursive: true });
  let database: Database | undefined;
  try {
    database = connectToRecords(folder, { fileMustExist: false });
    migrate(database, MIGRATIONS);
    foldLog(database);
    startFigures(database, folder);
    return database;
  } catch (error) {
    database?.close();
    // A full disk leaves an empty file.
    if (sizeOf(databasePath(folder)) === 0) rmSync(databasePath(folder));
    throw error;
  }
}
