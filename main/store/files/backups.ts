import { mkdirSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Database } from 'better-sqlite3';
import { dayOf } from '../../../shared/calendar.ts';
import { BACKUPS_KEPT, type BackupReason } from '../../../shared/storage.ts';
import { withConnection } from '../database.ts';
import { heardRows } from '../records/heard.ts';
import { backupFolder, newDatedName } from '../paths.ts';
import { openSqlite } from '../sqlite.ts';
import { refusalFor, Refused } from '../trouble.ts';
import type { Watcher } from '../watcher.ts';
import { holdsMore, rankedBackups, type RankedBackup } from './backup-list.ts';
import { checkRestores } from './checks.ts';
import { tidyUp } from './locked-files.ts';
import { PARTIAL, WholeFile } from './whole-file.ts';
import { hasKeptAnnotations } from '../records/annotations.ts';

const PAGES_PER_STEP = 2000;

/** A copy carries any damage with it, and must not push a sound backup out. */
function verifyCopy(original: Database, path: string, watch: Watcher): number {
  try {
    return withConnection(openSqlite(path), (copy) => {
      // Out of WAL mode it is one file, which opens even from a read-only place.
      copy.pragma('journal_mode = DELETE');
      return checkRestores(copy, watch);
    });
  } catch (cause) {
    if (refusalFor(cause) !== 'damaged') throw cause;
    // A failing memory stick is no reason to recover a sound database.
    checkRestores(original, watch);
    throw new Refused('storage-failed', { cause });
  }
}

/**
 * The file gets its name only once it is known to restore.
 * @returns its number of games
 */
export async function backUpTo(database: Database, path: string, watch: Watcher): Promise<number> {
  const file = new WholeFile(path);
  // Reading in a transaction pins one snapshot. Otherwise each move saved would restart the copy.
  database.exec('BEGIN');
  try {
    database.prepare('SELECT 1 FROM sqlite_schema').get();
    await database.backup(file.partial, {
      progress: ({ totalPages, remainingPages }) => {
        watch('backing-up', 1 - remainingPages / totalPages);
        return PAGES_PER_STEP;
      },
    });
    watch('checking', null);
    const games = verifyCopy(database, file.partial, watch);
    file.finish();
    return games;
  } finally {
    if (database.inTransaction) database.exec('ROLLBACK');
    file.discard();
  }
}

function newBackupPath(folder: string, reason: BackupReason): string {
  const backups = backupFolder(folder);
  mkdirSync(backups, { recursive: true });
  // What a backup of this kind left behind when the app was killed.
  for (const name of readdirSync(backups)) {
    if (name.startsWith(reason) && name.includes(PARTIAL))
      tidyUp(() => rmSync(join(backups, name)));
  }
  return join(backups, newDatedName(backups, reason));
}

/** Those of its kind that had got least far, and any daily one that it renews. */
function displacedBy(made: RankedBackup, backups: readonly RankedBackup[]): RankedBackup[] {
  const others = backups.filter((backup) => backup.reason === made.reason && backup !== made);
  const isRenewed = (backup: RankedBackup): boolean =>
    made.reason === 'daily' &&
    dayOf(backup) === dayOf(made) &&
    backup.version?.erases === made.version?.erases;
  const surplus = others
    .filter((backup) => !isRenewed(backup))
    .slice(BACKUPS_KEPT[made.reason] - 1);
  return [...others.filter(isRenewed), ...surplus];
}

/** No backup gives way to one that lacks what it holds. The database must be of today's format. */
export function prune(database: Database, folder: string, justMade: string, inUse?: string): void {
  const backups = rankedBackups(folder);
  const made = backups.find(({ path }) => path === justMade);
  for (const backup of made ? displacedBy(made, backups) : []) {
    if (backup.path !== inUse && !holdsMore(backup, database))
      tidyUp(() => rmSync(backup.path, { force: true }));
  }
}

export function holdsAnything(database: Database): boolean {
  const played = database.prepare('SELECT 1 FROM games UNION ALL SELECT 1 FROM practice').get();
  return played !== undefined || heardRows(database).length > 0 || hasKeptAnnotations(database);
}

/** @returns the new file */
export async function addBackup(
  database: Database,
  folder: string,
  reason: BackupReason,
  watch: Watcher,
): Promise<string> {
  const path = newBackupPath(folder, reason);
  await backUpTo(database, path, watch);
  return path;
}

/** An empty database is not backed up: its copy would only push out a useful one. */
export async function backUpAutomatically(
  database: Database,
  folder: string,
  reason: BackupReason,
  watch: Watcher,
  inUse?: string,
): Promise<void> {
  if (holdsAnything(database))
    prune(database, folder, await addBackup(database, folder, reason, watch), inUse);
}
