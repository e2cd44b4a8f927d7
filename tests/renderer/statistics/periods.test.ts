import { expect, test } from 'vitest';
import { hiddenGames } from '../../../renderer/screens/statistics/hidden-games.ts';
import { games } from '../../../renderer/screens/statistics/page.ts';
import {
  datesBefore,
  datesOf,
  periodOf,
} from '../../../renderer/screens/statistics/period/periods.ts';
import { ALL_TIME, StatisticsView } from '../../../renderer/services/navigation/statistics-view.ts';
import { number } from '../../../renderer/words/formatting/format.ts';
import { changeOf, earlierThan, periodName } from '../../../renderer/words/statistics/periods.ts';
import { DAY_MS, isoDay } from '../../../shared/calendar.ts';
import { CLASSIC } from '../../../shared/rules/rules.ts';

const day = (date) => Date.parse(date) / DAY_MS;
const written = ({ since, until }) => `${isoDay(since)} ${isoDay(until)}`;
const TODAY = day('2024-03-10');

test.each([
  [
    { kind: 'recent', days: 1 },
    'Today',
    '2024-03-10 2024-03-10',
    'The same as yesterday',
    '2024-03-09 2024-03-09',
  ],
  [
    { kind: 'recent', days: 7 },
    'Last 7 days',
    '2024-03-04 2024-03-10',
    'The same as in the 7 days before',
    '2024-02-26 2024-03-03',
  ],
  [
    { kind: 'month', first: day('2024-03-01') },
    'This month',
    '2024-03-01 2024-03-31',
    'The same as in February',
    '2024-02-01 2024-02-29',
  ],
  [
    { kind: 'month', first: day('2024-01-01') },
    'January 2024',
    '2024-01-01 2024-01-31',
    'The same as in December',
    '2023-12-01 2023-12-31',
  ],
  [
    { kind: 'year', year: 2025 },
    '2025',
    '2025-01-01 2025-12-31',
    'The same as in 2024',
    '2024-01-01 2024-12-31',
  ],
  [
    periodOf(day('2023-03-05'), day('2023-03-05')),
    '5 Mar 2023',
    '2023-03-05 2023-03-05',
    'The same as the day before',
    '2023-03-04 2023-03-04',
  ],
] as const)('%o is %s, and is compared with the period before it', (period, ...expected) => {
  expect([
    periodName(period, TODAY),
    written(datesOf(period, TODAY)),
    changeOf(1, 1, earlierThan(period), { format: number }).text,
    written(datesBefore(period, TODAY)),
  ]).toEqual(expected);
});

test('nothing comes before all time, and no period reaches back before the first day', () => {
  expect(datesBefore(ALL_TIME, TODAY)).toBeUndefined();
  expect(datesBefore(periodOf(3, TODAY), TODAY)).toEqual({ since: -1, until: 2 });
});

test('a point of a chart leads only to those of its days that the filter let through', () => {
  const [first, last] = [day('2024-02-01'), day('2024-02-29')];
  expect(periodOf(first, last, { since: first - 9 })).toEqual({ kind: 'month', first });
  expect(periodOf(first, last, { since: first + 3, until: last - 1 })).toEqual({
    kind: 'dates',
    since: first + 3,
    until: last - 1,
  });
});

test.each([
  [11, 'lower', 'Better than 12 in May', 'good'],
  [13, 'lower', 'Worse than 12 in May', 'bad'],
  [13, 'higher', 'Up from 12 in May', 'good'],
  [11, undefined, 'Down from 12 in May', 'soft'],
  [12.2, 'lower', 'The same as in May', 'soft'],
] as const)('%d after 12, where better is %s, is "%s"', (now, better, text, tone) => {
  const may = earlierThan({ kind: 'month', first: day('2023-06-01') });
  expect(changeOf(now, 12, may, { format: number, better })).toEqual({ text, tone });
});

test('hidden games are offered nearest first, each with just the changes that it needs', () => {
  const twelve = { ...CLASSIC, tiles: 12 } as const;
  const played = (mode, rules, count, gamesInPeriod) => ({
    mode,
    rules,
    games: count,
    gamesInPeriod,
    first: 0,
    last: 0,
  });
  const all = [
    played('friends', CLASSIC, 50, 4),
    played('solo', twelve, 9, 0),
    played('solo', CLASSIC, 3, 0),
    played('match', CLASSIC, 2, 0),
  ];
  expect(hiddenGames(all, { mode: 'own', rules: CLASSIC })).toEqual([
    { changes: { period: ALL_TIME }, games: 5 },
    { changes: { period: ALL_TIME, rules: twelve }, games: 9 },
    { changes: { mode: 'friends' }, games: 4 },
  ]);
});

test('a game with no round yet does not make the period’s other games look unplayed', () => {
  const view = { mode: 'own', rules: CLASSIC } as const;
  const begun = { mode: 'solo', rules: CLASSIC, gamesInPeriod: 1, first: 0, last: 0 } as const;
  expect(hiddenGames([{ ...begun, games: 600 }], view)).toEqual([
    { changes: { period: ALL_TIME }, games: 599 },
  ]);
  expect(hiddenGames([{ ...begun, games: 1 }], view)).toEqual([]);
});

test('History keeps its own filters under a new period, and drops them under a new mode', () => {
  const where = new StatisticsView();
  where.change({ listing: { ...games({ category: 'daily' }).listing, start: { row: 30 } } });
  where.change({ period: { kind: 'year', year: 2024 } });
  expect(where.view.listing).toEqual(games({ category: 'daily' }).listing);
  where.change({ mode: 'match' });
  expect(where.view.listing).toEqual(games().listing);
});

test('the league of a result opens with no way back but to that result', () => {
  const where = new StatisticsView();
  where.drill({ ...games({ result: 'won' }), period: periodOf(TODAY, TODAY) });
  where.showLeague({ ...CLASSIC, tiles: 10 });
  expect(where.canGoBack).toBe(false);
  expect(where.view).toMatchObject({
    tab: 'overview',
    mode: 'friends',
    period: ALL_TIME,
    rules: { tiles: 10 },
  });
});
