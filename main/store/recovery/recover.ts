// Recovery is a merge of everything readable. A file that SQLite can still use is mended in one
// transaction. Any other is replaced, once its successor is whole.
import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Database } from 'better-sqlite3';
import type { Recovery } from '../../../shared/storage.ts';
import { configure, connect, withConnection } from '../database.ts';
import { checkCurrentBackup, remakeCurrentBackup } from '../files/current-backup.ts';
import {
  ignoreStorageTrouble,
  moveFile,
  retryWhileLocked,
  setAside,
} from '../files/locked-files.ts';
import { WholeFile } from '../files/whole-file.ts';
import { heardRows, isSoundHeard } from '../heard.ts';
import { CURRENT_FORMAT, migrate, MIGRATIONS, storedFormat } from '../migrations/index.ts';
import { currentBackupPath, databasePath, newDatedName, rescuedPath } from '../paths.ts';
import { isSoundPractice, practiceRows } from '../practice.ts';
import { deleteRecord, storedGame, type GameKey } from '../game-rows.ts';
import { rebuildResults } from '../derived/results.ts';
import { openSqlite } from '../sqlite.ts';
import { sql, withoutForeignKeys } from '../statements.ts';
import { unlessDamaged } from '../trouble.ts';
import type { Watcher } from '../watcher.ts';
import { mergeAll } from './merge-all.ts';
import type { Source } from './source.ts';
import { RecoverySources } from './recovery-sources.ts';

function isUsable({ direct }: Source): boolean {
  if (!direct || storedFormat(direct) !== CURRENT_FORMAT) return false;
  return unlessDamaged(() => direct.pragma('integrity_check(1)', { simple: true })) === 'ok';
}

/** @returns the name of the file that now holds their rows */
function setGamesAside(database: Database, folder: string, keys: readonly GameKey[]): string {
  const name = newDatedName(folder, 'damaged', '-games.json');
  const file = new WholeFile(join(folder, name));
  try {
    writeFileSync(file.partial, JSON.stringify(keys.map((key) => storedGame(database, key))));
    file.finish();
  } finally {
    file.discard();
  }
  for (const key of keys) deleteRecord(database, key);
  return name;
}

function dropUnsoundRows(database: Database): void {
  for (const table of ['seats', 'actions'])
    database.exec(`DELETE FROM ${table} WHERE game NOT IN (SELECT game FROM games)`);
  for (const { puzzle } of practiceRows(database).filter((row) => !isSoundPractice(row)))
    sql(database, 'DELETE FROM practice WHERE puzzle = ?').run(puzzle);
  for (const { item } of heardRows(database).filter((row) => !isSoundHeard(row)))
    sql(database, 'DELETE FROM heard WHERE item = ?').run(item);
}

function mendInPlace(folder: string, sources: RecoverySources, watch: Watcher): Recovery {
  const recovery = withConnection(connect(folder), (database) =>
    withoutForeignKeys(database, () => {
      const unreadable = rebuildResults(database, watch);
      const keptAs = unreadable.length > 0 ? setGamesAside(database, folder, unreadable) : null;
      dropUnsoundRows(database);
      return mergeAll(database, sources, watch, { unreadable: unreadable.length, keptAs });
    }),
  );
  sources.close();
  retryWhileLocked(() => rmSync(rescuedPath(folder), { force: true }));
  return recovery;
}

function replace(folder: string, sources: RecoverySources, watch: Watcher): Recovery {
  const path = databasePath(folder);
  const name = newDatedName(folder, 'damaged');
  const whatIsLeft = ['', '-wal'].find((suffix) => existsSync(path + suffix));
  const keptAs = whatIsLeft === undefined ? null : name + whatIsLeft;
  const file = new WholeFile(rescuedPath(folder));
  try {
    const recovery = withConnection(openSqlite(file.partial), (database) => {
      configure(database);
      migrate(database, MIGRATIONS);
      return database.transaction(() => mergeAll(database, sources, watch, { keptAs }))();
    });
    sources.close();
    file.finish();
    setAside(path, join(folder, name));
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
export async function recover(folder: string, watch: Watcher): Promise<Recovery> {
  const sources = new RecoverySources(folder, watch);
  let recovery: Recovery;
  try {
    recovery = (isUsable(sources.live) ? mendInPlace : replace)(folder, sources, watch);
  } finally {
    sources.close();
  }
  // One that could not be opened may hold what no other file does.
  if (!sources.unopened.includes(currentBackupPath(folder)))
    await renewCurrentBackup(folder, watch).catch(ignoreStorageTrouble);
  return recovery;
}
