import type { Database } from 'better-sqlite3';
import { DERIVED_TABLES } from '../results.ts';
import { saveSettings } from '../settings.ts';
import { withoutForeignKeys } from '../statements.ts';
import { refusalFor } from '../trouble.ts';
import { backUpAutomatically } from './backups.ts';
import type { Watcher } from './watcher.ts';

const ERASED_TABLES = [...DERIVED_TABLES, 'practice', 'actions', 'seats', 'games'];

/** Erases every game and all practice, after a backup. Preferences stay. */
export async function eraseAll(database: Database, folder: string, watch: Watcher): Promise<void> {
  await backUpAutomatically(database, folder, 'before-erase', watch);
  // Without foreign keys to check, SQLite drops a table's pages at once and not row by row.
  withoutForeignKeys(database, () => {
    for (const table of ERASED_TABLES) {
      watch('erasing', null);
      database.exec(`DELETE FROM ${table}`);
    }
    saveSettings(database, { atTable: null, challenge: null });
  });
  try {
    database.exec('VACUUM');
    database.pragma('wal_checkpoint(TRUNCATE)');
  } catch (error) {
    // The games are gone either way; this only hands their space back.
    if (!refusalFor(error)) throw error;
  }
}
