import { setImmediate } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { solveAhead } from '../../../main/saving/solve-ahead.ts';
import { Solver } from '../../../shared/strategy/solver.ts';
import { gameAfter, MATCH, onOwnDice, rolling, shutting } from '../../shared/known-games.ts';
import { saveAll, storeOf } from '../store/scratch.ts';

// Played by hand, since a game made with the solver would leave it nothing to solve.
const HEADER = onOwnDice({ ...MATCH, rules: { tiles: 12, oneDie: 'tiles', scoring: 'sum' } });
const HAND = [rolling(1, 1), shutting(2), rolling(1, 1)];

test('a first hand on twelve tiles is solved a table at a time, and none inside a save', async () => {
  const { database } = storeOf();
  const finalValue = vi.spyOn(Solver.prototype, 'finalValue');
  // Only the making of a table asks what a shut box is worth.
  const tables = () => finalValue.mock.calls.filter(([, score]) => score === 0).length;

  const begun = gameAfter(HEADER, HAND[0]);
  expect(solveAhead(begun)).toBeUndefined();
  saveAll(database, [begun]);
  expect(tables()).toBe(0);

  const round = gameAfter(HEADER, ...HAND, ...HAND);
  while (solveAhead(round)) {
    const before = tables();
    await setImmediate();
    expect(tables() - before).toBeLessThanOrEqual(1);
  }
  const solved = tables();
  expect(solved).toBeGreaterThan(78);
  saveAll(database, [round]);
  expect(tables()).toBe(solved);
});
