// What the app does for the player's files by itself, in the background.
import type { Database } from 'better-sqlite3';
import { checkFigures } from '../derived/check.ts';
import { isSameVersion, readHistoryVersion } from '../records/history-version.ts';
import { unwatched, type Watcher } from '../watcher.ts';
import {
  checkBackupsAreMerged,
  currentBackupVersion,
  isDailyBackupDue,
  rankedBackups,
} from './backup-list.ts';
import { addBackup, backUpAutomatically, holdsAnything, prune } from './backups.ts';
import { checkCurrentBackup, updateCurrentBackup } from './current-backup.ts';

/** Once for each start. It reads the records, the backups' lists and the figures, and changes nothing. */
export async function checkHistory(
  database: Database,
  folder: string,
  watch: Watcher,
): Promise<null> {
  await checkFigures(database, watch);
  database.transaction(() => checkBackupsAreMerged(database, folder))();
  return null;
}

/** Cheap enough for the main thread. */
export function isUpkeepDue(database: Database, folder: string): boolean {
  const version = readHistoryVersion(database);
  if (!holdsAnything(database) && version.erases === 0) return false;
  const isCurrent = isSameVersion(version, currentBackupVersion(folder));
  return !isCurrent || (holdsAnything(database) && isDailyBackupDue(folder, new Date()));
}

/** Once a day this reads the current backup right through. */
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

/**
 * An older copy of the folder, pasted over this one, would replace the database and its current
 * backup together. So the day's backup is made again, under a name that no older copy has.
 */
export async function backUpAtQuit(database: Database, folder: string): Promise<void> {
  await updateCurrentBackup(database, folder, unwatched);
  const own = readHistoryVersion(database);
  const isKept = rankedBackups(folder).some(({ version }) => isSameVersion(own, version));
  // Even after an erase, since its list of games must outlive such a paste too.
  if (own.revision > 0 && !isKept)
    prune(database, folder, await addBackup(database, folder, 'daily', unwatched));
}
