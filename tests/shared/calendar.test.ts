import { afterEach, expect, test, vi } from 'vitest';
import { dateOf, dayOf, isoDay, momentOf, wallClock } from '../../shared/calendar.ts';

afterEach(() => {
  vi.unstubAllEnvs();
});

test.each([
  ['2025-03-01T23:30Z', 0, '2025-03-01'],
  ['2025-03-01T23:30Z', 60, '2025-03-02'],
  ['2024-03-01T03:00Z', -480, '2024-02-29'],
  ['2024-12-31T18:14:59.999Z', 345, '2024-12-31'],
  ['2024-12-31T18:15Z', 345, '2025-01-01'],
  ['1970-01-01T00:00Z', -60, '1969-12-31'],
])('%s at an offset of %i minutes falls on %s', (instant, offset, day) => {
  expect(isoDay(dayOf({ at: Date.parse(instant), offset }))).toBe(day);
});

test('days are counted from 1970', () => {
  expect(dateOf(0).toISOString()).toBe('1970-01-01T00:00:00.000Z');
  expect(dayOf({ at: Date.UTC(2000, 0, 1), offset: 0 })).toBe(10_957);
});

test('the wall clock reads as it did where the moment happened', () => {
  const clock = wallClock({ at: Date.parse('2025-03-01T12:00Z'), offset: 345 });
  expect([clock.getUTCHours(), clock.getUTCMinutes()]).toEqual([17, 45]);
});

test.each([
  ['UTC', '2025-07-01T12:00Z', 0],
  ['Asia/Kathmandu', '2025-07-01T12:00Z', 345],
  ['America/New_York', '2025-03-09T06:59Z', -300],
  ['America/New_York', '2025-03-09T07:00Z', -240],
])('a moment in %s at %s is %i minutes east', (zone, instant, offset) => {
  vi.stubEnv('TZ', zone);
  expect(momentOf(new Date(instant))).toEqual({ at: Date.parse(instant), offset });
});
