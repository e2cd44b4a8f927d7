import { once } from 'node:events';
import { closeSync, openSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test, vi } from 'vitest';
import { updateCurrentBackup } from '../../../main/store/files/current-backup.ts';
import { currentBackupPath, damagedFiles, databasePath } from '../../../main/store/paths.ts';
import { recover } from '../../../main/store/recovery/recover.ts';
import { range } from '../../../shared/lists.ts';
import { hasBegun, recordOf } from '../../../shared/rules/game.ts';
import { CLASSIC } from '../../../shared/rules/rules.ts';
import { seededRandom } from '../../../shared/seeded-random.ts';
import { randomGame } from '../../shared/random-games.ts';
import { buildWriter, killAfter, pause, startWriter } from './killing.ts';
import {
  copyOf,
  unwatched,
  expectSound,
  firstActions,
  folderOf,
  openAfterKill,
  recordsIn,
  scratchFolder,
  withFile,
} from './scratch.ts';

beforeAll(buildWriter);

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
