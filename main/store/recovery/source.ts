// A file to take games from: a backup, a plain copy of a database, or what is left of either.
import {
  chmodSync,
  constants,
  copyFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  rmSync,
} from 'node:fs';
import { join } from 'node:path';
import type { Database } from 'better-sqlite3';
import type { ImportRefusal } from '../../../shared/storage.ts';
import { checkPages, checkSchema } from '../files/checks.ts';
import { tidyUp } from '../files/locked-files.ts';
import { readHistoryVersion, type HistoryVersion } from '../records/history-version.ts';
import { storedFormat } from '../migrations/index.ts';
import { openSqlite } from '../sqlite.ts';
import { errorCodeOf, refusalFor, Refused, unlessDamaged } from '../trouble.ts';
import type { Watcher } from '../watcher.ts';
import { firstBytes, forbidsWriting, HEADER_BYTES } from './pages.ts';
import { salvage } from './salvage.ts';

/** Zip, gzip, 7-Zip, RAR and xz. */
const ARCHIVES = /^(504b0304|1f8b08|377abcaf|52617221|fd377a58)/;

/** A workbook is a zip file too, but begins with one of its own parts. */
const WORKBOOK = /^PK.{28}(xl\/|_rels\/|docProps\/|\[Content_Types\]|mimetype)/s;
/** Our own first column, as any spreadsheet may have saved it again. */
const CSV = /^\W{0,4}game_id/;

/** Why SQLite cannot read a file as one of ours. */
export type Flaw = ImportRefusal | 'no-header';

function scratchFolder(folder: string): string {
  return join(folder, 'reading');
}

/** Also removes the copies that a crash left. Every source must be closed first. */
export function removeScratchCopies(folder: string): void {
  tidyUp(() => rmSync(scratchFolder(folder), { recursive: true, force: true }));
}

/** SQLite would leave files beside a database that has a log, or write the log into it. */
function scratchCopy(path: string, folder: string): string {
  mkdirSync(scratchFolder(folder), { recursive: true });
  const copy = join(mkdtempSync(join(scratchFolder(folder), 'copy-')), 'copy.sqlite');
  for (const suffix of ['', '-wal', '-journal'].filter((each) => existsSync(path + each))) {
    copyFileSync(path + suffix, copy + suffix, constants.COPYFILE_FICLONE);
    chmodSync(copy + suffix, 0o600);
  }
  return copy;
}

function flawInHeader(header: Buffer): Flaw | undefined {
  const text = header.toString('latin1');
  if (WORKBOOK.test(text)) return 'workbook-file';
  if (ARCHIVES.test(header.toString('hex'))) return 'zipped-backup';
  if (CSV.test(text.replaceAll('\0', ''))) return 'csv-file';
  if (!text.startsWith('SQLite format 3\0')) return 'no-header';
  return forbidsWriting(header) ? 'damaged-backup' : undefined;
}

/** Reading it changes nothing, in the file or beside it. */
export class Source {
  readonly path: string;
  /** A plain copy of a database keeps its latest changes in a second file, which this one lacks. */
  readonly lacksLog: boolean;
  readonly flaw: Flaw | undefined;
  /** The file as SQLite reads it, unless it has a flaw. */
  readonly direct: Database | undefined;
  readonly #watch: Watcher;
  #salvaged: Database | undefined;

  /** @param folder where a copy may be made */
  constructor(path: string, folder: string, watch: Watcher) {
    const header = firstBytes(path, HEADER_BYTES);
    const usesLog = header.readUInt8(19) === 2;
    const hasSideFile = ['-wal', '-journal'].some((suffix) => existsSync(path + suffix));
    this.path = path;
    this.lacksLog = usesLog && !hasSideFile;
    this.#watch = watch;
    this.flaw = flawInHeader(header);
    if (this.flaw) return;

    const database =
      usesLog || hasSideFile
        ? openSqlite(scratchCopy(path, folder))
        : openSqlite(path, { readonly: true, fileMustExist: true });
    try {
      this.flaw = flawInside(database, this.lacksLog);
      if (!this.flaw) this.direct = database;
    } finally {
      if (!this.direct) database.close();
    }
  }

  /** The ways to read it. Salvage is slow, and is done only if the caller goes on to it. */
  *readings(): Generator<Database> {
    if (this.direct) yield this.direct;
    yield (this.#salvaged ??= salvage(this.path, this.#watch));
  }

  /** The first answer that any reading gives without meeting damage. */
  ask<Value>(read: (database: Database) => Value): Value | undefined {
    for (const database of this.readings()) {
      const value = unlessDamaged(() => read(database));
      if (value !== undefined) return value;
    }
    return undefined;
  }

  get isFirstFormat(): boolean {
    if (this.direct) return storedFormat(this.direct) === 1;
    const checksummed = 'SELECT 1 FROM games WHERE checksum IS NOT NULL UNION SELECT 1 FROM mark';
    return this.ask((database) => database.prepare(checksummed).get()) === undefined;
  }

  get version(): HistoryVersion | undefined {
    return this.isFirstFormat ? undefined : this.ask(readHistoryVersion);
  }

  close(): void {
    this.direct?.close();
    this.#salvaged?.close();
  }
}

function flawInside(database: Database, lacksLog: boolean): Flaw | undefined {
  try {
    database.pragma('trusted_schema = OFF');
    database.pragma('cell_size_check = ON');
    // Held until it closes, so that what is checked here is what is read later.
    database.exec('BEGIN');
    const isBlank = database.prepare('SELECT 1 FROM sqlite_schema').get() === undefined;
    if (isBlank && lacksLog) return 'missing-log';
    checkSchema(database);
    // The rest of a game is vouched for by its checksum, where the format has one.
    checkPages(database, 'integrity_check(games)');
    if (storedFormat(database) === 1) checkPages(database, 'quick_check(actions)');
    return undefined;
  } catch (error) {
    if (refusalFor(error) === 'damaged')
      return errorCodeOf(error) === 'SQLITE_NOTADB' ? 'no-header' : 'damaged-backup';
    if (error instanceof Refused) return error.refusal as ImportRefusal;
    throw error;
  }
}
