import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { renames } from '../../../main/store/records/amendments.ts';
import { readChallenges, saveChallenge } from '../../../main/store/records/challenges.ts';
import { amend, struckGames } from '../../../main/store/records/corrections.ts';
import { DERIVED_TABLES } from '../../../main/store/derived/results.ts';
import { exportRounds } from '../../../main/store/files/export.ts';
import { importBackup } from '../../../main/store/files/import.ts';
import { databasePath } from '../../../main/store/paths.ts';
import { upgrade } from '../../../main/store/upgrade.ts';
import { range } from '../../../shared/lists.ts';
import { ok, refuse } from '../../../shared/result.ts';
import { recordOf } from '../../../shared/rules/game.ts';
import { seededRandom } from '../../../shared/seeded-random.ts';
import { atNoon, perfectGame, SOLO } from '../../shared/known-games.ts';
import {
  backupOf,
  contents,
  copyOf,
  expectSound,
  firstActions,
  open,
  recordsIn,
  refusalOf,
  scratchFolder,
  someGames,
  storeOf,
  unwatched,
} from './scratch.ts';
import { FIRST_PERSON } from '../../../shared/household/people.ts';

const GAMES = someGames('corrections', 3).map(recordOf);
const LAST = GAMES.at(-1);
const FINISHED = recordOf(perfectGame(SOLO));
const GIVEN_UP = {
  header: SOLO,
  actions: [...firstActions(FINISHED, 3).actions, atNoon({ kind: 'abandon' })],
};

const strike = ({ database }, { header }, isStruck) =>
  amend(database, { kind: 'strike', gameId: header.id, isStruck });
const figuresOf = ({ database }) => contents(database, DERIVED_TABLES);
const send = async (from, { database, folder }) =>
  importBackup(database, folder, await backupOf(from.database), unwatched);

async function swap(one, other) {
  await send(one, other);
  await send(other, one);
  for (const { database } of [one, other]) expectSound(database);
}

describe('a game that is struck out', () => {
  test('is in no figure and no export, until it is put back', async () => {
    const store = storeOf(GAMES);
    const before = figuresOf(store);
    expect(strike(store, LAST, true)).toEqual(ok(null));
    expect(figuresOf(store)).toEqual(figuresOf(storeOf(GAMES.slice(0, -1))));
    expect(struckGames(store.database, FIRST_PERSON)).toEqual([{ record: LAST, way: null }]);
    const path = join(store.folder, 'rounds.csv');
    await exportRounds(store.database, path, unwatched);
    const exported = ({ header }) => readFileSync(path, 'utf8').includes(header.id);
    expect(GAMES.map(exported)).toEqual([true, true, false]);

    strike(store, LAST, false);
    expect([figuresOf(store), struckGames(store.database, FIRST_PERSON)]).toEqual([before, []]);
  });

  test('must be there', () => {
    expect(strike(storeOf(), LAST, true)).toEqual(refuse('no-such-game'));
  });

  test('travels in backups, and an older backup does not undo its putting back', async () => {
    const [here, there] = [storeOf(GAMES), storeOf()];
    strike(here, LAST, true);
    await swap(here, there);
    expect(struckGames(there.database, FIRST_PERSON)).toHaveLength(1);
    strike(there, LAST, false);
    await swap(here, there);
    expect([here, there].flatMap(({ database }) => struckGames(database, FIRST_PERSON))).toEqual(
      [],
    );
  });
});

test('two computers that rename one friend differently come to agree', async () => {
  const [here, there] = [storeOf(GAMES), storeOf(GAMES)];
  amend(here.database, { kind: 'rename', from: 'ANN', to: 'Annie' });
  amend(there.database, { kind: 'rename', from: 'Ann', to: 'Anna' });
  await swap(here, there);
  for (const { database } of [here, there])
    expect([...renames(database)]).toEqual([['ann', 'Anna']]);
  amend(here.database, { kind: 'rename', from: 'Ann', to: null });
  await swap(here, there);
  expect(renames(there.database).size).toBe(0);
});

test('of a game that went two ways both are kept, and either can be the one that counts', async () => {
  const [here, there] = [storeOf([GIVEN_UP]), storeOf([FINISHED])];
  const stateOf = ({ database }) => [
    recordsIn(database),
    struckGames(database, FIRST_PERSON).map(({ record }) => record),
  ];
  await swap(here, there);
  for (const [counted, other] of [
    [FINISHED, GIVEN_UP],
    [GIVEN_UP, FINISHED],
    [FINISHED, GIVEN_UP],
  ]) {
    for (const store of [here, there]) expect(stateOf(store)).toEqual([[counted], [other]]);
    const [{ way }] = struckGames(here.database, FIRST_PERSON);
    expect(amend(here.database, { kind: 'choose-way', gameId: SOLO.id, way })).toEqual(ok(null));
    await swap(there, here);
  }
});

test('a game keeps all its challenges, latest first, and they travel with it', async () => {
  const [here, there] = [storeOf([FINISHED]), storeOf()];
  const taken = range(1, 120).map((total) => ({ gameId: SOLO.id, total, scores: null }));
  for (const challenge of [...taken, taken[0]]) saveChallenge(here.database, challenge);
  await send(here, there);
  expect(readChallenges(there.database, SOLO.id)).toEqual([taken[0], ...taken.slice(1).reverse()]);
});

test('no flipped bit in a backup of the first format replaces a game, or adds one', async () => {
  const fixture = join(import.meta.dirname, '../../fixtures/format-1.sqlite');
  const original = scratchFolder();
  copyFileSync(fixture, databasePath(original));
  await upgrade(original, unwatched);
  const bytes = readFileSync(fixture);
  const [{ header }] = JSON.parse(readFileSync(fixture.replace(/sqlite$/, 'json'), 'utf8')).records;
  const near = (text, random) => {
    const places = [...bytes.toString('latin1').matchAll(new RegExp(text, 'g'))];
    return places[Math.floor(random() * places.length)].index + Math.floor(random() * 14);
  };

  const random = seededRandom('first format');
  const store = { folder: copyOf(original), database: undefined };
  store.database = open(store.folder);
  const [records, figures] = [recordsIn(store.database), figuresOf(store)];
  const path = join(scratchFolder(), 'backup.sqlite');
  for (const flip of range(1, 120)) {
    const flipped = Buffer.from(bytes);
    flipped[near(flip % 4 === 0 ? header.id : 'roll', random)] ^= 1 << Math.floor(random() * 8);
    writeFileSync(path, flipped);
    await refusalOf(() => importBackup(store.database, store.folder, path, unwatched));
    expect([recordsIn(store.database), figuresOf(store)], `flip ${flip}`).toEqual([
      records,
      figures,
    ]);
  }
  expect(struckGames(store.database, FIRST_PERSON).length).toBeGreaterThan(9);
});
