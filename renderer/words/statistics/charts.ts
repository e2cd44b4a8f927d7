// The charts' headings, legends, tables and tips.
import { html, type TemplateResult } from 'lit';
import type { Day } from '../../../shared/calendar.ts';
import { dayName, monthName, number, percent, plural } from '../format.ts';

export const CHART = {
  you: 'You',
  perfect: 'Perfect play',
  rounds: 'Rounds',
  showTapped: 'See in History',
  asTable: (label: string): TemplateResult =>
    html`Show as a table<span class="unseen">: ${label}</span>`,
};

/** What each point of a chart over time stands for. */
export const SPANS = {
  day: { column: 'Day', legend: 'You, by day', name: dayName },
  week: {
    column: 'Week',
    legend: 'You, by week',
    name: (start: Day): string => `Week of ${dayName(start)}`,
  },
  month: { column: 'Month', legend: 'You, by month', name: monthName },
  quarter: {
    column: 'Quarter',
    legend: 'You, by quarter',
    name: (start: Day): string => `Quarter from ${monthName(start)}`,
  },
};
export type Span = keyof typeof SPANS;

export interface TimeChartWords {
  readonly heading: string;
  readonly labels: Readonly<Record<Span, string>>;
  readonly columns: readonly [weight: string, value: string];
  readonly tip: (value: string, weight: number) => string;
}

export const AVERAGE_CHART: TimeChartWords = {
  heading: 'Your average over time',
  labels: {
    day: 'Average score by day',
    week: 'Average score by week',
    month: 'Average score by month',
    quarter: 'Average score by quarter',
  },
  columns: ['Rounds', 'Average score'],
  tip: (value, rounds) => plural(rounds, `${value}, from # round`, `${value}, from # rounds`),
};

export const ACCURACY_CHART: TimeChartWords = {
  heading: 'Your accuracy over time',
  labels: {
    day: 'Accuracy by day',
    week: 'Accuracy by week',
    month: 'Accuracy by month',
    quarter: 'Accuracy by quarter',
  },
  columns: ['Choices', 'Accuracy'],
  tip: (value, choices) => plural(choices, `${value}, from # choice`, `${value}, from # choices`),
};

export interface ShareChartWords {
  readonly heading: string;
  readonly label: string;
  readonly axis: string;
  readonly bar: (value: number) => string;
}

export const SCORES_CHART: ShareChartWords = {
  heading: 'How your rounds ended',
  label: 'Share of rounds ending on each score',
  axis: 'Score',
  bar: (score) => `Score ${score}`,
};

export const STANDING_CHART: ShareChartWords = {
  heading: 'Tiles left standing',
  label: 'Share of rounds ending with each tile standing',
  axis: 'Tile',
  bar: (tile) => `Tile ${tile}`,
};

export function shareTip(own: number, rounds: number, perfect: number): string {
  return `You: ${percent(own, 1)} (${number(rounds)})\nPerfect play: ${percent(perfect, 1)}`;
}

export const CALENDAR = {
  heading: 'When you played',
  note: 'A stronger colour is more rounds. Choose a day to see them.',
  year: 'Year',
  yearName: (year: number | null): string => (year === null ? 'Last 365 days' : String(year)),
  label: 'Rounds played each day',
  tip: (rounds: number): string => plural(rounds, '# round', '# rounds'),
};
