import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { amend } from '../../../main/store/records/corrections.ts';
import { recount } from '../../../main/store/derived/recount.ts';
import { keepBackups } from '../../../main/store/files/upkeep.ts';
import { erase } from '../../../main/store/files/erase.ts';
import { joinPeople } from '../../../main/store/records/people-changes.ts';
import { importBackup } from '../../../main/store/files/import.ts';
import { CURRENT_FORMAT, MIGRATIONS, storedFormat } from '../../../main/store/migrations/index.ts';
import { databasePath, datedBackups } from '../../../main/store/paths.ts';
import { recover } from '../../../main/store/recovery/recover.ts';
import { upgrade } from '../../../main/store/upgrade.ts';
import { range } from '../../../shared/lists.ts';
import { unwrap } from '../../../shared/result.ts';
import { personOf } from '../../../shared/rules/record.ts';
import { recordOf } from '../../../shared/rules/game.ts';
import { seededRandom } from '../../../shared/seeded-random.ts';
import { launch } from '../launch.ts';
import { buildWriter, killAfter } from './killing.ts';
import { addPeople, ANN, by, CHIYO, householdIn, MUM, PEOPLE } from './known-people.ts';
import {
  backupOf,
  byId,
  contents,
  copyOf,
  damageTable,
  edit,
  saveAll,
  unwatched,
  expectSound,
  folderOf,
  open,
  openAfterKill,
  recordsIn,
  someGames,
  storeOf,
  withFile,
} from './scratch.ts';

beforeAll(buildWriter);

function expectBackupsToHold(folder, expected) {
  for (const { path } of datedBackups(folder)) expect(withFile(path, contents)).toEqual(expected);
}

/** Their games go round them in turn, and one has been given away. */
function family(seed, games) {
  const played = someGames(seed, games).map((game, index) => by(PEOPLE[index % 3], game));
  const store = storeOf(played);
  addPeople(store.database);
  const gameId = played.find(({ header }) => personOf(header) === ANN.id).header.id;
  unwrap(amend(store.database, { kind: 'give', gameId, person: CHIYO.id }));
  return store;
}

test.each([
  [
    'remove',
    (database, folder, watch) => erase(database, folder, { kind: 'person', person: ANN.id }, watch),
  ],
  ['join', (database, _, watch) => joinPeople(database, { person: ANN.id, into: MUM.id }, watch)],
])('a kill during the work to %s a person leaves all of it or none', async (task, work) => {
  const random = seededRandom(task);
  const { folder: original, database: before } = family(task, 12);
  const untouched = householdIn(before);
  before.close();
  const finished = copyOf(original);
  const model = open(finished);
  let steps = 0;
  await Promise.resolve(work(model, finished, () => steps++));

  const outcomes = [];
  for (const [step, delay] of [
    [1, 0],
    [steps - 8, 0],
    [steps - 1, 0],
    ...[0, 2, 8, 32].map((wait) => [steps, wait]),
  ]) {
    const folder = copyOf(original);
    await killAfter(step, delay * (1 + random()), task, folder, ANN.id);
    const restarted = await launch(folder);
    await restarted.upkeep();
    const found = unwrap(await restarted.profile.query(householdIn));
    await restarted.quit();
    const isUntouched = found.people.length === PEOPLE.length;
    expect(found).toEqual(isUntouched ? untouched : householdIn(model));
    withFile(databasePath(folder), expectSound);
    outcomes.push(isUntouched);
  }
  expect(outcomes).toContain(true);
});

test('a kill during an import leaves all of it or none', async () => {
  const random = seededRandom('import');
  const original = folderOf(someGames('here', 5));
  const backup = await backupOf(family('there', 30).database);
  const finished = copyOf(original);
  const model = open(finished);
  const before = contents(model);
  let steps = 0;
  await importBackup(model, finished, backup, () => steps++);

  const outcomes = [];
  for (const step of [1, 2, 3, 4, 10, 15, 20, 28, steps - 1, steps, steps, steps]) {
    const folder = copyOf(original);
    await killAfter(step, random() * 4, 'import', folder, backup);
    const database = openAfterKill(folder);
    const isUntouched = recordsIn(database).length === 5;
    expect(contents(database)).toEqual(isUntouched ? before : contents(model));
    expectSound(database);
    expectBackupsToHold(folder, before);
    outcomes.push(isUntouched);
  }
  expect(outcomes).toContain(true);
});

test('a kill during a migration leaves the old format or the new one, whole', async () => {
  const random = seededRandom('migration');
  const original = folderOf(someGames('migration', 60));
  const before = withFile(databasePath(original), contents);
  const later = [...MIGRATIONS, { sql: 'CREATE TABLE later (note TEXT) STRICT' }];

  const versions = [];
  for (const kill of range(0, 9)) {
    const folder = copyOf(original);
    // Four land about the backup, and the rest ever later after it.
    const [line, delay] = kill < 4 ? [1, random() * 15] : [2, random() * 3 ** (kill - 3)];
    await killAfter(line, delay, 'migrate', folder);
    withFile(databasePath(folder), (database) => {
      versions.push(storedFormat(database));
      const isUpgraded = storedFormat(database) === later.length;
      expect(contents(database)).toEqual(isUpgraded ? { ...before, later: '[]' } : before);
    });
    if (versions.at(-1) < later.length) await upgrade(folder, unwatched, later);
    else recount(folder, unwatched);
    withFile(databasePath(folder), expectSound);
    expectBackupsToHold(folder, before);
  }
  expect(versions).toContain(CURRENT_FORMAT);
});

test.each([
  ['meets a damaged page', (path) => damageTable(path, 'actions', 1)],
  ['meets a changed game', edit('UPDATE actions SET at = 0 WHERE game = 2')],
])('a kill during a recovery that %s loses nothing, and the next finishes it', async (_, spoil) => {
  const random = seededRandom('recovery');
  const games = someGames('recovery', 12).map(recordOf);
  const { folder: original, database } = storeOf(games.slice(0, 8));
  await keepBackups(database, original, unwatched);
  // These are in no backup, so the damaged file has to give them up.
  saveAll(database, games.slice(8));
  database.close();
  spoil(databasePath(original));
  const stages = [];
  await recover(copyOf(original), (stage) => stages.push(stage));
  // The last game is merged just before the files change places.
  const merged = stages.lastIndexOf('importing') + 1;

  const unfinished = [];
  for (const [step, delay] of [
    [2, 0],
    [merged - 20, 0],
    ...[0, 1, 2, 4, 8, 16].map((wait) => [merged, wait]),
    [stages.length, 0],
  ]) {
    const folder = copyOf(original);
    await killAfter(step, delay * (1 + random()), 'recover', folder);
    const restarted = await launch(folder);
    expect(byId(await restarted.records())).toEqual(byId(games));
    unfinished.push(restarted.repairs.length > 0);
    expect(restarted.storage.status.recovery).toMatchObject({ games: games.length, lost: 0 });
    expect(
      readFileSync(join(folder, restarted.storage.status.recovery.keptAs)).length,
    ).toBeGreaterThan(0);
    await restarted.quit();
    withFile(databasePath(folder), expectSound);
  }
  expect(new Set(unfinished)).toEqual(new Set([true, false]));
});
