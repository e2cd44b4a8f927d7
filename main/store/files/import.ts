// Merges a file's records into ours: every sound one, or none. Its erasures stay behind, so an import
// never takes a game away.
import { accessSync, constants, statSync, type BigIntStats } from 'node:fs';
import type { Database } from 'better-sqlite3';
import { LARGEST_IMPORT_GIB, type ImportReport } from '../../../shared/storage.ts';
import { emptyLog } from '../database.ts';
import { countingTogether } from '../derived/results.ts';
import { databasePath, figuresPath } from '../paths.ts';
import { everyGame } from '../records/game-rows.ts';
import { admitOwners } from '../records/people-changes.ts';
import { watchPuzzleBoxes } from '../records/puzzle-boxes.ts';
import { mergeSource } from '../recovery/merge.ts';
import { removeScratchCopies, Source } from '../recovery/source.ts';
import { withoutForeignKeys } from '../statements.ts';
import { Refused } from '../trouble.ts';
import type { Watcher } from '../watcher.ts';
import { backUpAutomatically } from './backups.ts';
import { isSameFile } from './own-files.ts';

function readableFile(path: string): BigIntStats {
  try {
    accessSync(path, constants.R_OK);
    return statSync(path, { bigint: true });
  } catch (cause) {
    throw new Refused('unreadable-file', { cause });
  }
}

function checkFile(path: string, folder: string): void {
  const file = readableFile(path);
  if (!file.isFile()) throw new Refused('not-a-backup');
  if (file.size === 0n) throw new Refused('empty-file');
  if (file.size > LARGEST_IMPORT_GIB * 2 ** 30) throw new Refused('large-file');
  const inUse = [databasePath(folder), figuresPath(folder)].flatMap((own) => [
    own,
    `${own}-wal`,
    `${own}-shm`,
  ]);
  if (inUse.some((own) => isSameFile(path, own))) throw new Refused('own-database');
}

/** Damage is salvaged, if any game is left. A file that is whole but not one of ours is not. */
function checkWorthReading(source: Source): void {
  const { flaw } = source;
  if (!flaw) return;
  const isDamaged = flaw === 'damaged-backup' || flaw === 'no-header';
  if (isDamaged && source.ask(everyGame)?.length) return;
  throw new Refused(flaw === 'no-header' ? 'not-a-backup' : flaw);
}

function importGames(database: Database, source: Source, watch: Watcher): ImportReport {
  const changedBoxes = watchPuzzleBoxes(database);
  const { added, advanced, unchanged, kept, replaced, held, read, wasDamaged } = mergeSource(
    database,
    source,
    { bringsBackErased: true, takesTheRest: true },
    watch,
  );
  if (wasDamaged && read === 0)
    throw new Refused(source.flaw ? 'damaged-backup' : 'impossible-game');
  admitOwners(database);
  const lackOfLog = source.lacksLog ? 'no-log' : null;
  return {
    added,
    advanced,
    unchanged,
    diverged: kept,
    replaced,
    unreadable: held - read,
    puzzleBoxes: changedBoxes(),
    doubt: wasDamaged ? 'damaged' : lackOfLog,
  };
}

export async function importBackup(
  database: Database,
  folder: string,
  path: string,
  watch: Watcher,
): Promise<ImportReport> {
  watch('checking', null);
  checkFile(path, folder);
  let source: Source | undefined;
  try {
    source = new Source(path, folder, watch);
    checkWorthReading(source);
    await backUpAutomatically(database, folder, 'before-import', watch, path);
    // Each game's rows go in together, so checking every row's key would only take time.
    const opened = source;
    const report = withoutForeignKeys(database, () =>
      countingTogether(database, () => importGames(database, opened, watch)),
    );
    emptyLog(database);
    return report;
  } finally {
    source?.close();
    removeScratchCopies(folder);
  }
}
