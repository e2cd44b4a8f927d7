import { dateOf, type Day } from '../../../../shared/calendar.ts';
import { itemAt } from '../../../../shared/lists.ts';
import type { DayFigures } from '../../../../shared/statistics/figures.ts';
import { combineDays } from '../../../../shared/statistics/inference.ts';
import { monthEnd, monthStart } from '../../../../shared/statistics/months.ts';
import { weekStart } from '../../../words/formatting/format.ts';
import { spanName, type Span } from '../../../words/statistics/charts.ts';

interface Grain {
  readonly unit: Span;
  readonly longestSpan: number;
  readonly start: (day: Day) => Day;
  readonly end: (start: Day) => Day;
}

const GRAINS: readonly Grain[] = [
  { unit: 'day', longestSpan: 45, start: (day) => day, end: (day) => day },
  { unit: 'week', longestSpan: 370, start: weekStart, end: (start) => start + 6 },
  { unit: 'month', longestSpan: 1500, start: (day) => monthStart(day), end: monthEnd },
  {
    unit: 'quarter',
    longestSpan: Infinity,
    start: (day) => monthStart(day, -(dateOf(day).getUTCMonth() % 3)),
    end: (start) => monthStart(start, 3) - 1,
  },
];

export interface TimeSpans {
  readonly unit: Span;
  /** Each runs from its `day` to its `until`. */
  readonly spans: readonly (DayFigures & { readonly name: string; readonly until: Day })[];
}

/** Gathers days, given in order, into spans long enough that a chart has a few dozen points at most. */
export function timeSpansOf(days: readonly DayFigures[]): TimeSpans {
  const span = (days.at(-1)?.day ?? 0) - (days[0]?.day ?? 0);
  const { unit, start, end } =
    GRAINS.find((grain) => span <= grain.longestSpan) ?? itemAt(GRAINS, -1);
  const groups = Map.groupBy(days, ({ day }) => start(day));
  const spans = [...groups].map(([day, group]) => ({
    ...combineDays(day, group),
    name: spanName(unit, day),
    until: end(day),
  }));
  return { unit, spans };
}
