import { expect, test } from 'vitest';
import { isoDay } from '../../../shared/calendar.ts';
import { PUZZLE_BOXES } from '../../../shared/daily-puzzle/ids.ts';
import { rowOf } from '../../../shared/daily-puzzle/recipe.ts';
import { dailyPuzzle } from '../../../shared/daily-puzzle/standing.ts';
import { range } from '../../../shared/lists.ts';
import { checkEveryHint, expectInTable, HINT_KINDS, NEW_YEAR } from './checks.ts';
import { plainRow, plainSets, plainWays, TABLE } from './plain-puzzle.ts';

const SLOW = { timeout: 600_000 };
const daysFromNewYear = (count: number) => range(NEW_YEAR, NEW_YEAR + count - 1);

test.each(PUZZLE_BOXES)('for ten years, box %i is within its table', SLOW, (box) => {
  const lastDealt = new Map<string, number>();
  for (const day of daysFromNewYear(3653)) {
    const row = rowOf(dailyPuzzle(day), box);
    expectInTable(row, box);
    const set = String(row.rolls.toSorted((one, other) => one - other));
    expect(day - (lastDealt.get(set) ?? 0), set).toBeGreaterThan(100);
    lastDealt.set(set, day);
  }
});

test('the recipe as it is written down deals the same rows, from every pile', SLOW, () => {
  for (const [index, day] of daysFromNewYear(101).entries()) {
    for (const box of PUZZLE_BOXES) {
      const name = `puzzle${isoDay(day).replaceAll('-', '')}`;
      expect(rowOf(dailyPuzzle(day), box).rolls).toEqual(plainRow(name, day, box));
      const number = index + 1;
      expect(rowOf({ kind: 'extra', number }, box).rolls).toEqual(
        plainRow(`extra${number}`, number, box),
      );
    }
  }
});

test('the recipe draws from every set of rolls that fits a box', SLOW, () => {
  const counts = PUZZLE_BOXES.map((box) => {
    const { tiles, mostWays } = TABLE[box - 1];
    const ways = plainSets(box).map((set) => plainWays(tiles, set));
    return [ways.length, ways.filter((count) => count >= 1 && count <= mostWays).length];
  });
  expect(counts).toEqual([
    [10_173, 1634],
    [22_178, 1216],
    [170_559, 3988],
  ]);
});

test('for a year, every hint is true, wherever the player has got to', SLOW, () => {
  const seen = {};
  for (const day of daysFromNewYear(365))
    for (const box of PUZZLE_BOXES) checkEveryHint(rowOf(dailyPuzzle(day), box), seen);
  expect(Object.keys(seen).sort()).toEqual(HINT_KINDS);
});
