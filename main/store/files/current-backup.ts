// The backup that is kept up to date. It is written only what it lacks, and is never overwritten while
// it holds anything that the database does not account for.
import { existsSync, mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Database } from 'better-sqlite3';
import { annotationRows, insertAnnotation, isSoundAnnotation } from '../records/annotations.ts';
import { checkHeader, configure, PATIENT_MS, withConnection } from '../database.ts';
import { deleteRecord, findGame, writeRecord } from '../records/game-rows.ts';
import {
  isSameVersion,
  readHistoryVersion,
  writeHistoryVersion,
} from '../records/history-version.ts';
import { CURRENT_FORMAT, isUnknownFormat, storedFormat } from '../migrations/index.ts';
import { backupFolder, currentBackupPath, newDatedName } from '../paths.ts';
import { accountsFor } from '../recovery/unmerged.ts';
import { mergeOffers, offeredGames, offeredRows } from '../recovery/offers.ts';
import { saveSettings, storedSettings } from '../records/settings.ts';
import { openSqlite } from '../sqlite.ts';
import { damaged, unlessDamaged } from '../trouble.ts';
import { unwatched, type Watcher } from '../watcher.ts';
import { backUpTo, holdsAnything } from './backups.ts';
import { checkRestores } from './checks.ts';
import { setAside } from './locked-files.ts';

/** Past this, as after an import, the whole database is copied instead. */
export const MOST_GAMES_BEHIND = 200;
const EVERYTHING = { bringsBackErased: true, takesTheRest: true };

type CatchUp = 'done' | 'needs-remaking' | 'holds-more';

/** Undefined if it meets damage. */
function inBackup<Value>(folder: string, use: (backup: Database) => Value): Value | undefined {
  const path = currentBackupPath(folder);
  return unlessDamaged(() => {
    checkHeader(path);
    return withConnection(openSqlite(path, { fileMustExist: true, timeout: PATIENT_MS }), use);
  });
}

function setCurrentBackupAside(folder: string): void {
  const name = newDatedName(folder, 'damaged', '-backup.sqlite');
  setAside(currentBackupPath(folder), join(folder, name));
}

/** The database accounts for all that the backup has, so its rows simply replace them. */
function copyChanges(database: Database, backup: Database): void {
  const version = readHistoryVersion(database);
  if (isSameVersion(version, readHistoryVersion(backup))) return;
  for (const row of annotationRows(database).filter(isSoundAnnotation))
    insertAnnotation(backup, row);
  for (const offered of offeredGames(backup, database, true) ?? []) {
    if (offered.isSame()) continue;
    const game = offered.read();
    if (!game) throw damaged(`Game ${offered.id} cannot be read`);
    const key = findGame(backup, offered.id);
    if (key !== undefined) deleteRecord(backup, key);
    writeRecord(backup, game);
  }
  mergeOffers(offeredRows(backup, database, EVERYTHING));
  if (readHistoryVersion(backup).games !== version.games) throw damaged('Games are missing');
  writeHistoryVersion(backup, version);
}

function catchUp(database: Database, backup: Database): CatchUp {
  if (isUnknownFormat(storedFormat(backup))) throw damaged('Its format is unknown');
  const [own, version] = [readHistoryVersion(database), readHistoryVersion(backup)];
  if (!accountsFor(database, backup, version)) return 'holds-more';
  const isTooOld = storedFormat(backup) < CURRENT_FORMAT || version.erases !== own.erases;
  if (isTooOld || own.games - version.games > MOST_GAMES_BEHIND) return 'needs-remaking';
  configure(backup);
  backup
    .transaction(() => {
      copyChanges(database, backup);
      saveSettings(backup, storedSettings(database));
    })
    .immediate();
  return 'done';
}

/** @returns false if only a whole new copy will do */
export function catchUpCurrentBackup(database: Database, folder: string): boolean {
  if (!existsSync(currentBackupPath(folder)))
    return !holdsAnything(database) && readHistoryVersion(database).erases === 0;
  // In a transaction, so that the backup is of one moment.
  const outcome = database.transaction(() => {
    const attempt = inBackup(folder, (backup) => catchUp(database, backup));
    // The damage may have been the database's, and then the backup must stay.
    if (!attempt) checkRestores(database, unwatched);
    return attempt;
  })();
  if (outcome === 'holds-more') throw damaged('The current backup has what the database lacks');
  if (!outcome) setCurrentBackupAside(folder);
  return outcome === 'done';
}

export async function remakeCurrentBackup(
  database: Database,
  folder: string,
  watch: Watcher,
): Promise<void> {
  const path = currentBackupPath(folder);
  mkdirSync(backupFolder(folder), { recursive: true });
  // SQLite would play a stray journal back into the new file.
  if (!existsSync(path)) rmSync(`${path}-journal`, { force: true });
  await backUpTo(database, path, watch);
}

export async function updateCurrentBackup(
  database: Database,
  folder: string,
  watch: Watcher,
): Promise<void> {
  if (!catchUpCurrentBackup(database, folder)) await remakeCurrentBackup(database, folder, watch);
}

/** Catching up reads little of the file, so damage could otherwise lie in it until it was needed. */
export function checkCurrentBackup(folder: string, watch: Watcher): void {
  if (!existsSync(currentBackupPath(folder))) return;
  const games = inBackup(folder, (backup) => checkRestores(backup, watch));
  if (games === undefined) setCurrentBackupAside(folder);
}
