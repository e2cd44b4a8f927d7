import type { Database } from 'better-sqlite3';
import { HOUSE_FINISH } from '../../../shared/mats/finishes.ts';
import { emptyLog } from '../database.ts';
import { readHistoryVersion, writeHistoryVersion } from '../history-version.ts';
import { DERIVED_TABLES } from '../derived/results.ts';
import { saveSettings } from '../settings.ts';
import { withoutForeignKeys } from '../statements.ts';
import { backUpAutomatically } from './backups.ts';
import { remakeCurrentBackup } from './current-backup.ts';
import { ignoreStorageTrouble, tidyUp } from './locked-files.ts';
import { unwatched, type Watcher } from '../watcher.ts';

const ERASED_TABLES = [...DERIVED_TABLES, 'practice', 'heard', 'actions', 'seats', 'games'];

/** Erases all but the preferences, after a backup, and so begins a new history. */
export async function eraseAll(database: Database, folder: string, watch: Watcher): Promise<void> {
  await backUpAutomatically(database, folder, 'before-erase', watch);
  // Without foreign keys to check, SQLite drops a table's pages at once and not row by row.
  withoutForeignKeys(database, () => {
    for (const table of ERASED_TABLES) {
      watch('erasing', null);
      database.exec(`DELETE FROM ${table}`);
    }
    const { erases, revision } = readHistoryVersion(database);
    writeHistoryVersion(database, { erases: erases + 1, revision, games: 0 });
    // Another wood, baize or pair of dice goes with the beer mat that unlocked it.
    saveSettings(database, {
      finish: HOUSE_FINISH,
      atTable: null,
      challenges: [],
    });
  });
  // The games are gone either way. This hands their space back, and leaves none in the file.
  tidyUp(() => database.exec('VACUUM'));
  emptyLog(database);
  // From here on, a recovery knows that the other backups are of an erased history.
  await remakeCurrentBackup(database, folder, unwatched).catch(ignoreStorageTrouble);
}
