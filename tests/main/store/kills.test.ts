import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { build } from 'vite';
import { beforeAll, expect, test, vi } from 'vitest';
import { amend } from '../../../main/store/records/corrections.ts';
import { recount } from '../../../main/store/derived/recount.ts';
import { keepBackups } from '../../../main/store/files/upkeep.ts';
import { updateCurrentBackup } from '../../../main/store/files/current-backup.ts';
import { erase } from '../../../main/store/files/erase.ts';
import { joinPeople } from '../../../main/store/records/people-changes.ts';
import { importBackup } from '../../../main/store/files/import.ts';
import { CURRENT_FORMAT, MIGRATIONS, storedFormat } from '../../../main/store/migrations/index.ts';
import {
  currentBackupPath,
  damagedFiles,
  databasePath,
  datedBackups,
} from '../../../main/store/paths.ts';
import { recover } from '../../../main/store/recovery/recover.ts';
import { upgrade } from '../../../main/store/upgrade.ts';
import { range } from '../../../shared/lists.ts';
import { unwrap } from '../../../shared/result.ts';
import { personOf } from '../../../shared/rules/record.ts';
import { hasBegun, recordOf } from '../../../shared/rules/game.ts';
import { CLASSIC } from '../../../shared/rules/rules.ts';
import { seededRandom } from '../../../shared/seeded-random.ts';
import { randomGame } from '../../shared/random-games.ts';
import { launch } from '../launch.ts';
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
  firstActions,
  folderOf,
  open,
  openAfterKill,
  recordsIn,
  scratchFolder,
  someGames,
  storeOf,
  withFile,
} from './scratch.ts';

let writer;

// Bundled, it starts several times sooner.
beforeAll(async () => {
  const outDir = mkdtempSync(join(tmpdir(), 'shut-the-box-'));
  writer = join(outDir, 'writer.cjs');
  await build({
    configFile: false,
    logLevel: 'silent',
    ssr: { noExternal: true, external: ['better-sqlite3'] },
    build: {
      ssr: join(import.meta.dirname, 'doomed-writer.ts'),
      outDir,
      rolldownOptions: { output: { format: 'cjs', entryFileNames: 'writer.cjs' } },
    },
  });
  return () => rmSync(outDir, { recursive: true });
});

function startWriter(args: string[], output: 'pipe' | number) {
  return spawn(process.execPath, [writer, ...args], {
    env: { ...process.env, NODE_PATH: join(import.meta.dirname, '../../../node_modules') },
    stdio: ['pipe', output, 'inherit'],
  });
}

/** Timers are too coarse to land inside a commit. */
function pause(milliseconds: number) {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
}

/** Kills the writer some milliseconds after its nth line, and gives every line that it printed. */
async function killAfter(count, milliseconds, ...args) {
  const child = startWriter(args, 'pipe');
  const lines = [];
  createInterface(child.stdout).on('line', (line) => {
    if (lines.push(line) !== count) return;
    pause(milliseconds);
    child.kill('SIGKILL');
  });
  const [, signal] = await once(child, 'close');
  expect(signal).toBe('SIGKILL');
  return lines;
}

function expectBackupsToHold(folder, expected) {
  for (const { path } of datedBackups(folder)) expect(withFile(path, contents)).toEqual(expected);
}

const played = [];
const gameOf = (seed) => (played[seed] ??= recordOf(randomGame(seed, { rules: CLASSIC })));

/** @param lastLine the seed of the game in play, and how many of its actions were saved */
function expectAcknowledgedPlay(folder, firstSeed: number, lastLine: string) {
  const [seed, saved] = lastLine.split(' ').map(Number);
  const acknowledged = [
    ...range(firstSeed, seed - 1).map(gameOf),
    firstActions(gameOf(seed), saved),
  ];
  const database = openAfterKill(folder);
  const held = recordsIn(database);
  acknowledged.filter(hasBegun).forEach(({ actions }, index) => {
    expect(firstActions(held[index], actions.length)).toEqual(acknowledged[index]);
  });
  expectSound(database);
  database.close();
}

test.each([1000, 2000])(
  '20 kills during play lose no acknowledged action (from seed %i)',
  async (first) => {
    const random = seededRandom(`kills ${first}`);
    const folder = folderOf([]);
    let seed = String(first);
    for (let kill = 0; kill < 20; kill++) {
      const lines = await killAfter(
        1 + Math.floor(random() * 25),
        random() * 3,
        'play',
        folder,
        seed,
      );
      [seed] = lines.at(-1).split(' ');
      // Every other time a copy is examined, which leaves the recovery to the next writer.
      expectAcknowledgedPlay(kill % 2 === 0 ? folder : copyOf(folder), first, lines.at(-1));
    }
  },
);

// A frozen writer's files are what a kill would leave, and it need not be started again each time.
test.runIf(process.platform === 'linux').each([3000, 4000, 5000, 6000])(
  'nor would a kill at any of 40 moments when the writer is frozen (from seed %i)',
  async (first) => {
    const random = seededRandom(`freezes ${first}`);
    const folder = folderOf([]);
    const output = join(scratchFolder(), 'output');
    const file = openSync(output, 'w');
    const child = startWriter(['play', folder, String(first)], file);
    closeSync(file);
    const closed = once(child, 'close');
    const lines = () => readFileSync(output, 'utf8').split('\n').slice(0, -1);
    const isFrozen = () => readFileSync(`/proc/${child.pid}/stat`, 'utf8').includes(') T ');
    const until = (isSo: () => boolean) => vi.waitUntil(isSo, { interval: 1, timeout: 60_000 });
    try {
      for (let freeze = 0; freeze < 40; freeze++) {
        const wanted = lines().length + 1 + random() * 10;
        child.kill('SIGCONT');
        await until(() => lines().length >= wanted);
        pause(random() * 3);
        child.kill('SIGSTOP');
        await until(isFrozen);
        expectAcknowledgedPlay(copyOf(folder), first, lines().at(-1));
      }
    } finally {
      child.kill('SIGKILL');
      await closed;
    }
  },
);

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

test('a kill while the current backup catches up leaves it whole, and enough to recover from', async () => {
  const random = seededRandom('current');
  const folder = folderOf([]);
  let [next, backedUp] = [1, 0];
  for (let kill = 0; kill < 10; kill++) {
    // An odd line comes just before an update. The first is the making of the file.
    const lines = await killAfter(kill === 0 ? 1 : 3, random() * 6, 'backUp', folder, String(next));
    const last = (word) => Number(lines.findLast((line) => line.startsWith(word))?.split(' ')[1]);
    [next, backedUp] = [last('saved') + 1, last('backed-up') || backedUp];

    const copy = copyOf(folder);
    for (const suffix of ['', '-wal']) rmSync(databasePath(copy) + suffix, { force: true });
    const { games, lost } = await recover(copy, unwatched);
    expect(games).toBeGreaterThanOrEqual(backedUp);
    expect([lost, damagedFiles(copy)]).toEqual([0, []]);
    expect(withFile(databasePath(copy), recordsIn)).toEqual(range(1, games).map(gameOf));
  }
  const database = openAfterKill(folder);
  await updateCurrentBackup(database, folder, unwatched);
  expect(withFile(currentBackupPath(folder), recordsIn)).toEqual(recordsIn(database));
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
