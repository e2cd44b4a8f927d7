import { expect, test } from 'vitest';
import { timeSpansOf } from '../../../renderer/screens/statistics/charts/time-spans.ts';
import { DAY_MS } from '../../../shared/calendar.ts';
import { range, sumOf } from '../../../shared/lists.ts';

const NEW_YEAR = Date.UTC(2020, 0) / DAY_MS;

test.each([
  [1, 'day', '1 Jan 2020'],
  [100, 'week', 'Week of 30 Dec 2019'],
  [1000, 'month', 'January 2020'],
  [3650, 'quarter', 'Quarter from January 2020'],
])('%i days of play are gathered by %s, and no round is lost', (length, unit, first) => {
  const days = range(NEW_YEAR, NEW_YEAR + length - 1).map((day) => ({
    day,
    rounds: 2,
    points: 20,
    squares: 200,
    graded: 0,
    best: 0,
  }));
  const timeline = timeSpansOf(days);
  expect([timeline.unit, timeline.spans[0].name]).toEqual([unit, first]);
  expect(timeline.spans.length).toBeLessThan(60);
  expect(sumOf(timeline.spans, ({ rounds }) => rounds)).toBe(2 * length);
});
