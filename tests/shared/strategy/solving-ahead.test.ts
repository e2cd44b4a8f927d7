import { expect, test, vi } from 'vitest';
import { range } from '../../../shared/lists.ts';
import { goalOf } from '../../../shared/rules/game.ts';
import { contest, goalKey, reply } from '../../../shared/rules/goal.ts';
import { EVERY_RULE_SET, fullBox } from '../../../shared/rules/rules.ts';
import { RecentTables } from '../../../shared/strategy/recent-tables.ts';
import {
  CONTEST_BYTES,
  contestTables,
  isSolved,
  solveGameInSteps,
  solverFor,
} from '../../../shared/strategy/solver.ts';
import { MOST_FRIENDS } from '../../../shared/rules/record.ts';
import { randomGame } from '../random-games.ts';

test('a game of eight is solved a table at a time, with the contest of every hand', () => {
  const game = randomGame(1, {
    mode: 'friends',
    seats: 8,
    format: { kind: 'rounds', wins: 2 },
    rules: { tiles: 9, oneDie: 'never', scoring: 'digits' },
  });
  const solver = solverFor(game.header.rules);
  const goals = [...solver.scores.map(reply), ...game.hands.map((hand) => goalOf(game, hand))];
  const distinct = [...new Map(goals.map((goal) => [goalKey(goal), goal])).values()];
  const tables = () => distinct.filter((goal) => solver.knows(goal)).length;
  expect(isSolved(game)).toBe(false);
  let solved = 0;
  for (const _ of solveGameInSteps(game)) {
    expect(tables() - solved).toBeLessThanOrEqual(1);
    solved = tables();
  }
  expect(isSolved(game)).toBe(true);
  expect([solved, tables()]).toEqual([distinct.length - 1, distinct.length]);
});

test('the tables that have gone longest unused make room', () => {
  const tables = new RecentTables(16);
  const solve = vi.fn(() => new Float64Array(1));
  for (const name of 'abac') tables.use(name, solve);
  expect(['a', 'b', 'c'].map((name) => tables.has(name))).toEqual([true, false, true]);
  expect([tables.bytes, solve.mock.calls.length]).toEqual([16, 3]);
});

test('there is room for every contest of any one game', () => {
  for (const rules of EVERY_RULE_SET) {
    const contests = solverFor(rules).scores.length * (MOST_FRIENDS - 2) + 1;
    expect(contests * 8 * (fullBox(rules) + 1)).toBeLessThanOrEqual(CONTEST_BYTES);
  }
});

test('more contests than that stay within the budget, and one that was dropped comes back the same', () => {
  const solver = solverFor({ tiles: 12, oneDie: 'tiles', scoring: 'sum' });
  const goals = range(1, 7).flatMap((later) =>
    solver.scores.map((target) => contest({ target, later, outright: true })),
  );
  const values = goals.map((goal) => solver.openingValue(goal));
  expect(contestTables.bytes).toBeLessThanOrEqual(CONTEST_BYTES);
  expect(solver.knows(goals[9])).toBe(false);
  expect(solver.openingValue(goals[9])).toBe(values[9]);
});
