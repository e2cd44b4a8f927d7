// What periods are called, and how a figure has changed since the one before.
import { dateOf, type Day } from '../../../shared/calendar.ts';
import { itemAt } from '../../../shared/lists.ts';
import { monthStart, type Period } from '../../../shared/statistics/months.ts';
import { dayRange, monthName, monthNames, plural } from '../format.ts';

export function periodName(period: Period, today: Day): string {
  switch (period.kind) {
    case 'all':
      return 'All time';
    case 'recent':
      return plural(period.days, 'Today', 'Last # days');
    case 'month':
      if (period.first === monthStart(today)) return 'This month';
      return period.first === monthStart(today, -1) ? 'Last month' : monthName(period.first);
    case 'year':
      return String(period.year);
    case 'dates':
      return dayRange(period.since, period.until);
  }
}

/** When the period before this one was, to end a sentence with. */
export function earlierName(period: Period): string {
  const days = (count: number): string => plural(count, 'the day before', 'in the # days before');
  switch (period.kind) {
    case 'all':
      return 'before';
    case 'recent':
      return period.days === 1 ? 'yesterday' : days(period.days);
    case 'month':
      return `in ${itemAt(monthNames('long'), dateOf(period.first - 1).getUTCMonth())}`;
    case 'year':
      return `in ${period.year - 1}`;
    case 'dates':
      return days(period.until - period.since + 1);
  }
}

export interface Change {
  readonly text: string;
  readonly tone: 'good' | 'bad' | 'soft';
}

export interface ComparedFigure {
  readonly format: (value: number) => string;
  /** Left out where more is neither better nor worse. */
  readonly better?: 'higher' | 'lower';
}

export function changeOf(
  now: number,
  before: number,
  then: string,
  { format, better }: ComparedFigure,
): Change {
  if (format(now) === format(before)) return { text: `The same as ${then}`, tone: 'soft' };
  const [isUp, was] = [now > before, `${format(before)} ${then}`];
  // "Up" would sound like good news of a score.
  if (better === 'lower')
    return isUp
      ? { text: `Worse than ${was}`, tone: 'bad' }
      : { text: `Better than ${was}`, tone: 'good' };
  const text = isUp ? `Up from ${was}` : `Down from ${was}`;
  return { text, tone: better ? (isUp ? 'good' : 'bad') : 'soft' };
}

export const PERIOD_DIALOG = {
  offer: 'A month or dates…',
  heading: 'Choose a period',
  month: 'A month',
  dates: 'Or any dates',
  pickFirst: 'Pick the first day, then the last.',
  pickLast: 'Now pick the last day.',
  picked: (days: number): string => plural(days, '# day', '# days'),
  show: 'Show',
};

export const RANGE_PICKER = {
  earlier: 'Previous month',
  later: 'Next month',
  month: 'Month of the calendar',
  year: 'Year of the calendar',
};
