import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { mats } from '../../../../main/store/figures/mats.ts';
import { erase } from '../../../../main/store/files/erase.ts';
import { importBackup } from '../../../../main/store/files/import.ts';
import { readHeard, saveHeard } from '../../../../main/store/records/heard.ts';
import { databasePath } from '../../../../main/store/paths.ts';
import { everyGame, readGame } from '../../../../main/store/records/game-rows.ts';
import { readSettings, saveSettings } from '../../../../main/store/records/settings.ts';
import { upgrade } from '../../../../main/store/upgrade.ts';
import { sampleGames } from '../../../../scripts/sample-games.ts';
import { HOUSE_FINISH } from '../../../../shared/mats/finishes.ts';
import { randomHistory } from '../figures/histories.ts';
import {
  backupOf,
  contents,
  expectSound,
  firstActions,
  open,
  save,
  scratchFolder,
  storeOf,
  unwatched,
} from '../scratch.ts';
import { givenUp, inTurn, solo, withError } from './known.ts';
import { plainMats } from './plain-count.ts';
import { FIRST_PERSON } from '../../../../shared/household/people.ts';

const earned = (wall) => wall.filter((mat) => mat.earned);

test.each([
  ['a', 15],
  ['b', 60],
  ['c', 150],
])('the wall matches a plain count over awkward history %s', (seed, count) => {
  const games = randomHistory(`mats ${seed}`, count);
  expect(mats(storeOf(games).database, FIRST_PERSON)).toEqual(plainMats(games));
});

test('the wall matches a plain count over years of play, stored backwards', () => {
  const games = [...sampleGames(2800, Date.UTC(2026, 0, 1), 'mats')];
  const wall = mats(storeOf(games.toReversed()).database, FIRST_PERSON);
  expect(wall).toEqual(plainMats(games));
  expect(earned(wall).length).toBeGreaterThan(20);
});

test('three computers have the same wall, whatever the order that they merge in', async () => {
  const games = randomHistory('mats merged', 21);
  // One game went three ways, and only the one that stands may leave its mark.
  const [flawless] = inTurn([solo(1019)]);
  const ways = [withError(flawless, 0, 9), givenUp(flawless), flawless];
  const backups = await Promise.all(
    ways.map((way, computer) =>
      backupOf(storeOf([way, ...games.filter((_, index) => index % 3 !== computer)]).database),
    ),
  );
  const expected = plainMats([flawless, ...games]);
  for (const order of ['012', '021', '102', '120', '201', '210']) {
    const { folder, database } = storeOf();
    for (const computer of order)
      await importBackup(database, folder, backups[computer], unwatched);
    expect(mats(database, FIRST_PERSON), order).toEqual(expected);
    expectSound(database);
  }
});

test.each([1, 3])('a history in format %i earns its mats on upgrade', async (format) => {
  const folder = scratchFolder();
  copyFileSync(
    join(import.meta.dirname, `../../../fixtures/format-${format}.sqlite`),
    databasePath(folder),
  );
  await upgrade(folder, unwatched);
  const database = open(folder);
  const wall = mats(database, FIRST_PERSON);
  expect(wall).toEqual(plainMats(everyGame(database).map((key) => readGame(database, key))));
  expect(earned(wall).length).toBeGreaterThan(3);
});

test('mats travel with a backup, and so does having seen them', async () => {
  const { database } = storeOf(inTurn([solo(60)]));
  saveHeard(database, FIRST_PERSON, ['mat:under-30']);
  const other = storeOf();
  await importBackup(other.database, other.folder, await backupOf(database), unwatched);
  expect(mats(other.database, FIRST_PERSON)).toEqual(mats(database, FIRST_PERSON));
  expect(earned(mats(other.database, FIRST_PERSON)).map(({ id }) => id)).toContain('under-30');
  expect(readHeard(other.database, FIRST_PERSON)).toHaveProperty(['mat:under-30']);
});

test('an erase clears the wall, and takes back what it had unlocked', async () => {
  const { folder, database } = storeOf(inTurn([solo(60)]));
  saveSettings(database, { finish: { ...HOUSE_FINISH, wood: 'oak' }, volume: 5 });
  await erase(database, folder, { kind: 'everyone' }, unwatched);
  expect(mats(database, FIRST_PERSON)).toEqual(plainMats([]));
  expect(readSettings(database, FIRST_PERSON)).toMatchObject({ finish: HOUSE_FINISH, volume: 5 });
});

test('no move but the last writes anything for the mats', () => {
  const game = solo(60);
  const { database } = storeOf([firstActions(game, game.actions.length - 1)]);
  expect(contents(database, ['feats'])).toEqual({ feats: '[]' });
  save(database, game);
  expect(contents(database, ['feats'])).not.toEqual({ feats: '[]' });
});

test('reading the wall scans no table, and sorts only games that ended together', () => {
  const { database } = storeOf(inTurn([solo(60)]));
  const prepare = vi.spyOn(database, 'prepare');
  mats(database, FIRST_PERSON);
  const steps = prepare.mock.calls
    .map(([text]) => text)
    .flatMap((text) =>
      database
        .prepare(`EXPLAIN QUERY PLAN ${text.replaceAll(/:\w+|\?/g, '1')}`)
        .all()
        .map((step) => step['detail']),
    );
  expect(steps.filter((step) => step.startsWith('SEARCH feats')).length).toBeGreaterThan(3);
  expect(steps.filter((step) => /^SCAN|B-TREE FOR ORDER BY/.test(step))).toEqual([]);
});
