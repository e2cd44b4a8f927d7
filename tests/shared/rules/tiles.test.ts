import { expect, test } from 'vitest';
import { range, sumOf } from '../../../shared/lists.ts';
import { everyBoard, fits, highest, listTiles, moves } from '../../../shared/rules/tiles.ts';
import { NO_TILES, sum, tiles, tilesUpTo, toggle, without } from '../../../shared/rules/tiles.ts';

test('tile n is bit n − 1, which stored games rely on', () => {
  expect([tiles(), tiles(1), tiles(1, 3), tiles(12)]).toEqual([0, 1, 5, 2048]);
});

test('every board lists, sums and names its highest tile consistently', () => {
  for (const board of everyBoard(12)) {
    const list = listTiles(board);
    expect([tiles(...list), sum(board), highest(board)]).toEqual([
      board,
      sumOf(list, (tile) => tile),
      list.at(-1) ?? 0,
    ]);
  }
});

test('tiles can be toggled and taken away', () => {
  expect(toggle(tiles(1, 2), 9)).toBe(tiles(1, 2, 9));
  expect(toggle(tiles(2), 2)).toBe(NO_TILES);
  expect(without(tiles(1, 2, 3), tiles(2, 7))).toBe(tiles(1, 3));
});

test('moves come with the highest tiles first', () => {
  expect(moves(tilesUpTo(9), 8).map((move) => listTiles(move).join('+'))).toEqual([
    '8',
    '1+7',
    '2+6',
    '3+5',
    '1+2+5',
    '1+3+4',
  ]);
});

test('a move is any number of open tiles that sum to the roll, and nothing else', () => {
  const sets = everyBoard(10).reverse();
  for (const roll of range(1, 12)) {
    const summing = sets.filter((set) => sum(set) === roll);
    for (const open of sets) {
      const expected = summing.filter((set) => (set & open) === set);
      expect([moves(open, roll), fits(open, roll)]).toEqual([expected, expected.length > 0]);
    }
  }
});
