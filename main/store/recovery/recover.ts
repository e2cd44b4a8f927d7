// Recovery is a merge of everything readable into a new database, which takes the place of the old
// once it is whole. If only the figures are wrong, they are counted again and nothing is said.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Recovery } from '../../../shared/storage.ts';
import { checkHeader, configure, connect, formatOf, peek, withConnection } from '../database.ts';
import { recount, revisionCounted } from '../derived/recount.ts';
import { checkBackupsAreMerged } from '../files/backup-list.ts';
import { checkRestores } from '../files/checks.ts';
import { checkCurrentBackup, remakeCurrentBackup } from '../files/current-backup.ts';
import { ignoreStorageTrouble, moveFile, removeDatabase, setAside } from '../files/locked-files.ts';
import { WholeFile } from '../files/whole-file.ts';
import { readHistoryVersion } from '../records/history-version.ts';
import { CURRENT_FORMAT, migrate, MIGRATIONS } from '../migrations/index.ts';
import { listOldErasures } from '../migrations/old-erases.ts';
import { currentBackupPath, databasePath, newDatedName, rescuedPath } from '../paths.ts';
import { openSqlite } from '../sqlite.ts';
import { unlessDamaged } from '../trouble.ts';
import type { Watcher } from '../watcher.ts';
import { reportOn } from './report.ts';
import { mergeAll } from './merge-all.ts';
import { saveNotice } from './notice.ts';
import { RecoverySources } from './recovery-sources.ts';

/** @returns false if there is more to mend than the figures */
function mendFigures(folder: string, counted: number, watch: Watcher): boolean {
  if (formatOf(folder) !== CURRENT_FORMAT) return false;
  checkHeader(databasePath(folder));
  const isLatest = peek(folder, (database) => {
    checkRestores(database, watch);
    checkBackupsAreMerged(database, folder);
    return readHistoryVersion(database).revision >= counted;
  });
  if (isLatest) recount(folder, watch);
  return isLatest;
}

function replace(
  folder: string,
  sources: RecoverySources,
  counted: number,
  watch: Watcher,
): Recovery | null {
  const path = databasePath(folder);
  const name = newDatedName(folder, 'damaged');
  const whatIsLeft = ['', '-wal'].find((suffix) => existsSync(path + suffix));
  const keptAs = whatIsLeft === undefined ? null : name + whatIsLeft;
  const file = new WholeFile(rescuedPath(folder));
  try {
    const recovery = withConnection(openSqlite(file.partial), (database) => {
      configure(database);
      migrate(database, MIGRATIONS);
      return database.transaction(() => {
        const merges = mergeAll(database, sources, watch);
        listOldErasures(database, sources.erases, folder);
        const report = reportOn(database, sources, merges, { revisionCounted: counted, keptAs });
        saveNotice(database, report);
        return report;
      })();
    });
    sources.close();
    file.finish();
    if (recovery?.keptAs === keptAs) setAside(path, join(folder, name));
    else removeDatabase(path);
    moveFile(rescuedPath(folder), path);
    return recovery;
  } finally {
    file.discard();
  }
}

/** The current backup may be what was damaged, and in any case lacks what was salvaged. */
async function renewCurrentBackup(folder: string, watch: Watcher): Promise<void> {
  checkCurrentBackup(folder, watch);
  const database = connect(folder);
  try {
    await remakeCurrentBackup(database, folder, watch);
  } finally {
    database.close();
  }
}

/** Nothing else may have the database open. If this is stopped at any point, it can be run again. */
export async function recover(folder: string, watch: Watcher): Promise<Recovery | null> {
  const counted = revisionCounted(folder);
  if (unlessDamaged(() => mendFigures(folder, counted, watch))) return null;

  const sources = new RecoverySources(folder, watch);
  let recovery: Recovery | null;
  try {
    recovery = replace(folder, sources, counted, watch);
  } finally {
    sources.close();
  }
  recount(folder, watch);
  // One that could not be opened may hold what no other file does.
  if (!sources.unopened.includes(currentBackupPath(folder)))
    await renewCurrentBackup(folder, watch).catch(ignoreStorageTrouble);
  return recovery;
}
