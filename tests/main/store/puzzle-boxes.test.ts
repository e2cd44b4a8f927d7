import { rmSync } from 'node:fs';
import { expect, test } from 'vitest';
import { DERIVED_TABLES } from '../../../main/store/derived/results.ts';
import { wall } from '../../../main/store/figures/mats.ts';
import { erase } from '../../../main/store/files/erase.ts';
import { importBackup } from '../../../main/store/files/import.ts';
import { joinPeople, savePerson } from '../../../main/store/records/people-changes.ts';
import { databasePath } from '../../../main/store/paths.ts';
import { readPuzzleBoxes, savePuzzleBox } from '../../../main/store/records/puzzle-boxes.ts';
import { accountsFor } from '../../../main/store/recovery/unmerged.ts';
import { boxKey, joinProgress, medalOf } from '../../../shared/daily-puzzle/progress.ts';
import { dailyPuzzle } from '../../../shared/daily-puzzle/standing.ts';
import { FIRST_PERSON, PERSON_ID_BYTES, unnamedPerson } from '../../../shared/household/people.ts';
import { ok, unwrap } from '../../../shared/result.ts';
import { NEW_YEAR } from '../../shared/daily-puzzle/checks.ts';
import { finished, hinted, wanderings, wrongly } from '../../shared/daily-puzzle/players.ts';
import { launch } from '../launch.ts';
import {
  backupOf,
  contents,
  expectSound,
  folderOf,
  open,
  overwrite,
  someGames,
  storeOf,
  unwatched,
} from './scratch.ts';

const PUZZLE = dailyPuzzle(NEW_YEAR);
const GOLD = finished(PUZZLE, 1);
const BEGUN = hinted(PUZZLE, 2);
const ADA = { ...unnamedPerson('ad'.repeat(PERSON_ID_BYTES)), name: 'Ada' };

function storeWith(...accounts) {
  const store = storeOf();
  for (const progress of accounts) savePuzzleBox(store.database, FIRST_PERSON, progress);
  return store;
}

const rowsIn = (database) => contents(database, ['annotations']);
const medalsIn = (database, person = FIRST_PERSON) =>
  readPuzzleBoxes(database, person).map(medalOf);

test('a box has one row, however long it is played', () => {
  const accounts = wanderings('one row', PUZZLE, 12);
  const { database } = storeWith(...accounts);
  expect(database.prepare('SELECT subject FROM annotations').pluck().all()).toEqual([boxKey(GOLD)]);
  expect(readPuzzleBoxes(database, FIRST_PERSON)).toEqual([accounts.reduce(joinProgress)]);
});

test('a silver that is altered on the disk is damage, and not a gold', () => {
  const { database } = storeWith(BEGUN, finished(PUZZLE, 2));
  database.exec(`UPDATE annotations SET value = replace(value, 'true', 'false')`);
  expect(() => medalsIn(database)).toThrow('damaged');
});

test('three computers merge to the same rows in any order, and a wrong move on one is no gold', async () => {
  const computers = [
    [GOLD],
    [wrongly(PUZZLE, 1), BEGUN],
    [finished(PUZZLE, 2), finished(PUZZLE, 3)],
  ];
  const backups = await Promise.all(computers.map((each) => backupOf(storeWith(...each).database)));
  const expected = rowsIn(storeWith(...computers.flat()).database);
  for (const order of ['012', '021', '102', '120', '201', '2101']) {
    const { folder, database } = storeOf();
    for (const computer of order)
      await importBackup(database, folder, backups[computer], unwatched);
    expect(rowsIn(database), order).toEqual(expected);
    expect(medalsIn(database)).toEqual(['silver', 'silver', 'gold']);
    expectSound(database);
  }
});

test('an import counts the boxes that it adds or takes further, and no others', async () => {
  const { folder, database } = storeWith(GOLD, BEGUN);
  const backup = await backupOf(storeWith(GOLD, finished(PUZZLE, 2), finished(PUZZLE, 3)).database);
  const report = () => importBackup(database, folder, backup, unwatched);
  expect(await report()).toMatchObject({ added: 0, puzzleBoxes: 2 });
  expect(await report()).toMatchObject({ added: 0, puzzleBoxes: 0 });
});

test('a backup with an earlier position has nothing to add, and one with a hint has', () => {
  const { database } = storeWith(GOLD);
  const earlier = { ...GOLD, steps: 2, moves: GOLD.moves.slice(0, 2), doneOn: null };
  const isAccountedFor = (progress) =>
    accountsFor(database, storeWith(progress).database, undefined);
  expect([earlier, hinted(PUZZLE, 1)].map(isAccountedFor)).toEqual([true, false]);
});

test('puzzles change no figure of play, and no mat but their own', () => {
  const { database } = storeOf(someGames('puzzles', 5));
  const figures = () => [
    contents(database, DERIVED_TABLES),
    wall(database, FIRST_PERSON).slice(0, -6),
  ];
  const before = figures();
  for (const progress of [GOLD, BEGUN]) savePuzzleBox(database, FIRST_PERSON, progress);
  expect(figures()).toEqual(before);
  expect(wall(database, FIRST_PERSON).at(-6).earned).toEqual({ day: NEW_YEAR });
});

test('they are each person’s own, are erased with their play, and follow a join', async () => {
  const { folder, database } = storeWith(GOLD);
  savePerson(database, ADA);
  savePuzzleBox(database, ADA.id, hinted(PUZZLE, 1));
  expect([medalsIn(database), medalsIn(database, ADA.id)]).toEqual([['gold'], [undefined]]);
  joinPeople(database, { person: ADA.id, into: FIRST_PERSON }, unwatched);
  expect(medalsIn(database)).toEqual(['silver']);
  joinPeople(database, { person: ADA.id, into: null }, unwatched);
  await erase(database, folder, { kind: 'play', person: ADA.id }, unwatched);
  expect([medalsIn(database), medalsIn(database, ADA.id)]).toEqual([['gold'], []]);
});

test('a move that cannot be saved is held, shown, and saved when it can be', async () => {
  const { profile, storage } = await launch(folderOf([]));
  const other = open(profile.folder).exec('BEGIN IMMEDIATE');
  expect((await storage.savePuzzleBox(BEGUN)).ok).toBe(false);
  expect(await storage.readPuzzleBoxes()).toEqual(ok([BEGUN]));
  expect(storage.hasUnsavedMoves).toBe(true);
  other.exec('ROLLBACK');
  unwrap(await storage.retry());
  expect(readPuzzleBoxes(other, FIRST_PERSON)).toEqual([BEGUN]);
});

test.each([
  ['salvaged from a file that has lost its header', false],
  ['recovered from the backup of a file that has gone', true],
])('they are %s', async (_, hasBackup) => {
  const folder = folderOf([]);
  const before = await launch(folder);
  for (const progress of [GOLD, BEGUN]) unwrap(await before.storage.savePuzzleBox(progress));
  if (hasBackup) await before.upkeep();
  await before.quit();
  if (hasBackup) rmSync(databasePath(folder));
  else overwrite(databasePath(folder), 0, Buffer.alloc(100, 0xff));
  const { storage, repairs } = await launch(folder);
  expect(await storage.readPuzzleBoxes()).toEqual(ok([GOLD, BEGUN]));
  expect(repairs).toHaveLength(1);
});
