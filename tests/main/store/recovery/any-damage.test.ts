// One file of a played-in profile is damaged at random, and the app is started on it.
import { cpSync, readdirSync, readFileSync, rmSync, statSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test, vi } from 'vitest';
import { currentBackupPath, databasePath } from '../../../../main/store/paths.ts';
import { PAGE_BYTES } from '../../../../main/store/recovery/pages.ts';
import { range } from '../../../../shared/lists.ts';
import { unwrap } from '../../../../shared/result.ts';
import { recordOf } from '../../../../shared/rules/game.ts';
import { CLASSIC } from '../../../../shared/rules/rules.ts';
import { seededRandom } from '../../../../shared/seeded-random.ts';
import { randomGame } from '../../../shared/random-games.ts';
import { launch, start } from '../../launch.ts';
import { addPeople, ANN, by, CHIYO, householdIn, MUM } from '../known-people.ts';
import {
  byId,
  copyOf,
  firstActions,
  newFolder,
  overwrite,
  pubGames,
  recordsIn,
  scratchFolder,
  someGames,
  withFile,
} from '../scratch.ts';

const ERASED = someGames('erased', 2).map(recordOf);
const solo = (seed) => randomGame(seed, { mode: 'solo', rules: CLASSIC });
const [GIVEN, JOINED, REMOVED] = [
  by(ANN, solo('given')),
  by(CHIYO, solo('joined')),
  by(ANN, solo('removed')),
];
const ENDED = [GIVEN, JOINED, ...pubGames('ended').map(recordOf)];
const OPEN = firstActions(someGames('open', 1)[0], 9);
const SINCE = someGames('since', 2).map(recordOf);
const WAYS_PER_TEST = 20;

const kept = newFolder();
afterAll(() => rmSync(kept, { recursive: true }));
const STATES = { quit: join(kept, 'quit'), crash: join(kept, 'crash') };
let playing;

/** Leaves the profile as it was after a quit, and as a crash in the next run left it. */
async function playIn() {
  // Yesterday, so that today's backup is still to be made.
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() - 86_400_000 });
  const folder = scratchFolder();
  const first = start(folder);
  await first.play(ERASED);
  await first.keepBackups();
  await first.storage.run('erase', { kind: 'everyone' });
  await first.profile.write(addPeople);
  await first.play([GIVEN, JOINED, REMOVED]);
  await first.storage.amend({ kind: 'give', gameId: GIVEN.header.id, person: CHIYO.id });
  await first.storage.run('erase', { kind: 'person', person: ANN.id });
  await first.storage.run('join', { person: CHIYO.id, into: MUM.id });
  await first.storage.run('import', currentBackupPath(folder));
  await first.play([...ENDED.slice(2), OPEN]);
  await first.quit();
  cpSync(folder, STATES.quit, { recursive: true });
  const second = start(folder);
  await second.play(SINCE);
  cpSync(copyOf(folder), STATES.crash, { recursive: true });
  await second.quit();
  vi.useRealTimers();
}

const pageOf = (path, below) => below(Math.ceil(statSync(path).size / PAGE_BYTES)) * PAGE_BYTES;

const WAYS = {
  'a page zeroed': (path, below) => overwrite(path, pageOf(path, below), Buffer.alloc(PAGE_BYTES)),
  'a page garbled': (path, below) =>
    overwrite(path, pageOf(path, below), Buffer.from(range(1, PAGE_BYTES).map(() => below(256)))),
  // Most of a small file is unused room, where a change would prove nothing.
  'a byte changed': (path, below) => {
    const bytes = readFileSync(path);
    let position = below(bytes.length);
    while (bytes[position] === 0) position = below(bytes.length);
    overwrite(path, position, Buffer.of(bytes[position] ^ (1 + below(255))));
  },
  'a byte of the header changed': (path, below) =>
    overwrite(path, below(108), Buffer.of(below(256))),
  'a file cut short': (path, below) => truncateSync(path, below(statSync(path).size)),
  'a file removed': (path) => rmSync(path),
};
const BATCHES = {
  'a page zeroed': 2,
  'a page garbled': 2,
  'a byte changed': 4,
  'a byte of the header changed': 1,
  'a file cut short': 1,
  'a file removed': 1,
};

const CASES = Object.entries(BATCHES).flatMap(([way, count]) =>
  range(1, count).map((batch) => [way, batch]),
);

test.each(CASES)(
  'with %s, no ended game or person is lost, and no erased one returns (%i)',
  async (way, batch) => {
    await (playing ??= playIn());
    const random = seededRandom(`${way} ${batch}`);
    const below = (limit) => Math.floor(random() * limit);
    let recoveries = 0;

    for (const attempt of range(1, 3 * WAYS_PER_TEST)) {
      // Much damage is harmless, so a batch goes on until some has needed a recovery.
      if (attempt > WAYS_PER_TEST && recoveries > 0) break;
      const state = below(3) === 0 ? 'crash' : 'quit';
      const folder = copyOf(STATES[state]);
      const files = readdirSync(folder, { recursive: true, encoding: 'utf8' })
        .filter((name) => name !== 'backups')
        .sort()
        .map((name) => join(folder, name));
      const path = below(2) === 0 ? databasePath(folder) : files[below(files.length)];
      WAYS[way](path, below);

      const app = await launch(folder);
      const where = () => `attempt ${attempt}, ${path} after a ${state}: ${app.log.join('\n')}`;
      await app.upkeep();
      expect(app.storage.status, where()).toMatchObject({ trouble: null, backupTrouble: null });
      const records = await app.records();
      const household = unwrap(await app.profile.query(householdIn));
      await app.quit();

      expect(household, where()).toMatchObject({
        people: [MUM],
        joined: [{ person: CHIYO, into: MUM.id }],
        owners: { [GIVEN.header.id]: MUM.id, [JOINED.header.id]: MUM.id },
      });
      const since = state === 'crash' ? SINCE : [];
      expect(byId(records), where()).toEqual(byId([...ENDED, OPEN, ...since]));
      expect(withFile(currentBackupPath(folder), recordsIn), where()).toHaveLength(records.length);
      expect(app.repairs.length, where()).toBeLessThan(2);
      recoveries += app.repairs.length;
    }
    expect(recoveries).toBeGreaterThan(0);
  },
);
