import { cell, pointer, text, tip } from '@observablehq/plot';
import { html, nothing, type TemplateResult } from 'lit';
import { dateOf, type Day } from '../../../../shared/calendar.ts';
import { t } from '../../../../shared/language/translate.ts';
import { range } from '../../../../shared/lists.ts';
import type { DayFigures } from '../../../../shared/statistics/figures.ts';
import { firstOfMonth, yearOf } from '../../../../shared/statistics/months.ts';
import {
  dayName,
  number,
  shortMonthName,
  weekdayNames,
  weekStart,
} from '../../../words/formatting/format.ts';
import { INK, type Chart } from './chart.ts';
import { choices, drawing } from '../headline.ts';
import { rounds as roundList, type Page } from '../page.ts';
import { periodOf } from '../period/periods.ts';

function calendarChart(days: readonly DayFigures[], first: Day, last: Day): Chart {
  const played = new Map(days.map(({ day, rounds }) => [day, rounds]));
  const data = range(first, last).map((day) => ({
    day,
    week: (weekStart(day) - weekStart(first)) / 7,
    weekday: day - weekStart(day),
    rounds: played.get(day) ?? 0,
    drill: played.has(day) ? { ...roundList(), period: periodOf(day, day) } : undefined,
  }));
  type Square = (typeof data)[number];
  const most = Math.max(...data.map(({ rounds }) => rounds));
  const weekdays = weekdayNames('short');
  const place = { x: 'week', y: 'weekday' };
  const square = { ...place, inset: 1, r: 2 };
  return {
    label: t('chart-days-label'),
    columns: [t('chart-span-column', { span: 'day' }), t('chart-rounds')],
    rows: () =>
      data
        .filter(({ rounds }) => rounds > 0)
        .map(({ day, rounds, drill }) => ({ cells: [dayName(day), number(rounds)], drill })),
    plot: (em, width) => ({
      height: (7 * (width - 3.5 * em)) / 53 + 1.6 * em,
      marginTop: 1.4 * em,
      marginBottom: 0.2 * em,
      padding: 0,
      x: { type: 'band', axis: null },
      y: {
        type: 'band',
        label: null,
        tickSize: 0,
        // Every other one is left out, for room.
        tickFormat: (weekday: number) => (weekday % 2 === 0 ? weekdays[weekday] : ''),
      },
      opacity: { type: 'identity' },
      marks: [
        cell(data, { ...square, fill: 'var(--paper-sunk)' }),
        cell(data, {
          ...square,
          filter: 'rounds',
          fill: INK.own,
          fillOpacity: ({ rounds }: Square) => 0.3 + (0.7 * rounds) / most,
        }),
        text(
          data.filter(({ day }) => dateOf(day).getUTCDate() === 1),
          {
            x: 'week',
            frameAnchor: 'top',
            dy: -1.1 * em,
            textAnchor: 'start',
            text: ({ day }: Square) => shortMonthName(day),
          },
        ),
        tip(
          data,
          pointer({
            ...place,
            title: ({ day, rounds }: Square) =>
              [dayName(day), t('chart-days-tip', { rounds })].join('\n'),
          }),
        ),
      ],
    }),
  };
}

const yearName = (year: number | null): string =>
  year === null ? t('chart-days-recent') : String(year);

/** A calendar year, or the 365 days up to today. */
export function calendarPanel(page: Page, days: readonly DayFigures[]): TemplateResult {
  const { today, view } = page;
  const isRecent = ({ day }: DayFigures): boolean => day > today - 365 && day <= today;
  const recent = days.some(isRecent) && view.period.kind !== 'year' ? [null] : [];
  const older = recent.length > 0 && days.every(isRecent) ? [] : days;
  const years = [...recent, ...new Set(older.map(({ day }) => yearOf(day)).reverse())];
  const year = years.includes(view.year) ? view.year : (years[0] ?? null);
  const [first, last] =
    year === null ? [today - 364, today] : [firstOfMonth(year, 0), firstOfMonth(year + 1, 0) - 1];
  return html`<section class="panel">
    <div>
      <h2>${t('chart-days-heading')}</h2>
      <p class="soft small">${t('chart-days-note')}</p>
    </div>
    ${years.length > 1 || year !== null ? choices({ label: t('chart-days-year'), values: years, value: year, nameOf: yearName, choose: (each) => page.change({ year: each }) }) : nothing}
    ${drawing(page, calendarChart(days, first, last))}
  </section>`;
}
