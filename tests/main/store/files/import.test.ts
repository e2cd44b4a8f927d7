import {
  copyFileSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { connectToRecords } from '../../../../main/store/database.ts';
import { exportRounds } from '../../../../main/store/files/export.ts';
import { importBackup } from '../../../../main/store/files/import.ts';
import { migrate, MIGRATIONS } from '../../../../main/store/migrations/index.ts';
import { backupFolder, databasePath, datedBackups } from '../../../../main/store/paths.ts';
import { NEVER, saveAnswer } from '../../../../main/store/records/practice.ts';
import { storedChecksum, storedGame } from '../../../../main/store/records/game-rows.ts';
import { DERIVED_TABLES } from '../../../../main/store/derived/results.ts';
import { readSettings, saveSettings } from '../../../../main/store/records/settings.ts';
import { BACKUPS_KEPT, LARGEST_IMPORT_GIB } from '../../../../shared/storage.ts';
import { recordOf } from '../../../../shared/rules/game.ts';
import { CLASSIC } from '../../../../shared/rules/rules.ts';
import { DEFAULT_SETTINGS } from '../../../../shared/settings.ts';
import { atNoon } from '../../../shared/known-games.ts';
import { randomGame } from '../../../shared/random-games.ts';
import { madeOnce, storeMadeOnce } from '../made-once.ts';
import {
  backupOf,
  cancelAt,
  contents,
  copyOf,
  damageTable,
  edit,
  folderOf,
  overwrite,
  scratchFolder,
  expectSound,
  fillDisk,
  firstActions,
  recordsIn,
  refusalOf,
  someGames,
  storeOf,
  unwatched,
  withFile,
} from '../scratch.ts';
import { FIRST_PERSON } from '../../../../shared/household/people.ts';

const HERE = someGames('here', 3).map(recordOf);
const THERE = someGames('there', 20).map(recordOf);
const [ONE, OTHER] = ['one', 'other'].map((seed) =>
  recordOf(randomGame(seed, { mode: 'solo', rules: CLASSIC, help: 0 })),
);
const EXERCISES = ['9-tiles/score/511/8', '9-tiles/score/511/9'];

const report = (counts) => ({
  added: 0,
  advanced: 0,
  unchanged: 0,
  diverged: 0,
  replaced: 0,
  unreadable: 0,
  puzzleBoxes: 0,
  doubt: null,
  ...counts,
});
const backupWith = (games) => backupOf(storeOf(games).database);
const ourStore = storeMadeOnce(HERE);
const theirBackupFolder = madeOnce(async () => dirname(await backupWith(THERE)));
const theirBackup = async () => join(await theirBackupFolder(), 'backup.sqlite');
const importInto = ({ database, folder }, path, watch = unwatched) =>
  importBackup(database, folder, path, watch);

/** Imports twice, since the second time must change nothing. */
async function merge(here, there) {
  const store = storeOf(here);
  const path = await backupWith(there);
  const first = await importInto(store, path);
  const merged = contents(store.database);
  expect(await importInto(store, path)).toEqual(report({ unchanged: there.length }));
  expect(contents(store.database)).toEqual(merged);
  expectSound(store.database);
  return [first, recordsIn(store.database)];
}

test('two histories combine', async () => {
  expect(await merge(HERE, [HERE[1], ...THERE])).toEqual([
    report({ added: 20, unchanged: 1 }),
    [...HERE, ...THERE],
  ]);
});

test('the record that got further wins, whichever side has it', async () => {
  const [early, late] = [firstActions(ONE, 3), firstActions(ONE, 8)];
  expect(await merge([early], [ONE])).toEqual([report({ advanced: 1 }), [ONE]]);
  expect(await merge([early], [late])).toEqual([report({ advanced: 1 }), [late]]);
  expect(await merge([ONE], [early])).toEqual([report({ unchanged: 1 }), [ONE]]);
});

test('when a game went two ways, the one that got further stands, and the player is told', async () => {
  const givenUp = { ...ONE, actions: [...ONE.actions.slice(0, 3), atNoon({ kind: 'abandon' })] };
  expect(await merge([ONE], [givenUp])).toEqual([report({ diverged: 1 }), [ONE]]);
  expect(await merge([givenUp], [ONE])).toEqual([report({ replaced: 1 }), [ONE]]);
});

test('of two finished ways, the one played first stands, and is counted once', async () => {
  const later = {
    ...ONE,
    actions: ONE.actions.map((action) => ({ ...action, at: action.at + 1 })),
  };
  expect(await merge([ONE], [later])).toEqual([report({ diverged: 1 }), [ONE]]);
  expect(await merge([later], [ONE])).toEqual([report({ replaced: 1 }), [ONE]]);
});

test('two computers that swap backups each keep their games under way', async () => {
  const [ours, theirs] = [firstActions(ONE, 3), firstActions(OTHER, 4)];
  const both = await merge([ours], [theirs]);
  expect(both).toEqual([report({ added: 1 }), [ours, theirs]]);
  expect(await merge([theirs], both[1])).toEqual([
    report({ added: 1, unchanged: 1 }),
    [theirs, ours],
  ]);
});

test('practice travels, and settings stay local', async () => {
  const [here, there] = [storeOf(), storeOf()];
  saveSettings(here.database, { volume: 10 });
  saveAnswer(here.database, FIRST_PERSON, EXERCISES[0], 105, true);
  saveSettings(there.database, { volume: 90, theme: 'day' });
  saveAnswer(there.database, FIRST_PERSON, EXERCISES[0], 101, true);
  saveAnswer(there.database, FIRST_PERSON, EXERCISES[0], 103, false);
  saveAnswer(there.database, FIRST_PERSON, EXERCISES[1], 107, true);

  await importInto(here, await backupOf(there.database));
  expect(readSettings(here.database, FIRST_PERSON)).toEqual({ ...DEFAULT_SETTINGS, volume: 10 });
  expect(
    here.database.prepare('SELECT puzzle, right_day, wrong_day FROM practice').raw().all(),
  ).toEqual([
    [EXERCISES[0], 105, 103],
    [EXERCISES[1], 107, NEVER],
  ]);
});

test('a backup that a database browser has analysed is taken, and its file is never changed', async () => {
  const path = await theirBackup();
  withFile(path, (backup) => backup.exec('ANALYZE'));
  const bytes = readFileSync(path);
  const store = storeOf();
  await importInto(store, path);
  expect(contents(store.database, DERIVED_TABLES)).toEqual(
    contents(storeOf(THERE).database, DERIVED_TABLES),
  );
  expect(readFileSync(path).equals(bytes)).toBe(true);
});

test('an import is backed up first, and that never drops the backup being imported', async () => {
  const store = await ourStore();
  const path = await theirBackup();
  await importInto(store, path);
  const [first] = datedBackups(store.folder);
  expect(first.reason).toBe('before-import');
  const oldest = join(backupFolder(store.folder), 'before-import-2001-01-01T00-00-00-000Z.sqlite');
  renameSync(join(backupFolder(store.folder), first.name), oldest);

  for (let again = 0; again <= BACKUPS_KEPT['before-import']; again++)
    await importInto(store, oldest);
  expect(withFile(oldest, recordsIn)).toEqual(HERE);
});

test.each([
  ['checking', 0],
  ['backing-up', 0],
  ['importing', 0.9],
])('cancelling while %s changes nothing', async (stage, done) => {
  const store = await ourStore();
  const before = contents(store.database);
  const path = await theirBackup();
  expect(await refusalOf(() => importInto(store, path, cancelAt(stage, done)))).toBe('cancelled');
  expect(contents(store.database)).toEqual(before);
});

test('a disk that fills up part of the way through changes nothing', async () => {
  const store = await ourStore();
  const before = contents(store.database);
  const path = await theirBackup();
  fillDisk(store.database);
  expect(await refusalOf(() => importInto(store, path))).toBe('disk-full');
  expect(contents(store.database)).toEqual(before);
});

const LAST = `game = ${THERE.length}`;

async function expectRefusal(refusal, spoil) {
  const path = await theirBackup();
  withFile(path, (backup) => saveAnswer(backup, FIRST_PERSON, EXERCISES[0], 100, true));
  spoil(path);
  const store = await ourStore();
  const before = contents(store.database);
  expect(await refusalOf(() => importInto(store, path))).toBe(refusal);
  expect(contents(store.database)).toEqual(before);
}

test.each([
  ['a missing file', 'unreadable-file', rmSync],
  ['an empty file', 'empty-file', (path) => truncateSync(path, 0)],
  ['junk', 'not-a-backup', (path) => writeFileSync(path, 'round,score\n'.repeat(999))],
  ["another app's database", 'not-a-backup', edit('PRAGMA application_id = 0')],
  ['a view', 'altered-backup', edit('DROP TABLE practice; CREATE VIEW practice AS SELECT 1')],
  [
    'a trigger',
    'altered-backup',
    edit('CREATE TRIGGER t AFTER INSERT ON games BEGIN SELECT 1; END'),
  ],
  ['an added column', 'altered-backup', edit('ALTER TABLE games ADD COLUMN note TEXT')],
  ['a zip file', 'zipped-backup', (path) => overwrite(path, 0, Buffer.from('PK\x03\x04'))],
  ['a gzip file', 'zipped-backup', (path) => writeFileSync(path, gzipSync(readFileSync(path)))],
  ['a file cut short before any game', 'damaged-backup', (path) => truncateSync(path, 4096)],
  ['a file with no possible game', 'impossible-game', edit('UPDATE actions SET tiles = 511')],
])('refuses %s as %s, and changes nothing', (_, refusal, spoil) => expectRefusal(refusal, spoil));

test.each([
  ['rounds.csv', 'csv-file'],
  ['rounds.xlsx', 'workbook-file'],
])('the export %s gets advice of its own, under any name', async (name, refusal) => {
  const path = join(scratchFolder(), name);
  await exportRounds((await ourStore()).database, path, unwatched);
  await expectRefusal(refusal, (backup) => copyFileSync(path, backup));
});

async function importSpoilt(spoil) {
  const path = await theirBackup();
  spoil(path);
  const bytes = readFileSync(path);
  const store = storeOf();
  const result = await importInto(store, path);
  expect(readFileSync(path).equals(bytes)).toBe(true);
  expect(readdirSync(dirname(path))).toEqual(['backup.sqlite']);
  expectSound(store.database);
  return [result, recordsIn(store.database)];
}

test.each([
  ['an illegal Shut', `UPDATE actions SET tiles = 511 WHERE ${LAST}`],
  ['a seven on a die', `UPDATE actions SET first_die = 7 WHERE ${LAST}`],
  ['dice from another code', `UPDATE games SET dice = 'given', code = 'x' WHERE ${LAST}`],
  ['no seats', `DELETE FROM seats WHERE ${LAST}`],
  ['no roll', `DELETE FROM actions WHERE ${LAST}`],
])('a game with %s is counted and left, even with a checksum to match', async (_, change) => {
  const forge = (backup) => {
    const checksum = storedChecksum(storedGame(backup.exec(change), THERE.length));
    backup.exec(`UPDATE games SET checksum = ${checksum} WHERE ${LAST}`);
  };
  expect(await importSpoilt((path) => withFile(path, forge))).toEqual([
    report({ added: THERE.length - 1, unreadable: 1, doubt: 'damaged' }),
    THERE.slice(0, -1),
  ]);
});

test.each([
  ['its first page overwritten', (path) => overwrite(path, 0, Buffer.alloc(4096, 1)), 20],
  ['its format’s number changed', (path) => overwrite(path, 60, Buffer.of(7)), 20],
  ['a page of moves damaged', (path) => damageTable(path, 'actions', 3), 16],
  ['its end cut off', (path) => truncateSync(path, Math.round(statSync(path).size * 0.7)), 3],
])('takes every sound game of a file with %s, and counts the rest', async (_, spoil, fewest) => {
  const [{ added, unreadable }, records] = await importSpoilt(spoil);
  expect(added).toBeGreaterThanOrEqual(fewest);
  expect(added + unreadable).toBe(THERE.length);
  expect(records).toHaveLength(added);
  expect(THERE).toEqual(expect.arrayContaining(records));
});

test.each([
  ['exercise', "UPDATE practice SET puzzle = 'none'"],
  ['day', 'UPDATE practice SET right_day = 9223372036854775807'],
])('practice with a made-up %s is left behind', async (_, change) => {
  const source = (await ourStore()).database;
  saveAnswer(source, FIRST_PERSON, EXERCISES[0], 100, true);
  const path = await backupOf(source);
  edit(change)(path);
  const store = storeOf();
  expect(await importInto(store, path)).toEqual(report({ added: HERE.length }));
  expect(contents(store.database, ['practice'])).toEqual({ practice: '[]' });
});

test('a plain copy is read with its log, and nothing is left beside it or in the data folder', async () => {
  const copy = copyOf(storeOf(THERE).folder);
  const store = storeOf();
  const [theirs, ours] = [readdirSync(copy), readdirSync(store.folder)];
  expect(await importInto(store, databasePath(copy))).toEqual(report({ added: THERE.length }));
  expect([readdirSync(copy), readdirSync(store.folder)]).toEqual([theirs, ours]);
});

test('a plain copy without its log gives what it has, and says what it may lack', async () => {
  const folder = folderOf(THERE);
  expect(await importInto(storeOf(), databasePath(folder))).toEqual(
    report({ added: THERE.length, doubt: 'no-log' }),
  );
  expect(readdirSync(folder)).toEqual(['figures.sqlite', 'shut-the-box.sqlite']);

  const early = join(scratchFolder(), 'copy.sqlite');
  const firstRun = scratchFolder();
  const database = connectToRecords(firstRun, { fileMustExist: false });
  migrate(database, MIGRATIONS);
  copyFileSync(databasePath(firstRun), early);
  database.close();
  expect(await refusalOf(() => importInto(storeOf(), early))).toBe('missing-log');
});

test('the database is not imported into itself', async () => {
  const store = await ourStore();
  expect(await refusalOf(() => importInto(store, databasePath(store.folder)))).toBe('own-database');
});

// Elsewhere the file is sparse; on Windows it would really take the room.
test.skipIf(process.platform === 'win32')('refuses a file past the size limit', () =>
  expectRefusal('large-file', (path) => truncateSync(path, LARGEST_IMPORT_GIB * 2 ** 30 + 1)),
);
