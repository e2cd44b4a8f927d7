// What the data folder holds, in the order of what is inside the files and not of the clock.
import { existsSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import type { Database } from 'better-sqlite3';
import { dayOf, momentOf } from '../../../shared/calendar.ts';
import type { Copy } from '../../../shared/storage.ts';
import { withConnection } from '../database.ts';
import { compareMarks, type Mark } from '../mark.ts';
import { currentBackupPath, damagedFiles, datedBackups, type DatedFile } from '../paths.ts';
import { openSqlite } from '../sqlite.ts';
import { refusalFor } from '../trouble.ts';
import { markIn } from './checks.ts';

/** Enough for a worker to finish adding a game to the current backup. */
const BUSY_MS = 100;

export interface MarkedFile extends DatedFile {
  readonly mark: Mark | undefined;
}

/** Writable, so that SQLite can undo an update which a crash left half done. */
function lookInto<Value>(path: string, read: (backup: Database) => Value): Value | undefined {
  if (!existsSync(path)) return undefined;
  try {
    return withConnection(openSqlite(path, { fileMustExist: true, timeout: BUSY_MS }), read);
  } catch (error) {
    if (refusalFor(error)) return undefined;
    throw error;
  }
}

function gamesIn(backup: Database): number {
  const count = (): unknown => backup.prepare('SELECT count(*) FROM games').pluck().get();
  return markIn(backup)?.games ?? Number(count());
}

/** The dated backups, furthest first. Those of the first format have only their times to go by. */
export function rankedBackups(folder: string): MarkedFile[] {
  return datedBackups(folder)
    .map((file) => ({ ...file, mark: lookInto(file.path, markIn) }))
    .sort((one, other) => compareMarks(other.mark, one.mark));
}

export function currentBackupMark(folder: string): Mark | undefined {
  return lookInto(currentBackupPath(folder), markIn);
}

/** How far the history is known to have got. It reads a row or so, whatever the history's size. */
export function furthestBackupMark(folder: string): Mark | undefined {
  return currentBackupMark(folder) ?? rankedBackups(folder)[0]?.mark;
}

function currentBackup(folder: string): DatedFile[] {
  const path = currentBackupPath(folder);
  const file = statSync(path, { throwIfNoEntry: false });
  return file ? [{ name: basename(path), path, reason: 'current', ...momentOf(file.mtime) }] : [];
}

/** Everything that games can be restored from, the most promising first. */
export function everyCopy(folder: string): DatedFile[] {
  return [...currentBackup(folder), ...rankedBackups(folder), ...damagedFiles(folder)];
}

export function describeCopies(folder: string): Copy[] {
  return everyCopy(folder).map(({ name, path, reason, at, offset }) => {
    // Opening a damaged file could change it.
    const games = reason === 'damaged' ? undefined : lookInto(path, gamesIn);
    return { name, reason, at, offset, games: games ?? null };
  });
}

export function isDailyBackupDue(folder: string, now: Date): boolean {
  const today = dayOf(momentOf(now));
  return !datedBackups(folder).some((file) => file.reason === 'daily' && dayOf(file) === today);
}
