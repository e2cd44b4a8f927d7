import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { databasePath } from '../../main/store/paths.ts';
import { statistics } from '../../main/store/figures/statistics.ts';
import { sampleGames } from '../../scripts/sample-games.ts';
import { range, sumOf } from '../../shared/lists.ts';
import {
  ALL_TIME,
  expectSound,
  folderOf,
  open,
  recordsIn,
  scratchFolder,
} from '../main/store/scratch.ts';
import { FIRST_PERSON } from '../../shared/household/people.ts';

const SCRIPT = join(import.meta.dirname, '../../scripts/sample-profile.ts');
const UNTIL = '2025-06-01';

function sample(...args) {
  return spawnSync(process.execPath, [SCRIPT, ...args], { encoding: 'utf8' });
}

function profileOf(rounds, ...options) {
  const folder = scratchFolder();
  const { status, stdout, stderr } = sample(folder, String(rounds), '--until', UNTIL, ...options);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  expect(stdout).toContain(`Rounds: ${rounds};`);
  return open(folder);
}

test.each([0, 1, 503])('writes a sound profile of exactly %i rounds', (rounds) => {
  const database = profileOf(rounds);
  expect(sumOf(statistics(database, FIRST_PERSON, ALL_TIME).days, (day) => day.rounds)).toBe(
    rounds,
  );
  expectSound(database);
});

test('the same seed gives the same games, and another gives others', () => {
  const games = recordsIn(profileOf(20));
  expect(recordsIn(profileOf(20))).toEqual(games);
  expect(recordsIn(profileOf(20, '--seed', 'other'))).not.toEqual(games);
});

test('no game is played after the last date', () => {
  const until = Date.parse(UNTIL);
  const games = range(1, 30).flatMap((seed) => [...sampleGames(1, until, `seed ${seed}`)]);
  expect(Math.max(...games.map(({ actions }) => actions.at(-1).at))).toBeLessThan(until);
});

test.each([
  [[], 'Give a folder and a number'],
  [['1.5'], 'ROUNDS must be a whole number'],
  [['10000001'], 'ROUNDS must be a whole number'],
  [['5', '--until', '2025-02-30'], '--until must be a date'],
  [['5', '--colour'], '--colour'],
])('refuses %j, and writes nothing', (args, message) => {
  const folder = scratchFolder();
  expect(sample(folder, ...args)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(message),
  });
  expect(readdirSync(folder)).toEqual([]);
});

test('leaves an existing profile alone', () => {
  const folder = folderOf([]);
  const before = readFileSync(databasePath(folder));
  expect(sample(folder, '5')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('already holds'),
  });
  expect(readFileSync(databasePath(folder)).equals(before)).toBe(true);
});

test('says so when the folder cannot be used', () => {
  const file = join(scratchFolder(), 'file');
  writeFileSync(file, '');
  expect(sample(file, '5')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('No profile can be made'),
  });
});
