// The backups that the app keeps by itself, in the background.
import type { Database } from 'better-sqlite3';
import { compareVersions, readHistoryVersion } from '../history-version.ts';
import type { Watcher } from '../watcher.ts';
import { currentBackupVersion, isDailyBackupDue } from './backup-list.ts';
import { backUpAutomatically, holdsAnything } from './backups.ts';
import { checkCurrentBackup, updateCurrentBackup } from './current-backup.ts';

/** Cheap enough for the main thread. */
export function isUpkeepDue(database: Database, folder: string): boolean {
  if (!holdsAnything(database)) return false;
  const isCurrent =
    compareVersions(currentBackupVersion(folder), readHistoryVersion(database)) === 0;
  return !isCurrent || isDailyBackupDue(folder, new Date());
}

/** Once a day this reads both the database and the current backup right through. */
export async function keepBackups(
  database: Database,
  folder: string,
  watch: Watcher,
): Promise<null> {
  await updateCurrentBackup(database, folder, watch);
  if (isDailyBackupDue(folder, new Date())) {
    await backUpAutomatically(database, folder, 'daily', watch);
    checkCurrentBackup(folder, watch);
    await updateCurrentBackup(database, folder, watch);
  }
  return null;
}
