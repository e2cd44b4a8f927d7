// The page of a person's own sums, for a parent to read.
import {
  firstGoShare,
  timesAsked,
  type Ease,
  type SumId,
  type SumTally,
  type Trend,
} from '../../../shared/statistics/sums.ts';
import { number, percent, plural, sentences } from '../format.ts';
import type { TimeChartWords } from './charts.ts';
import type { Verdict } from './screen.ts';

const NAMES: Partial<Record<SumId, string>> = {
  stuck: 'Seeing that there is no move',
  'score-2': 'Adding up two tiles',
  'score-3': 'Adding up three tiles',
  'score-4': 'Adding up four tiles or more',
};

export function sumName(sum: SumId): string {
  const [first, second] = sum.split('+');
  return NAMES[sum] ?? (second ? `Making ${first} + ${second}` : `Making ${first} from one die`);
}

const OVERALL: Readonly<Record<Ease, string>> = {
  easy: 'Most sums come easily.',
  coming: 'The sums are coming along.',
  hard: 'These sums still take some working out.',
  'too-few': 'It is too soon to say which sums come easily.',
};

const TRENDS: Readonly<Record<Trend['kind'], (earlier: string, later: string) => string>> = {
  better: (earlier, later) =>
    `They are getting easier: ${later} right first time lately, up from ${earlier}.`,
  worse: (earlier, later) =>
    `They have been harder lately: ${later} right first time, down from ${earlier}.`,
  steady: () => 'There is no clear change from the earlier days to the later.',
};

export function sumsVerdict(all: SumTally, ease: Ease, trend: Trend | undefined): Verdict {
  const [first, second, counted] = [all.firstGo, all.secondGo, all.countedOut].map((count) =>
    number(count),
  );
  return {
    plain: OVERALL[ease],
    detail: sentences(
      plural(
        timesAsked(all),
        `Of # sum: ${first} right first time, ${second} at the second go, and ${counted} counted out.`,
        `Of # sums: ${first} right first time, ${second} at the second go, and ${counted} counted out.`,
      ),
      trend && TRENDS[trend.kind](percent(trend.earlier), percent(trend.later)),
    ),
  };
}

export const SUMS_PAGE = {
  lists: { hard: 'Worth practising', coming: 'Coming along', easy: 'These come easily' },
  record: (tally: SumTally): string =>
    `${number(tally.firstGo)} of ${number(timesAsked(tally))} right first time`,
  every: 'Every sum',
  sum: 'Sum',
  columns: ['First go', 'Second go', 'Counted out', 'Right first time'],
  cells: (tally: SumTally): string[] => [
    ...[tally.firstGo, tally.secondGo, tally.countedOut].map((count) => number(count)),
    percent(firstGoShare(tally)),
  ],
  note: '“Making 3 + 4” is adding up those dice, and finding tiles that make the same. A sum is sorted once it has come up three times.',
  none: { heading: 'No sums in this period', body: 'The others are still here.' },
  showAll: 'Show all time',
};

export const SUMS_CHART: TimeChartWords = {
  heading: 'Right first time, as the days go by',
  labels: {
    day: 'Sums right first time, by day',
    week: 'Sums right first time, by week',
    month: 'Sums right first time, by month',
    quarter: 'Sums right first time, by quarter',
  },
  columns: ['Sums', 'Right first time'],
  tip: (value, sums) => plural(sums, `${value}, of # sum`, `${value}, of # sums`),
};
