// What a crash leaves, when the database or its log is then lost too.
import { readFileSync, rmSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { databasePath } from '../../../../main/store/paths.ts';
import { recordOf } from '../../../../shared/rules/game.ts';
import { launch, start } from '../../launch.ts';
import {
  copyOf,
  folderOf,
  open,
  overwrite,
  recordsIn,
  scratchFolder,
  someGames,
} from '../scratch.ts';
import { expectGames } from './expect-games.ts';

const GAMES = someGames('crash', 7).map(recordOf);
const OTHERS = someGames('others', 2).map(recordOf);

async function crashed(isFirstRun) {
  const app = start(isFirstRun ? scratchFolder() : folderOf(GAMES.slice(0, 4)));
  await app.play(GAMES);
  await app.keepBackups();
  await app.play(OTHERS);
  return copyOf(app.profile.folder);
}

const log = (folder) => `${databasePath(folder)}-wal`;
const garble = (path) => overwrite(path, 100, Buffer.alloc(9000, 0xab));

test.each([
  [rmSync, true],
  [rmSync, false],
  [garble, false],
])('no move depends on the log (%#)', async (spoil, isFirstRun) => {
  const folder = await crashed(isFirstRun);
  spoil(log(folder));
  expect(await expectGames(folder, [...GAMES, ...OTHERS])).toBeNull();
});

/** While a reader is at work, SQLite cannot move saves out of the log. */
async function crashedWhileReading(earlier) {
  const app = await launch(folderOf(earlier));
  recordsIn(open(app.profile.folder).exec('BEGIN'));
  await app.play(OTHERS);
  return copyOf(app.profile.folder);
}

test.each([rmSync, garble])('moves that were only in the log are missed (%#)', async (spoil) => {
  const folder = await crashedWhileReading(GAMES);
  spoil(log(folder));
  expect(await expectGames(folder, GAMES)).toMatchObject({
    cause: 'fell-behind',
    mayLackLatest: true,
  });
});

test.each([
  ['empty', (path) => truncateSync(path, 0), ''],
  ['missing', rmSync, '-wal'],
])('the log of a database that is %s is kept, and gives its games', async (_, spoil, ending) => {
  const folder = await crashedWhileReading([]);
  spoil(databasePath(folder));
  const bytes = readFileSync(log(folder));
  const { keptAs } = await expectGames(folder, OTHERS);
  expect(readFileSync(join(folder, keptAs + (ending ? '' : '-wal'))).equals(bytes)).toBe(true);
});
