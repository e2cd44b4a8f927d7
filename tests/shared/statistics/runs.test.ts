import { expect, test } from 'vitest';
import { currentRun, longestRun } from '../../../shared/statistics/runs.ts';

const on = (day) => ({ day, offset: 0 });
const run = (since, until) => ({ days: until - since + 1, since, last: on(until) });
const RUNS = [run(1, 3), run(5, 7), run(10, 11)];

test.each([
  [11, 2],
  [12, 2],
  [13, undefined],
  // Flying west can put the last day played after today.
  [10, 2],
  // A clock that once ran fast leaves days that have not come.
  [8, 3],
])('on day %i, the run that stands has %s days', (today, days) => {
  expect(currentRun(RUNS, on(today))?.days).toBe(days);
});

test('of two longest runs of days, the later is given', () => {
  expect(longestRun(RUNS)).toEqual(run(5, 7));
  expect(longestRun([])).toBeUndefined();
});
