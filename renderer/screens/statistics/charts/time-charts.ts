import { axisX, dot, gridY, line, pointerX, ruleY, tip } from '@observablehq/plot';
import { dateOf, DAY_MS, type Day } from '../../../../shared/calendar.ts';
import { t } from '../../../../shared/language/translate.ts';
import type { DayFigures, Filter } from '../../../../shared/statistics/figures.ts';
import { combineDays } from '../../../../shared/statistics/inference.ts';
import { monthStart, yearOf } from '../../../../shared/statistics/months.ts';
import { timesAsked, type Sums } from '../../../../shared/statistics/sums.ts';
import { number, percent, shortDayName, shortMonthName } from '../../../words/formatting/format.ts';
import { INK, type Chart } from './chart.ts';
import { rounds } from '../page.ts';
import { periodOf } from '../period/periods.ts';
import { timeSpansOf } from './time-spans.ts';

/** Over more than a few months, the ticks fall on the first of a month or a year. */
function tickName(day: Day, span: number): string {
  if (span < 120 || day !== monthStart(day)) return shortDayName(day);
  return dateOf(day).getUTCMonth() === 0 ? String(yearOf(day)) : shortMonthName(day);
}

interface Measure {
  readonly subject: 'average' | 'accuracy' | 'sums';
  readonly perfect: number;
  /** The axis reaches this far under perfect play at least, or its labels would all round alike. */
  readonly leastSpan: number;
  /** How many things a span's value rests on. */
  readonly weight: (span: DayFigures) => number;
  readonly value: (span: DayFigures) => number;
  readonly format: (value: number, digits: 0 | 1) => string;
}

/** With a filter, each point leads to its rounds. */
function overTime(
  days: readonly DayFigures[],
  filter: Filter | undefined,
  { subject, perfect, leastSpan, weight, value, format }: Measure,
): Chart {
  const { unit, spans } = timeSpansOf(days.filter((day) => weight(day) > 0));
  const data = spans.map((span) => ({
    name: span.name,
    date: dateOf(span.day),
    value: value(span),
    weight: weight(span),
    drill: filter && {
      ...rounds(),
      period: periodOf(span.day, span.until, { since: filter.since, until: filter.until ?? null }),
    },
  }));
  const values = data.map((point) => point.value);
  const title = (point: (typeof data)[number]): string =>
    [
      point.name,
      t(`chart-${subject}-tip`, { value: format(point.value, 1), count: point.weight }),
    ].join('\n');
  const [first, last] = [spans[0]?.day ?? 0, spans.at(-1)?.day ?? 0];
  // A few days would otherwise be marked in hours.
  const ticks = last - first < 6 ? data.map(({ date }) => date) : 5;
  return {
    label: t(`chart-${subject}-label`, { span: unit }),
    legend: [
      ['own', t('chart-span-legend', { span: unit })],
      ['perfect', t('chart-perfect')],
    ],
    columns: [
      t('chart-span-column', { span: unit }),
      t(`chart-${subject}-count`),
      t(`chart-${subject}-value`),
    ],
    rows: () =>
      data.map((point) => ({
        cells: [point.name, number(point.weight), format(point.value, 1)],
        drill: point.drill,
      })),
    plot: (em) => ({
      x: { type: 'utc', label: null, inset: em },
      y: {
        label: null,
        domain: [Math.min(perfect - leastSpan, ...values), Math.max(perfect, ...values)],
        ticks: 4,
        tickSize: 0,
        nice: true,
        inset: em / 2,
        tickFormat: (tick: number) => format(tick, Number.isInteger(tick) || perfect === 1 ? 0 : 1),
      },
      marks: [
        axisX({
          ticks,
          tickFormat: (date: Date) => tickName(date.getTime() / DAY_MS, last - first),
        }),
        gridY({ ticks: 4 }),
        ruleY([perfect], { stroke: INK.perfect, strokeWidth: 1.5 }),
        line(data, { x: 'date', y: 'value', stroke: INK.own, strokeWidth: 2 }),
        dot(data, { x: 'date', y: 'value', fill: INK.own, r: em / 5 }),
        tip(data, pointerX({ x: 'date', y: 'value', title })),
      ],
    }),
  };
}

export function averageChart(days: readonly DayFigures[], filter: Filter, perfect: number): Chart {
  return overTime(days, filter, {
    subject: 'average',
    perfect,
    leastSpan: 0.5,
    weight: (span) => span.rounds,
    value: (span) => span.points / span.rounds,
    format: number,
  });
}

const ACCURACY: Measure = {
  subject: 'accuracy',
  perfect: 1,
  leastSpan: 0.05,
  weight: ({ graded }) => graded,
  value: ({ best, graded }) => best / graded,
  format: percent,
};

export function accuracyChart(days: readonly DayFigures[], filter: Filter): Chart {
  return overTime(days, filter, ACCURACY);
}

/** Drawn as accuracy is, with each sum for a choice. */
export function sumsChart(days: Sums['days']): Chart {
  const asChoices = days.map((tally) => ({
    ...combineDays(tally.day, []),
    graded: timesAsked(tally),
    best: tally.firstGo,
  }));
  const measure: Measure = { ...ACCURACY, subject: 'sums', leastSpan: 1 };
  return { ...overTime(asChoices, undefined, measure), legend: undefined };
}
