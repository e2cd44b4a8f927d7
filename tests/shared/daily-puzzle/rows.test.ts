import { expect, test } from 'vitest';
import { hintText, margesSlip } from '../../../renderer/words/daily-puzzle.ts';
import { hintFor } from '../../../shared/daily-puzzle/hints.ts';
import { PUZZLE_BOXES } from '../../../shared/daily-puzzle/ids.ts';
import { margesTry } from '../../../shared/daily-puzzle/marges-try.ts';
import { rowOf } from '../../../shared/daily-puzzle/recipe.ts';
import { countWays, openAfter, wrongTurnIn } from '../../../shared/daily-puzzle/row.ts';
import { dailyPuzzle } from '../../../shared/daily-puzzle/standing.ts';
import { range } from '../../../shared/lists.ts';
import { sum, tiles } from '../../../shared/rules/tiles.ts';
import { checkEveryHint, expectInTable, HINT_KINDS, NEW_YEAR } from './checks.ts';
import { plainRow } from './plain-puzzle.ts';
import '../../catalogues.ts';

const numbers = (text: string, between = ' ') => text.split(between).map(Number);
const rowFrom = (count, rolls: string) =>
  ({ rules: { tiles: count, oneDie: 'never', scoring: 'sum' }, rolls: numbers(rolls) }) as const;
const movesFrom = (text: string) => text.split(' ').map((move) => tiles(...numbers(move, '+')));
const dealt = (puzzle) => PUZZLE_BOXES.map((box) => rowOf(puzzle, box).rolls.join(' '));

test.each([
  [9, '11 10 8 6 4 6', '2+9 3+7 8 6 4 1+5', 0, 10],
  [9, '10 11 4 6 6', '3+7 2+9 4 6 1+5', 8, 20],
  [10, '7 12 6 11 6 5 8', '7 3+9 6 1+10 2+4 5 8', 0, 13],
  [12, '12 12 7 12 11 7 4 8 5', '12 2+10 7 3+9 11 1+6 4 8 5', 0, 17],
])('on %i tiles, %s has the one way %s', (count, rolls, way, left, hers) => {
  const row = rowFrom(count, rolls);
  const sorted = row.rolls.toSorted((one, other) => one - other);
  expect(countWays(openAfter(row, []), sorted, 9)).toBe(1);
  const made = [];
  while (made.length < row.rolls.length) made.push(hintFor(row, made).move);
  expect(made).toEqual(movesFrom(way));
  expect(sum(openAfter(row, made))).toBe(left);
  expect(sum(openAfter(row, margesTry(row)))).toBe(hers);
});

test('the recipe never changes', () => {
  expect(dealt(dailyPuzzle(NEW_YEAR))).toMatchInlineSnapshot(`
    [
      "8 7 7 9 4 9",
      "12 5 6 7 9 11 3",
      "11 9 11 7 7 11 2 8",
    ]
  `);
  expect(dealt(dailyPuzzle(NEW_YEAR + 3652))).toMatchInlineSnapshot(`
    [
      "11 6 11 2 5",
      "6 3 8 9 7 6 12",
      "5 9 7 12 5 2 9 11",
    ]
  `);
  expect(dealt({ kind: 'extra', number: 1 })).toMatchInlineSnapshot(`
    [
      "8 5 8 4 9 4",
      "7 8 2 7 10 5 6 10",
      "7 6 10 5 11 4 11 10",
    ]
  `);
});

test('the recipe as it is written down deals the same row', () => {
  expect(rowOf(dailyPuzzle(NEW_YEAR), 1).rolls).toEqual(plainRow('puzzle20270101', NEW_YEAR, 1));
});

test('a week of rows are within the table, and every hint at their first two boxes is true', () => {
  const seen = {};
  for (const day of range(NEW_YEAR, NEW_YEAR + 6)) {
    for (const box of PUZZLE_BOXES) {
      const row = rowOf(dailyPuzzle(day), box);
      expectInTable(row, box);
      if (box < 3) checkEveryHint(row, seen);
    }
  }
  expect(Object.keys(seen).sort()).toEqual(HINT_KINDS);
});

test('a hint is one step and its reason', () => {
  const row = rowFrom(9, '11 10 8 6 4 6');
  const after = (made: string) => hintText(hintFor(row, made ? movesFrom(made) : []));
  expect(['', '2+9', '2+9 3+7', '2+9 3+7 8', '2+9 3+7 8 6', '5+6 1+9'].map(after))
    .toMatchInlineSnapshot(`
    [
      "Shut 2 and 9. No other choice leaves enough for the 10, 8, 6 and 4 still to come.",
      "Shut 3 and 7. No other choice leaves enough for the 6 and 4 still to come.",
      "Shut 8. Nothing else makes 8.",
      "Shut 6. Any way of making this 6 will do.",
      "Shut 4. Nothing else makes 4.",
      "Take back 2 moves. You shut 5 and 6 for the 11. That left no way to make both the 6 and 6 to come.",
    ]
  `);
  expect(hintText(hintFor(rowFrom(9, '11 8 7 6 8 5'), []))).toMatchInlineSnapshot(
    `"Shut 2 and 9. The 9 has to go, and only this 11 can take it."`,
  );
});

test('Marge’s wrong turn is the first move that left no way', () => {
  const row = rowFrom(9, '11 10 8 6 4 6');
  expect(margesSlip(wrongTurnIn(row, margesTry(row)), 10)).toMatchInlineSnapshot(
    `"Marge shut 4 and 6 for the 10, which is best on average. That left no way to make both the 6 and 4 to come. She was stuck with a score of 10."`,
  );
});
