// The days that a period covers.
import type { Day } from '../../../../shared/calendar.ts';
import { range } from '../../../../shared/lists.ts';
import type { Played } from '../../../../shared/statistics/figures.ts';
import {
  firstOfMonth,
  monthEnd,
  monthStart,
  yearOf,
  type Dates,
  type Period,
} from '../../../../shared/statistics/months.ts';
import { ALL_TIME } from '../../../services/navigation/statistics-view.ts';

/** No game is dated earlier. */
const FIRST_DAY = -1;

export function datesOf(period: Period, today: Day): Dates {
  switch (period.kind) {
    case 'all':
      return { since: null, until: null };
    case 'recent':
      return { since: today - period.days + 1, until: today };
    case 'month':
      return { since: period.first, until: monthEnd(period.first) };
    case 'year':
      return { since: firstOfMonth(period.year, 0), until: firstOfMonth(period.year + 1, 0) - 1 };
    case 'dates':
      return { since: period.since, until: period.until };
  }
}

/** The month or the year before, or else as many days. */
export function datesBefore(period: Period, today: Day): Dates | undefined {
  const { since, until } = datesOf(period, today);
  if (since === null || until === null || since <= FIRST_DAY) return undefined;
  const starts: Partial<Record<Period['kind'], Day>> = {
    month: monthStart(since, -1),
    year: monthStart(since, -12),
  };
  const first = starts[period.kind] ?? since - (until - since + 1);
  return { since: Math.max(first, FIRST_DAY), until: since - 1 };
}

/** Some days, cut to those within a filter, under the simplest name that fits. */
export function periodOf(first: Day, last: Day, within: Partial<Dates> = {}): Period {
  const since = Math.max(first, within.since ?? FIRST_DAY);
  const until = Math.min(last, within.until ?? last);
  const isMonth = since === monthStart(since) && until === monthEnd(since);
  return isMonth ? { kind: 'month', first: since } : { kind: 'dates', since, until };
}

export function samePeriod(one: Period, other: Period, today: Day): boolean {
  const [dates, others] = [datesOf(one, today), datesOf(other, today)];
  return one.kind === other.kind && dates.since === others.since && dates.until === others.until;
}

/** From the first game's to the last's, latest first. */
export function yearsOf(played: readonly Played[]): number[] {
  if (played.length === 0) return [];
  const first = Math.min(...played.map((each) => each.first));
  const last = Math.max(...played.map((each) => each.last));
  return range(yearOf(Math.max(first, 0)), yearOf(Math.max(last, 0))).reverse();
}

/** What the Period filter offers, with the one in force among them. */
export function periodsOffered(current: Period, years: readonly number[], today: Day): Period[] {
  const usual: Period[] = [
    ALL_TIME,
    ...[1, 7, 30, 365].map((days) => ({ kind: 'recent', days }) as const),
    ...[0, -1].map((later) => ({ kind: 'month', first: monthStart(today, later) }) as const),
  ];
  const named = years.map((year) => ({ kind: 'year', year }) as const);
  const isOffered = [...usual, ...named].some((period) => samePeriod(period, current, today));
  return [...usual, ...(isOffered ? [] : [current]), ...named];
}
