import { expect, onTestFinished, test } from 'vitest';
import { connect, createDatabase } from '../../../main/store/database.ts';
import {
  APPLICATION_ID,
  CURRENT_FORMAT,
  MIGRATIONS,
  storedFormat,
} from '../../../main/store/migrations/index.ts';
import { databasePath, datedBackups, figuresPath } from '../../../main/store/paths.ts';
import { upgrade } from '../../../main/store/upgrade.ts';
import {
  contents,
  edit,
  expectSound,
  folderOf,
  open,
  recordsIn,
  scratchFolder,
  someGames,
  storeOf,
  unwatched,
  withFile,
} from './scratch.ts';

const GAMES = someGames('database', 4);
async function upgraded(folder, migrations) {
  await upgrade(folder, unwatched, migrations);
  const database = connect(folder);
  onTestFinished(() => void database.close());
  return database;
}

const inFile = (folder) => withFile(databasePath(folder), contents);

test('a database is durable, checked and marked as ours, when new and when reopened', () => {
  const created = createDatabase(scratchFolder());
  onTestFinished(() => void created.close());
  for (const database of [created, open(folderOf([]))]) {
    const pragmas = {
      journal_mode: 'wal',
      synchronous: 2,
      fullfsync: 1,
      checkpoint_fullfsync: 1,
      foreign_keys: 1,
      secure_delete: 1,
      application_id: APPLICATION_ID,
      user_version: CURRENT_FORMAT,
    };
    for (const [name, value] of Object.entries(pragmas))
      expect(database.pragma(name, { simple: true }), name).toBe(value);
  }
});

test('every table is STRICT, and there are no views or triggers', () => {
  const { database } = storeOf();
  const tables = database.pragma('table_list').filter(({ name }) => !name.startsWith('sqlite_'));
  expect(new Set(tables.map(({ strict }) => strict))).toEqual(new Set([1]));
  const types = database
    .prepare('SELECT DISTINCT type FROM sqlite_schema ORDER BY 1')
    .pluck()
    .all();
  expect(types).toEqual(['index', 'table']);
});

test('an upgrade backs up the old format first, and counts the figures afresh', async () => {
  const folder = folderOf(GAMES);
  const before = inFile(folder);
  const later = [...MIGRATIONS, { sql: '' }];
  edit('DELETE FROM hand_results')(figuresPath(folder));
  const database = await upgraded(folder, later);
  expect(storedFormat(database)).toBe(later.length);
  expect(contents(database)).toEqual(before);
  expectSound(database);

  const backups = datedBackups(folder);
  expect(backups).toMatchObject([{ reason: 'before-upgrade' }]);
  const { path } = backups[0];
  expect(withFile(path, storedFormat)).toBe(CURRENT_FORMAT);
  expect(withFile(path, contents)).toEqual(before);
});

test('an empty database is upgraded without a backup', async () => {
  const folder = folderOf([]);
  await upgraded(folder, [...MIGRATIONS, { sql: '' }]);
  expect(datedBackups(folder)).toEqual([]);
});

test('a migration can make anew a table that others refer to', async () => {
  const sql = `
    CREATE TABLE new_games (game INTEGER PRIMARY KEY, id TEXT, mode TEXT, tiles INTEGER,
                            one_die TEXT, dice TEXT, code TEXT, format TEXT,
                            checksum INTEGER, scoring TEXT) STRICT;
    INSERT INTO new_games SELECT * FROM games;
    DROP TABLE games;
    ALTER TABLE new_games RENAME TO games`;
  const database = await upgraded(folderOf(GAMES), [...MIGRATIONS, { sql }]);
  expect(recordsIn(database)).toHaveLength(GAMES.length);
  expectSound(database);
});

test.each([
  ['fails', 'DELETE FROM nowhere', /no such table/],
  ['strands rows', 'DELETE FROM games', /belong to no game/],
])('an upgrade whose last step %s changes nothing', async (_, sql, message) => {
  const folder = folderOf(GAMES);
  const before = inFile(folder);
  const later = [...MIGRATIONS, { sql: 'DELETE FROM actions' }, { sql }];
  const error = await upgrade(folder, unwatched, later).catch((thrown) => thrown);
  expect(error.cause ?? error.message).toMatch(message);
  expect(inFile(folder)).toEqual(before);
  expect(withFile(databasePath(folder), storedFormat)).toBe(CURRENT_FORMAT);
});
