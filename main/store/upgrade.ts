import { connectToRecords, emptyLog } from './database.ts';
import { recount } from './derived/recount.ts';
import { addBackup, holdsAnything, prune } from './files/backups.ts';
import { tidyUp } from './files/locked-files.ts';
import { readHistoryVersion } from './records/history-version.ts';
import { migrate, MIGRATIONS } from './migrations/index.ts';
import { listOldErasures } from './migrations/old-erases.ts';
import type { Watcher } from './watcher.ts';

/** Brings the folder's database up to date, after a backup of it as it was. */
export async function upgrade(
  folder: string,
  watch: Watcher,
  migrations = MIGRATIONS,
): Promise<void> {
  const database = connectToRecords(folder);
  try {
    const backup =
      holdsAnything(database) && (await addBackup(database, folder, 'before-upgrade', watch));
    // In the migration's own transaction, since no later start would know to do it.
    const listErasures = (): void =>
      listOldErasures(database, readHistoryVersion(database).erases, folder);
    migrate(database, migrations, watch, listErasures);
    if (backup) prune(database, folder, backup);
    // Every backup would otherwise carry the pages of the tables that have gone.
    tidyUp(() => database.exec('VACUUM'));
    emptyLog(database);
  } finally {
    database.close();
  }
  recount(folder, watch);
}
