// The main thread's connection. It never waits long for a lock, and it notices what SQLite does
// not: a database that has fallen behind its backups, figures of another history, or
// files deleted from under it.
import { mkdirSync, statSync } from 'node:fs';
import type { Database } from 'better-sqlite3';
import { checkHeader, connect, createDatabase, formatOf } from './database.ts';
import { checkCounted } from './derived/cache.ts';
import { checkBackupsAreMerged, latestBackups } from './files/backup-list.ts';
import { WholeFile } from './files/whole-file.ts';
import { readHistoryVersion } from './records/history-version.ts';
import { CURRENT_FORMAT } from './migrations/index.ts';
import { databasePath, figuresPath, liveFiles, rescuedPath } from './paths.ts';
import { damaged, refusalFor } from './trouble.ts';

/** About a frame. A write that meets another program's lock is tried again later. */
const BRIEF_LOCK_WAIT_MS = 10;
/** It stays open all evening, and would in the end fill the driver's own 16 MB. */
const CACHE_KIB = 512;

function identityOfFiles(folder: string): string {
  return liveFiles(folder)
    .map((path) => statSync(path, { bigint: true, throwIfNoEntry: false })?.ino)
    .join();
}

export class Connection {
  readonly #folder: string;
  #hasSoundHeaders = false;
  #open: { readonly database: Database; readonly identity: string } | undefined;

  constructor(folder: string) {
    this.#folder = folder;
  }

  get isOpen(): boolean {
    return this.#open !== undefined;
  }

  /** An open file outlives its name on Linux and macOS, and SQLite would write on into nothing. */
  get #hasLostFiles(): boolean {
    return this.#open !== undefined && this.#open.identity !== identityOfFiles(this.#folder);
  }

  /** The database, made if the player has never had one. Undefined if it must first be upgraded. */
  database(): Database | undefined {
    if (this.#hasLostFiles)
      throw damaged('The files of the open database were deleted or replaced');
    if (this.#open) return this.#open.database;

    const folder = this.#folder;
    const format = formatOf(folder, BRIEF_LOCK_WAIT_MS);
    if (!this.#hasSoundHeaders) [databasePath(folder), figuresPath(folder)].forEach(checkHeader);
    this.#hasSoundHeaders = true;
    if (format > 0 && format < CURRENT_FORMAT) return undefined;
    const database = format === 0 ? createDatabase(folder) : connect(folder);
    try {
      database.pragma(`busy_timeout = ${BRIEF_LOCK_WAIT_MS}`);
      for (const file of ['main', 'figures']) database.pragma(`${file}.cache_size = -${CACHE_KIB}`);
      checkBackupsAreMerged(database, folder, latestBackups(folder));
      checkCounted(database, readHistoryVersion(database));
    } catch (error) {
      database.close();
      throw error;
    }
    this.#open = { database, identity: identityOfFiles(folder) };
    return database;
  }

  /** Lets the next use start afresh, unless this connection is all that is left of the files. */
  reset(): void {
    if (!this.#hasLostFiles) this.#close();
  }

  /** Closes it, having first saved what only it can still read. If that fails, it stays open. */
  async release(): Promise<void> {
    if (this.#open && this.#hasLostFiles) await this.#rescue(this.#open.database);
    this.#close();
  }

  async #rescue(database: Database): Promise<void> {
    mkdirSync(this.#folder, { recursive: true });
    const file = new WholeFile(rescuedPath(this.#folder));
    try {
      await database.backup(file.partial);
      file.finish();
    } catch (error) {
      if (refusalFor(error) !== 'damaged') throw error;
    } finally {
      file.discard();
    }
  }

  #close(): void {
    this.#open?.database.close();
    this.#open = undefined;
  }
}
