import { crc32 } from 'node:zlib';
import { expect, test } from 'vitest';
import {
  countingTogether,
  DERIVED_TABLES,
  FIGURE_TABLES,
} from '../../../../main/store/derived/results.ts';
import { WAY_OF_COUNTING } from '../../../../main/store/derived/schema.ts';
import { range } from '../../../../shared/lists.ts';
import { withOwnSums } from '../../../shared/own-sums.ts';
import { randomGame } from '../../../shared/random-games.ts';
import { randomHistory } from '../figures/histories.ts';
import { contents, firstActions, save, saveAll, someGames, storeOf } from '../scratch.ts';

const GAMES = someGames('together', 3);

test('games that are counted together, and played on meanwhile, leave what they would one by one', () => {
  // More than are written at a time.
  const begun = range(100, 219).map((number) => {
    const { header, actions } = firstActions(GAMES[number % 3], 1 + (number % 20));
    return { header: { ...header, id: `${header.id.slice(0, -3)}${number}` }, actions };
  });
  const saves = [firstActions(GAMES[0], 12), ...begun, firstActions(GAMES[1], 12), ...GAMES];
  const { database } = storeOf();
  database.transaction(() => countingTogether(database, () => saveAll(database, saves)))();
  expect(contents(database, DERIVED_TABLES)).toEqual(
    contents(storeOf(saves).database, DERIVED_TABLES),
  );
});

test('games that were being counted when a change failed are not written by the next', () => {
  const { database } = storeOf();
  const fail = () => {
    save(database, GAMES[0]);
    throw new Error('Cancelled');
  };
  expect(database.transaction(() => countingTogether(database, fail))).toThrow('Cancelled');
  save(database, GAMES[1]);
  expect(contents(database, DERIVED_TABLES)).toEqual(
    contents(storeOf([GAMES[1]]).database, DERIVED_TABLES),
  );
});

test('a change in how figures are counted comes with a new WAY_OF_COUNTING', () => {
  const withSums = withOwnSums(randomGame('sums', { mode: 'solo', dice: 'random' }), 'sums').game;
  const { database } = storeOf([...randomHistory('way of counting', 60), withSums]);
  const rows = FIGURE_TABLES.map((table) => database.prepare(`SELECT * FROM ${table}`).raw().all());
  // The last digits of a chance may differ from one processor to another.
  const text = JSON.stringify(rows, (_, cell) =>
    typeof cell === 'number' ? cell.toFixed(6) : cell,
  );
  expect(WAY_OF_COUNTING, 'Put the expected number in main/store/derived/schema.ts').toBe(
    crc32(text),
  );
});
