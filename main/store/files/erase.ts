import type { Database } from 'better-sqlite3';
import { HOUSE_FINISH } from '../../../shared/mats/finishes.ts';
import { setErased } from '../amendments.ts';
import { emptyLog } from '../database.ts';
import { DERIVED_TABLES } from '../derived/results.ts';
import { noteChange, readHistoryVersion, writeHistoryVersion } from '../history-version.ts';
import { saveSettings } from '../settings.ts';
import { sql, withoutForeignKeys } from '../statements.ts';
import { unwatched, type Watcher } from '../watcher.ts';
import { checkBackupsAreMerged } from './backup-list.ts';
import { backUpAutomatically } from './backups.ts';
import { remakeCurrentBackup } from './current-backup.ts';
import { ignoreStorageTrouble, tidyUp } from './locked-files.ts';

const ERASED_TABLES = [...DERIVED_TABLES, 'practice', 'heard', 'actions', 'seats', 'games'];
/** A challenge that was never rolled has only its annotation. */
const ERASED_IDS = `SELECT id FROM games
                    UNION SELECT subject FROM annotations WHERE kind NOT IN ('erased', 'renamed')`;

/** Erases all but the preferences and the games' ids, after a backup. */
export async function eraseAll(database: Database, folder: string, watch: Watcher): Promise<void> {
  // A game that only a backup holds would have no id here, and so would come back.
  checkBackupsAreMerged(database, folder);
  await backUpAutomatically(database, folder, 'before-erase', watch);
  // Without foreign keys to check, SQLite drops a table's pages at once and not row by row.
  withoutForeignKeys(database, () => {
    for (const id of sql<string>(database, ERASED_IDS).pluck().all()) setErased(database, id, true);
    database.exec("DELETE FROM annotations WHERE kind <> 'erased'");
    for (const table of ERASED_TABLES) {
      watch('erasing', null);
      database.exec(`DELETE FROM ${table}`);
    }
    noteChange(database, 'erase');
    const version = readHistoryVersion(database);
    writeHistoryVersion(database, { ...version, erases: version.erases + 1, games: 0 });
    // Another wood, baize or pair of dice goes with the beer mat that unlocked it.
    saveSettings(database, {
      finish: HOUSE_FINISH,
      atTable: null,
      unrolled: [],
    });
  });
  // The games are gone either way. This hands their space back, and leaves none in the files.
  tidyUp(() => database.exec('VACUUM; VACUUM figures'));
  emptyLog(database);
  // From here on, the erase outlives the database.
  await remakeCurrentBackup(database, folder, unwatched).catch(ignoreStorageTrouble);
}
