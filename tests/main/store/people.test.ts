import { copyFileSync, cpSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { amend } from '../../../main/store/records/corrections.ts';
import { overview } from '../../../main/store/figures/overview.ts';
import { erase } from '../../../main/store/files/erase.ts';
import { importBackup } from '../../../main/store/files/import.ts';
import { readHeard, saveHeard } from '../../../main/store/records/heard.ts';
import { joinPeople, readHousehold } from '../../../main/store/records/people-changes.ts';
import { currentBackupPath, databasePath, datedBackups } from '../../../main/store/paths.ts';
import { pastMistakes, saveAnswer } from '../../../main/store/records/practice.ts';
import { upgrade } from '../../../main/store/upgrade.ts';
import { range } from '../../../shared/lists.ts';
import { ALONE, FIRST_PERSON, HOUSEHOLD } from '../../../shared/household/people.ts';
import { ok, refuse, unwrap } from '../../../shared/result.ts';
import { CLASSIC } from '../../../shared/rules/rules.ts';
import { positionKey } from '../../../shared/strategy/position-keys.ts';
import { randomGame } from '../../shared/random-games.ts';
import { launch } from '../launch.ts';
import { addPeople, ANN, by, CHIYO, householdIn, MUM, ownersIn, PEOPLE } from './known-people.ts';
import {
  backupOf,
  contents,
  copyOf,
  expectSound,
  firstActions,
  open,
  refusalOf,
  save,
  scratchFolder,
  storeOf,
  unwatched,
} from './scratch.ts';

const solo = (seed) => randomGame(`people ${seed}`, { mode: 'solo', rules: CLASSIC });
/** Mum has one game, Ann two and Chiyo three. */
const OWN = PEOPLE.flatMap((person, index) =>
  range(0, index).map((number) => by(person, solo(`${index} ${number}`))),
);
const [MUMS, ANNS] = OWN;
const FRIENDS = randomGame('people', { mode: 'friends', rules: CLASSIC, seats: 2 });

function family() {
  const store = storeOf([...OWN, FRIENDS]);
  addPeople(store.database);
  for (const { id } of PEOPLE) saveHeard(store.database, id, [`tale:of-${id}`]);
  return store;
}

const gamesPlayed = (database) => PEOPLE.map(({ id }) => overview(database, id, 0).gamesPlayed);
const tales = (database) => PEOPLE.map(({ id }) => Object.keys(readHeard(database, id)).length);
const give = (database, { header }, { id }) =>
  amend(database, { kind: 'give', gameId: header.id, person: id });

async function takeIn({ database, folder }, other) {
  await importBackup(database, folder, await backupOf(other.database), unwatched);
}

describe('a game', () => {
  test('is given to another person, and back', () => {
    const { database } = family();
    unwrap(give(database, MUMS, ANN));
    expect(gamesPlayed(database)).toEqual([0, 3, 3]);
    expectSound(database);
    unwrap(give(database, MUMS, MUM));
    expect(gamesPlayed(database)).toEqual([1, 2, 3]);
    expectSound(database);
  });

  test('that is given away unfinished is the other person’s to go on with', () => {
    const { database } = family();
    const game = by(MUM, solo('open'));
    save(database, firstActions(game, 3));
    unwrap(give(database, game, ANN));
    const waiting = PEOPLE.map(({ id }) => overview(database, id, 0).unfinished.length);
    expect(waiting).toEqual([0, 1, 0]);
    unwrap(save(database, game));
    expect(gamesPlayed(database)).toEqual([1, 3, 3]);
  });

  test('is not given to a stranger, nor taken from the household', () => {
    const { database } = family();
    expect(give(database, MUMS, { id: 'dddddddddddd' })).toEqual(refuse('no-such-person'));
    expect(give(database, FRIENDS, ANN)).toEqual(refuse('no-such-game'));
  });
});

describe('two people who are joined', () => {
  test('have one history, and are parted again as they were', () => {
    const { database } = family();
    joinPeople(database, { person: CHIYO.id, into: ANN.id }, unwatched);
    expect(readHousehold(database)).toMatchObject({
      people: [MUM, ANN],
      joined: [{ person: CHIYO, into: ANN.id }],
    });
    expect([gamesPlayed(database), tales(database)[1]]).toEqual([[1, 5, 0], 2]);
    expectSound(database);
    joinPeople(database, { person: CHIYO.id, into: null }, unwatched);
    expect(readHousehold(database).people).toEqual(PEOPLE);
    expect([gamesPlayed(database), tales(database)[1]]).toEqual([[1, 2, 3], 1]);
  });

  test('have one practice', () => {
    const { database } = family();
    const due = () =>
      pastMistakes(database, ANN.id, 30_001).map((each) => positionKey(each.position));
    joinPeople(database, { person: CHIYO.id, into: ANN.id }, unwatched);
    const [worst] = due();
    saveAnswer(database, MUM.id, worst, 30_000, true);
    expect(due()).toContain(worst);
    saveAnswer(database, CHIYO.id, worst, 30_000, true);
    expect(due()).not.toContain(worst);
  });

  test('each way round on two computers are one person on both', async () => {
    const [here, there] = [family(), family()];
    joinPeople(here.database, { person: CHIYO.id, into: ANN.id }, unwatched);
    joinPeople(there.database, { person: ANN.id, into: CHIYO.id }, unwatched);
    await takeIn(here, there);
    await takeIn(there, here);
    expect(householdIn(here.database)).toEqual(householdIn(there.database));
    expect(gamesPlayed(there.database)).toEqual([1, 5, 0]);
    expectSound(there.database);
  });
});

describe('an erase', () => {
  test.each([
    [{ kind: 'play', person: ANN.id }, [1, 0, 3], [1, 0, 1], 1, PEOPLE],
    [{ kind: 'play', person: MUM.id }, [0, 2, 3], [0, 1, 1], 1, PEOPLE],
    [{ kind: 'person', person: ANN.id }, [1, 0, 3], [1, 0, 1], 1, [MUM, CHIYO]],
    [{ kind: 'person', person: MUM.id }, [0, 2, 3], [0, 1, 1], 1, [ANN, CHIYO]],
    [{ kind: HOUSEHOLD }, [1, 2, 3], [1, 1, 1], 0, PEOPLE],
    [{ kind: 'everyone' }, [0, 0, 0], [0, 0, 0], 0, PEOPLE],
  ])(
    'of %o takes that alone, and its backup undoes it',
    async (whose, games, heard, friends, people) => {
      const { database, folder } = family();
      const before = householdIn(database);
      await erase(database, folder, whose, unwatched);
      expect([gamesPlayed(database), tales(database)]).toEqual([games, heard]);
      expect(Object.values(ownersIn(database)).filter((owner) => owner === HOUSEHOLD).length).toBe(
        friends,
      );
      expect(readHousehold(database).people).toEqual(people);
      expectSound(database);

      await importBackup(database, folder, datedBackups(folder)[0].path, unwatched);
      expect([householdIn(database), tales(database)]).toEqual([before, [1, 1, 1]]);
    },
  );

  test('of a person goes by whose the games are now, and leaves no name of theirs', async () => {
    const { database, folder } = family();
    unwrap(give(database, ANNS, MUM));
    joinPeople(database, { person: CHIYO.id, into: ANN.id }, unwatched);
    await erase(database, folder, { kind: 'person', person: ANN.id }, unwatched);
    expect(householdIn(database)).toEqual({
      people: [MUM],
      joined: [],
      owners: {
        [MUMS.header.id]: MUM.id,
        [ANNS.header.id]: MUM.id,
        [FRIENDS.header.id]: HOUSEHOLD,
      },
    });
    expect(contents(database, ['annotations']).annotations).not.toMatch(/Ann|千代/);
  });

  test('never takes the last person', async () => {
    const { database, folder } = storeOf([MUMS]);
    const remove = (person) => erase(database, folder, { kind: 'person', person }, unwatched);
    expect(await refusalOf(() => remove(FIRST_PERSON))).toBe('last-person');
    expect(await refusalOf(() => remove(ANN.id))).toBe('no-such-person');
  });
});

describe('a person who was removed', () => {
  async function withoutAnn() {
    const { database, folder } = family();
    database.close();
    await (await launch(folder)).quit();
    const earlier = copyOf(folder);
    const app = await launch(folder);
    unwrap(await app.storage.run('erase', { kind: 'person', person: ANN.id }));
    await app.quit();
    return { folder, earlier };
  }

  async function afterStart(folder) {
    const app = await launch(folder);
    await app.upkeep();
    const found = unwrap(
      await app.profile.query((each) => [
        readHousehold(each).people,
        gamesPlayed(each),
        tales(each),
      ]),
    );
    await app.quit();
    return found;
  }

  test('stays removed when an older database is put back', async () => {
    const { folder, earlier } = await withoutAnn();
    copyFileSync(databasePath(earlier), databasePath(folder));
    expect(await afterStart(folder)).toEqual([
      [MUM, CHIYO],
      [1, 0, 3],
      [1, 0, 1],
    ]);
  });

  test('comes back with a whole folder that is put back', async () => {
    const { folder, earlier } = await withoutAnn();
    cpSync(earlier, folder, { recursive: true });
    expect(await afterStart(folder)).toEqual([PEOPLE, [1, 2, 3], [1, 1, 1]]);
  });

  test('comes back by name with a game that they played on another computer', async () => {
    const { folder, earlier } = await withoutAnn();
    const there = await launch(earlier);
    await there.play([by(ANN, solo('there'))]);
    await there.quit();
    copyFileSync(currentBackupPath(earlier), currentBackupPath(folder));
    const [people, games] = await afterStart(folder);
    expect([people, games]).toEqual([PEOPLE, [1, 1, 3]]);
  });
});

test('games whose person no file names are still somebody’s', async () => {
  const here = storeOf();
  await takeIn(here, storeOf([ANNS]));
  expect(readHousehold(here.database).people[1]).toMatchObject({ id: ANN.id, name: null });
  await takeIn(here, family());
  expect(readHousehold(here.database).people).toEqual(PEOPLE);
});

test('two upgraded computers merge into one player', async () => {
  const stores = [];
  for (const format of [1, 3]) {
    const folder = scratchFolder();
    const fixture = join(import.meta.dirname, `../../fixtures/format-${format}.sqlite`);
    copyFileSync(fixture, databasePath(folder));
    await upgrade(folder, unwatched);
    stores.push({ folder, database: open(folder) });
  }
  const [here, there] = stores;
  unwrap(save(there.database, MUMS));
  await takeIn(here, there);
  expect(readHousehold(here.database)).toEqual(ALONE);
  expect(ownersIn(here.database)).toMatchObject(ownersIn(there.database));
  expect(new Set(Object.values(ownersIn(here.database)))).toEqual(
    new Set([FIRST_PERSON, HOUSEHOLD]),
  );
});

test('main answers for whoever is playing, and remembers who that was', async () => {
  const { database, folder } = family();
  database.close();
  const { storage, quit } = await launch(folder);
  await storage.saveSettings({ zoom: 2, volume: 5 });
  await storage.saveGame(firstActions(by(MUM, solo('open')), 3));
  expect(await storage.choosePerson('dddddddddddd')).toEqual(refuse('no-such-person'));
  unwrap(await storage.choosePerson(CHIYO.id));
  await storage.saveHeard(['mat:first-game']);
  await quit();

  const next = (await launch(folder)).storage;
  expect(await next.readSettings()).toMatchObject(ok({ zoom: 1, volume: 5, mood: 'sleepy' }));
  expect(await next.overview(0)).toMatchObject(ok({ gamesPlayed: 3, unfinished: [] }));
  expect(unwrap(await next.readHeard())).toHaveProperty(['mat:first-game']);
  unwrap(await next.choosePerson(MUM.id));
  expect(await next.readSettings()).toMatchObject(ok({ zoom: 2, volume: 5, mood: 'sharp' }));
  expect(unwrap(await next.overview(0)).unfinished).toHaveLength(1);
  expect(unwrap(await next.readHeard())).not.toHaveProperty(['mat:first-game']);
});
