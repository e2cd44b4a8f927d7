import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { build } from 'vite';
import { beforeAll, expect, test } from 'vitest';
import { keepBackups } from '../../../main/store/files/upkeep.ts';
import { updateCurrentBackup } from '../../../main/store/files/current-backup.ts';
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
import { hasBegun, recordOf } from '../../../shared/rules/game.ts';
import { CLASSIC } from '../../../shared/rules/rules.ts';
import { seededRandom } from '../../../shared/seeded-random.ts';
import { randomGame } from '../../shared/random-games.ts';
import { launch } from '../launch.ts';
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
  recordsIn,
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

/** Kills the writer some milliseconds after its nth line, and gives every line that it printed. */
async function killAfter(count, milliseconds, ...args) {
  const child = spawn(process.execPath, [writer, ...args], {
    env: { ...process.env, NODE_PATH: join(import.meta.dirname, '../../../node_modules') },
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const lines = [];
  createInterface(child.stdout).on('line', (line) => {
    if (lines.push(line) !== count) return;
    // Timers are too coarse to land inside a commit.
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
    child.kill('SIGKILL');
  });
  const [, signal] = await once(child, 'close');
  expect(signal).toBe('SIGKILL');
  return lines;
}

function expectBackupsToHold(folder, expected) {
  for (const { path } of datedBackups(folder)) expect(withFile(path, contents)).toEqual(expected);
}

test.each(range(1, 10))(
  '20 kills during play lose no acknowledged action (run %i)',
  async (run) => {
    const random = seededRandom(`kills ${run}`);
    const folder = folderOf([]);
    const first = run * 1000;
    const played = [];
    const gameOf = (seed) => (played[seed] ??= recordOf(randomGame(seed, { rules: CLASSIC })));
    let [seed, saved] = [first, 0];

    for (let kill = 0; kill < 20; kill++) {
      const lines = await killAfter(
        1 + Math.floor(random() * 25),
        random() * 3,
        'play',
        folder,
        String(seed),
      );
      [seed, saved] = lines.at(-1).split(' ').map(Number);
      const acknowledged = [
        ...range(first, seed - 1).map(gameOf),
        firstActions(gameOf(seed), saved),
      ];

      // Every other time a copy is examined, which leaves the recovery to the next writer.
      const database = open(kill % 2 === 0 ? folder : copyOf(folder));
      const held = recordsIn(database);
      acknowledged.filter(hasBegun).forEach(({ actions }, index) => {
        expect(firstActions(held[index], actions.length)).toEqual(acknowledged[index]);
      });
      expectSound(database);
      database.close();
    }
  },
);

test('a kill during an import leaves all of it or none', async () => {
  const random = seededRandom('import');
  const original = folderOf(someGames('here', 5));
  const backup = await backupOf(storeOf(someGames('there', 60)).database);
  const finished = copyOf(original);
  const model = open(finished);
  const before = contents(model);
  let steps = 0;
  await importBackup(model, finished, backup, () => steps++);

  const outcomes = [];
  for (const step of [1, 2, 3, 4, 10, 25, 40, 55, steps - 1, steps, steps, steps]) {
    const folder = copyOf(original);
    await killAfter(step, random() * 4, 'import', folder, backup);
    const database = open(folder);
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
    // Four land about the backup, and the rest ever later in the rebuild.
    const [line, delay] = kill < 4 ? [1, random() * 15] : [2, random() * 3 ** (kill - 3)];
    await killAfter(line, delay, 'migrate', folder);
    withFile(databasePath(folder), (database) => {
      versions.push(storedFormat(database));
      const isUpgraded = storedFormat(database) === later.length;
      expect(contents(database)).toEqual(isUpgraded ? { ...before, later: '[]' } : before);
    });
    if (versions.at(-1) < later.length) await upgrade(folder, unwatched, later);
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
    expect(withFile(databasePath(copy), recordsIn)).toEqual(
      range(1, games).map((seed) => recordOf(randomGame(seed, { rules: CLASSIC }))),
    );
  }
  const database = open(folder);
  await updateCurrentBackup(database, folder, unwatched);
  expect(withFile(currentBackupPath(folder), recordsIn)).toEqual(recordsIn(database));
});

test.each([
  ['replaces the file', (path) => damageTable(path, 'actions', 1)],
  ['mends it in place', edit('UPDATE actions SET at = 0 WHERE game = 2')],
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
  // The last game is merged just before the files change places, or the transaction commits.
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
