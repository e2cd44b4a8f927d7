// Real databases in folders that last for one test, and ways to look inside them or break them.
import {
  closeSync,
  cpSync,
  existsSync,
  mkdtempSync,
  openSync,
  readFileSync,
  rmSync,
  statfsSync,
  writeFileSync,
  writeSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, onTestFinished } from 'vitest';
import { connect, createDatabase, formatOf } from '../../../main/store/database.ts';
import { attachFigures, hasFigures, isCounted } from '../../../main/store/derived/cache.ts';
import { recount } from '../../../main/store/derived/recount.ts';
import { backUpTo } from '../../../main/store/files/backups.ts';
import { saveGame } from '../../../main/store/records/games.ts';
import { readHistoryVersion } from '../../../main/store/records/history-version.ts';
import { everyGame, readGame } from '../../../main/store/records/game-rows.ts';
import { databasePath, figuresPath } from '../../../main/store/paths.ts';
import { PAGE_BYTES } from '../../../main/store/recovery/pages.ts';
import { DERIVED_TABLES, rebuildResults } from '../../../main/store/derived/results.ts';
import { refusalFor, Refused } from '../../../main/store/trouble.ts';
import { unwatched } from '../../../main/store/watcher.ts';
import { range } from '../../../shared/lists.ts';
import { unwrap } from '../../../shared/result.ts';
import { recordOf, replay } from '../../../shared/rules/game.ts';
import { CLASSIC } from '../../../shared/rules/rules.ts';
import { randomGame } from '../../shared/random-games.ts';

export const ALL_TIME = { mode: 'own', rules: CLASSIC, since: null, until: null };

export { unwatched };

/** A watcher that cancels once a stage has got this far. */
export function cancelAt(stage, done = 0) {
  return (now, fraction) => {
    if (now === stage && (fraction ?? 1) >= done) throw new Refused('cancelled');
  };
}

/** Every save waits for the disk, so Linux's disk in memory is taken where it has room. */
function quickestDisk() {
  const memory = '/dev/shm';
  if (process.platform !== 'linux' || !existsSync(memory)) return tmpdir();
  const { bavail, bsize } = statfsSync(memory);
  return bavail * bsize > 2 ** 30 ? memory : tmpdir();
}

/** The caller removes it. */
export const newFolder = () => mkdtempSync(join(quickestDisk(), 'shut-the-box-'));

export function scratchFolder() {
  const folder = newFolder();
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

let emptyFiles: Buffer[] | undefined;

/** Running the migrations takes longer than most tests do, so their result is copied. */
function writeEmptyDatabase(folder) {
  const paths = [databasePath(folder), figuresPath(folder)];
  if (emptyFiles) return paths.forEach((path, index) => writeFileSync(path, emptyFiles[index]));
  createDatabase(folder).close();
  emptyFiles = paths.map((path) => readFileSync(path));
}

export function open(folder) {
  if (formatOf(folder) === 0) writeEmptyDatabase(folder);
  const database = connect(folder);
  onTestFinished(() => void database.close());
  return database;
}

/** A kill between the two files' commits leaves the figures behind, which a start would see to. */
export function openAfterKill(folder) {
  const database = open(folder);
  if (isCounted(database, readHistoryVersion(database))) return database;
  database.close();
  recount(folder, unwatched);
  return open(folder);
}

/** Takes a game, or a bare record. */
export function save(database, game) {
  return saveGame(database, game.hands ? game : unwrap(replay(game)));
}

export function saveAll(database, games) {
  database.transaction(() => games.forEach((game) => unwrap(save(database, game))))();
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

export function copyOf(folder) {
  const copy = scratchFolder();
  // The shared-memory file holds no data, and Windows will not read one that is in use.
  cpSync(folder, copy, { recursive: true, filter: (path) => !path.endsWith('-shm') });
  return copy;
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

/** One in digits with a full table, and one of Knockout, both with rolls taken back. */
export function pubGames(seed) {
  const table = { mode: 'friends', dice: 'own' };
  const digits = { rules: { ...CLASSIC, scoring: 'digits' }, format: { kind: 'rounds', wins: 1 } };
  const knockout = {
    rules: { tiles: 9, oneDie: 'total-forced', scoring: 'sum' },
    format: { kind: 'knockout' },
  };
  return [
    { ...digits, seats: 8 },
    { ...knockout, seats: 3 },
  ].map((kind) =>
    range(1, 20)
      .values()
      .map((attempt) => randomGame(`${seed} ${kind.seats} ${attempt}`, { ...table, ...kind }))
      .find(({ actions }) => actions.some((action) => action.kind === 'take-back')),
  );
}

export function firstActions({ header, actions }, count) {
  return { header, actions: actions.slice(0, count) };
}

export function recordsIn(database) {
  return everyGame(database).map((key) => recordOf(readGame(database, key)));
}

export const byId = (records) =>
  records.toSorted((one, other) => (one.header.id < other.header.id ? -1 : 1));

export function withFile(path, use) {
  const database = new Sqlite(path, { fileMustExist: true });
  try {
    return use(database);
  } finally {
    database.close();
  }
}

/** Every row of the given tables, or of all the records, as text that is quick to compare. */
export function contents(database, tables?) {
  const names =
    tables ?? database.prepare("SELECT name FROM sqlite_schema WHERE type = 'table'").pluck().all();
  const rows = (name) => database.prepare(`SELECT * FROM ${name}`).raw().all();
  return Object.fromEntries(names.map((name) => [name, JSON.stringify(rows(name))]));
}

export function expectSound(database) {
  if (!hasFigures(database)) attachFigures(database, figuresPath(dirname(database.name)));
  expect(isCounted(database, readHistoryVersion(database))).toBe(true);
  expect(database.pragma('integrity_check', { simple: true })).toBe('ok');
  expect(database.pragma('foreign_key_check')).toEqual([]);
  expect(readHistoryVersion(database).games).toBe(everyGame(database).length);
  const derived = contents(database, DERIVED_TABLES);
  database.exec('BEGIN');
  expect(rebuildResults(database)).toEqual([]);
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

export function overwrite(path, position, bytes) {
  const file = openSync(path, 'r+');
  writeSync(file, bytes, 0, bytes.length, position);
  closeSync(file);
}

/** Overwrites a table's root page in a closed database, or else its nth leaf. */
export function damageTable(path, table, leaf?) {
  const page = withFile(path, (database) =>
    leaf === undefined
      ? database.prepare('SELECT rootpage FROM sqlite_schema WHERE name = ?').pluck().get(table)
      : database
          .prepare("SELECT pageno FROM dbstat WHERE name = ? AND pagetype = 'leaf'")
          .pluck()
          .all(table)
          .at(leaf),
  );
  overwrite(path, (page - 1) * PAGE_BYTES, Buffer.alloc(PAGE_BYTES, 0xab));
}

/** Gives the function that runs SQL on a closed file, as another program might. */
export const edit = (sql) => (path) => withFile(path, (database) => void database.exec(sql));

/** Makes this connection's writes fail with SQLITE_FULL as soon as the file has to grow. */
export function fillDisk(database) {
  database.exec('VACUUM');
  database.pragma(`max_page_count = ${database.pragma('page_count', { simple: true })}`);
}
