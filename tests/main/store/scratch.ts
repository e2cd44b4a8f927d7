// Real databases in folders that last for one test, and ways to look inside them or break them.
import { closeSync, mkdtempSync, openSync, rmSync, writeSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, onTestFinished } from 'vitest';
import { openDatabase } from '../../../main/store/database.ts';
import { backUpTo } from '../../../main/store/files/backups.ts';
import { saveGame } from '../../../main/store/games.ts';
import { everyGame, readGame } from '../../../main/store/records.ts';
import { DERIVED_TABLES, rebuildResults } from '../../../main/store/results.ts';
import { refusalFor, Refused } from '../../../main/store/trouble.ts';
import { range } from '../../../shared/lists.ts';
import { unwrap } from '../../../shared/result.ts';
import { recordOf } from '../../../shared/rules/game.ts';
import { CLASSIC } from '../../../shared/rules/rules.ts';
import { randomGame } from '../../shared/random-games.ts';

export const ALL_TIME = { mode: 'own', rules: CLASSIC, since: null };

export function unwatched() {}

/** A watcher that cancels once a stage has got this far. */
export function cancelAt(stage, done = 0) {
  return (now, fraction) => {
    if (now === stage && (fraction ?? 1) >= done) throw new Refused('cancelled');
  };
}

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'shut-the-box-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function open(folder, migrations?) {
  const database = openDatabase(folder, migrations);
  onTestFinished(() => void database.close());
  return database;
}

export function saveAll(database, games) {
  database.transaction(() => games.forEach((game) => unwrap(saveGame(database, game))))();
}

export function storeOf(games = []) {
  const folder = scratchFolder();
  const database = open(folder);
  saveAll(database, games);
  return { folder, database };
}

/** A profile's folder, with its database closed. */
export function folderOf(games) {
  const { folder, database } = storeOf(games);
  database.close();
  return folder;
}

export async function backupOf(database) {
  const path = join(scratchFolder(), 'backup.sqlite');
  await backUpTo(database, path, unwatched);
  return path;
}

/** Finished classic games of every mode, an hour apart. */
export function someGames(seed, count) {
  return range(1, count).map((number) =>
    randomGame(`${seed} ${number}`, { rules: CLASSIC, start: Date.UTC(2025, 0, 1, number) }),
  );
}

export function firstActions({ header, actions }, count) {
  return { header, actions: actions.slice(0, count) };
}

export function recordsIn(database) {
  return everyGame(database).map((key) => recordOf(readGame(database, key)));
}

export function withFile(path, use) {
  const database = new Sqlite(path, { fileMustExist: true });
  try {
    return use(database);
  } finally {
    database.close();
  }
}

/** Every row of the given tables, or of all of them, as text that is quick to compare. */
export function contents(database, tables?) {
  const names =
    tables ?? database.prepare("SELECT name FROM sqlite_schema WHERE type = 'table'").pluck().all();
  const rows = (name) => database.prepare(`SELECT * FROM ${name}`).raw().all();
  return Object.fromEntries(names.map((name) => [name, JSON.stringify(rows(name))]));
}

export function expectSound(database) {
  expect(database.pragma('integrity_check', { simple: true })).toBe('ok');
  expect(database.pragma('foreign_key_check')).toEqual([]);
  const derived = contents(database, DERIVED_TABLES);
  database.exec('BEGIN');
  rebuildResults(database);
  const rebuilt = contents(database, DERIVED_TABLES);
  database.exec('ROLLBACK');
  expect(derived).toEqual(rebuilt);
}

/** The name that the player would be given for a failure, or `none` if it succeeds. */
export async function refusalOf(attempt) {
  try {
    await attempt();
    return 'none';
  } catch (error) {
    return refusalFor(error) ?? error;
  }
}

/** Overwrites the first page of a table in a closed database. */
export function damageTable(path, table) {
  const [page, size] = withFile(path, (database) => [
    database.prepare('SELECT rootpage FROM sqlite_schema WHERE name = ?').pluck().get(table),
    database.pragma('page_size', { simple: true }),
  ]);
  const file = openSync(path, 'r+');
  writeSync(file, Buffer.alloc(size, 0xab), 0, size, (page - 1) * size);
  closeSync(file);
}

/** Makes this connection's writes fail with SQLITE_FULL as soon as the file has to grow. */
export function fillDisk(database) {
  database.pragma(`max_page_count = ${database.pragma('page_count', { simple: true })}`);
}
