// The backup that is kept up to date. It takes only what has changed since its own version, so the
// cost does not grow with the history.
import { existsSync, mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Database } from 'better-sqlite3';
import type { Game } from '../../../shared/rules/game.ts';
import { configure, PATIENT_MS, withConnection } from '../database.ts';
import { mergeGame } from '../games.ts';
import { heardRows, mergeHeard, type HeardRow } from '../heard.ts';
import {
  compareVersions,
  readHistoryVersion,
  writeHistoryVersion,
  type HistoryVersion,
} from '../history-version.ts';
import { CURRENT_FORMAT, isUnknownFormat, storedFormat } from '../migrations/index.ts';
import { backupFolder, currentBackupPath, newDatedName } from '../paths.ts';
import { mergePractice, practiceRows, type PracticeRow } from '../practice.ts';
import { findGame, readGame, type GameKey } from '../game-rows.ts';
import { saveSettings, storedSettings } from '../settings.ts';
import { openSqlite } from '../sqlite.ts';
import { sql } from '../statements.ts';
import { damaged, unlessDamaged } from '../trouble.ts';
import type { Watcher } from '../watcher.ts';
import { backUpTo, holdsAnything } from './backups.ts';
import { checkRestores } from './checks.ts';
import { setAside } from './locked-files.ts';

/** Past this, as after an import, the whole database is copied instead. */
export const MOST_GAMES_BEHIND = 200;
const LACKS_GAMES = 'The current backup has games that the database lacks';

interface Changes {
  readonly version: HistoryVersion;
  readonly games: readonly Game[];
  readonly practice: readonly PracticeRow[];
  readonly heard: readonly HeardRow[];
  readonly settings: Readonly<Record<string, unknown>>;
}

/** Undefined if the backup turns out to be damaged. */
function inBackup<Value>(folder: string, use: (backup: Database) => Value): Value | undefined {
  const options = { fileMustExist: true, timeout: PATIENT_MS };
  return unlessDamaged(() => withConnection(openSqlite(currentBackupPath(folder), options), use));
}

function soundLastId(backup: Database): string | undefined {
  const key = sql<GameKey | null>(backup, 'SELECT max(game) FROM games').pluck().get();
  return key ? readGame(backup, key).header.id : undefined;
}

function setCurrentBackupAside(folder: string): void {
  const name = newDatedName(folder, 'damaged', '-backup.sqlite');
  setAside(currentBackupPath(folder), join(folder, name));
}

/** Undefined if they are too many, or the backup is of an erased history. */
function changesSince(
  database: Database,
  held: HistoryVersion,
  lastId?: string,
): Changes | undefined {
  const version = readHistoryVersion(database);
  if (compareVersions(held, version) > 0)
    throw damaged('The current backup is ahead of the database');
  if (held.erases !== version.erases) return undefined;
  // As when another computer's database has been copied over this one.
  if (lastId !== undefined && findGame(database, lastId) === undefined) throw damaged(LACKS_GAMES);
  const keys = sql<GameKey>(database, 'SELECT game FROM games WHERE revision > ? LIMIT ?')
    .pluck()
    .all(held.revision, MOST_GAMES_BEHIND + 1);
  if (keys.length > MOST_GAMES_BEHIND) return undefined;
  return {
    version,
    games: keys.map((key) => readGame(database, key)),
    practice: practiceRows(database, held.revision),
    heard: heardRows(database, held.revision),
    settings: storedSettings(database),
  };
}

/** @returns how many more games the backup then has than the database: none, if all is well */
function apply(backup: Database, { version, games, practice, heard, settings }: Changes): number {
  configure(backup);
  return backup
    .transaction(() => {
      for (const game of games) mergeGame(backup, game);
      for (const row of practice) mergePractice(backup, row);
      for (const row of heard) mergeHeard(backup, row);
      saveSettings(backup, settings);
      const surplus = readHistoryVersion(backup).games - version.games;
      if (surplus === 0) writeHistoryVersion(backup, version);
      return surplus;
    })
    .immediate();
}

/** @returns false if only a whole new copy will do */
export function catchUpCurrentBackup(database: Database, folder: string): boolean {
  if (!existsSync(currentBackupPath(folder)))
    return !holdsAnything(database) && readHistoryVersion(database).erases === 0;
  const held = inBackup(folder, (backup) => ({
    version: readHistoryVersion(backup),
    format: storedFormat(backup),
    lastId: soundLastId(backup),
  }));
  if (held && !isUnknownFormat(held.format)) {
    const changes = database.transaction(changesSince)(database, held.version, held.lastId);
    if (!changes || held.format < CURRENT_FORMAT) return false;
    const surplus = inBackup(folder, (backup) => apply(backup, changes));
    if (surplus !== undefined && surplus > 0) throw damaged(LACKS_GAMES);
    if (surplus !== undefined) return surplus === 0;
  }
  setCurrentBackupAside(folder);
  return false;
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
