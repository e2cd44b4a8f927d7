// What the data folder holds, in the order of what is inside the files and not of the clock.
import { existsSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import type { Database } from 'better-sqlite3';
import { dayOf, momentOf } from '../../../shared/calendar.ts';
import type { BackupReason, Copy } from '../../../shared/storage.ts';
import { withConnection } from '../database.ts';
import { compareVersions, type HistoryVersion } from '../records/history-version.ts';
import { isFromNewerRelease } from '../migrations/schemas.ts';
import { accountsFor } from '../recovery/unmerged.ts';
import { currentBackupPath, damagedFiles, datedBackups, type DatedFile } from '../paths.ts';
import { openSqlite } from '../sqlite.ts';
import { damaged, refusalFor } from '../trouble.ts';
import { versionIn } from './checks.ts';

/** Enough for a worker to finish adding a game to the current backup. */
const BUSY_MS = 100;

export interface RankedBackup extends DatedFile<BackupReason> {
  readonly version: HistoryVersion | undefined;
}

/** Writable, so that SQLite can undo an update which a crash left half done. */
export function readBackup<Value>(
  path: string,
  read: (backup: Database) => Value,
): Value | undefined {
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
  return versionIn(backup)?.games ?? Number(count());
}

/** The dated backups, furthest first. Those of the first format have only their times to go by. */
export function rankedBackups(folder: string): RankedBackup[] {
  return datedBackups(folder)
    .map((file) => ({ ...file, version: readBackup(file.path, versionIn) }))
    .sort((one, other) => compareVersions(other.version, one.version));
}

export function currentBackupVersion(folder: string): HistoryVersion | undefined {
  return readBackup(currentBackupPath(folder), versionIn);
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

/** The two that would soonest show that an older file had been put back. */
export function latestBackups(folder: string): DatedFile[] {
  return [...currentBackup(folder), ...datedBackups(folder).slice(0, 1)];
}

/** Whether a backup can be read, and holds anything that the database has neither kept nor erased. */
export function holdsMore({ path }: DatedFile, database: Database): boolean {
  const compare = (backup: Database): boolean =>
    !isFromNewerRelease(backup) && !accountsFor(database, backup, versionIn(backup));
  return readBackup(path, compare) ?? false;
}

/** With no checksums, the first format could offer a changed byte as a new game, so it is left out. */
export function checkBackupsAreMerged(
  database: Database,
  folder: string,
  backups = [...currentBackup(folder), ...datedBackups(folder)],
): void {
  for (const backup of backups) {
    if (readBackup(backup.path, versionIn) && holdsMore(backup, database))
      throw damaged(`${backup.name} has what the database lacks`);
  }
}

export function describeCopies(folder: string): Copy[] {
  return everyCopy(folder).map(({ name, path, reason, at, offset }) => {
    // Opening a damaged file could change it.
    const games = reason === 'damaged' ? undefined : readBackup(path, gamesIn);
    return { name, reason, at, offset, games: games ?? null };
  });
}

export function isDailyBackupDue(folder: string, now: Date): boolean {
  const today = dayOf(momentOf(now));
  return !datedBackups(folder).some((file) => file.reason === 'daily' && dayOf(file) === today);
}
