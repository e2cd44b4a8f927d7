// The Overview tab: the owner's headline figures.
import type { Day } from '../../../shared/calendar.ts';
import { parRecordOf } from '../../../shared/duels/daily.ts';
import { Figure } from '../../../shared/language/customs.ts';
import { t } from '../../../shared/language/translate.ts';
import type {
  DailyRecord,
  MatchRecord,
  Statistics,
  Streak,
} from '../../../shared/statistics/figures.ts';
import {
  FEWEST_ROUNDS_FOR_TREND,
  FEWEST_ROUNDS_TO_COMPARE,
  type Trend,
} from '../../../shared/statistics/inference.ts';
import { dayName, number, percent } from '../formatting/format.ts';
import { nameInMood } from '../opponents.ts';
import type { Earlier } from './periods.ts';
import { NO_FIGURE, type Verdict } from './screen.ts';

/** One figure, with its name and a line or more on what it counts. */
export interface Headline {
  readonly name: string;
  readonly figure: string;
  readonly notes: readonly string[];
}

/** Of all the rounds up to now. */
export function trendVerdict(trend: Trend): Verdict {
  return {
    plain: t(`overview-trend-${trend.kind}`),
    detail:
      trend.kind === 'too-few'
        ? t('overview-trend-needs', { rounds: FEWEST_ROUNDS_FOR_TREND })
        : t('overview-trend-detail', {
            isSteady: trend.kind === 'steady',
            earlier: new Figure(trend.earlier, 2),
            later: new Figure(trend.later, 2),
          }),
  };
}

/** Of a period that cannot be set against the one before, and may be long past. */
export function periodVerdict(trend: Trend): Verdict {
  return {
    plain: t(`overview-period-${trend.kind}`),
    detail:
      trend.kind === 'too-few'
        ? t('overview-period-needs', { rounds: FEWEST_ROUNDS_TO_COMPARE })
        : trendVerdict(trend).detail,
  };
}

export function changeVerdict(
  trend: Exclude<Trend, { kind: 'too-few' }>,
  earlier: Earlier,
): Verdict {
  return {
    plain: t(`period-scored-${trend.kind}`, earlier),
    detail: t('period-scored-detail', {
      isSteady: trend.kind === 'steady',
      now: new Figure(trend.later, 2),
      before: new Figure(trend.earlier, 2),
    }),
  };
}

/** Under digits, no trend can be read from the scores. */
export function digitsVerdict(boxes: number, rounds: number): Verdict {
  return {
    plain: t('overview-boxes-in-rounds', { boxes, rounds }),
    detail: t('statistics-no-averages'),
  };
}

/** A child's, which counts what went well and judges nothing. */
export function boxesVerdict(boxes: number, rounds: number): Verdict {
  return {
    plain:
      boxes === 0 ? t('overview-child-rounds', { rounds }) : t('overview-child-boxes', { boxes }),
  };
}

export const HEADLINES = {
  average: (average: number, perfect: number | undefined): Headline => ({
    name: t('overview-average'),
    figure: number(average, 2),
    notes: [
      perfect === undefined
        ? t('overview-average-note')
        : t('overview-average-note-perfect', { perfect: new Figure(perfect, 2) }),
    ],
  }),
  boxesShut(boxes: number, rounds: number, perfect: number | undefined): Headline {
    const share = percent(boxes / rounds, 1);
    const note =
      perfect === undefined
        ? t('overview-boxes-note', { share })
        : t('overview-boxes-note-perfect', { share, perfect: percent(perfect, 1) });
    return { name: t('overview-boxes'), figure: number(boxes), notes: [note] };
  },
  bestSolo: (best: { readonly total: number; readonly day: Day } | null): Headline => ({
    name: t('overview-best'),
    figure: best ? number(best.total) : NO_FIGURE,
    notes: [best ? t('overview-best-note', { day: dayName(best.day) }) : t('overview-best-none')],
  }),
  rounds: (rounds: number): Headline => ({
    name: t('overview-rounds'),
    figure: number(rounds),
    notes: [t('overview-rounds-note', { rounds })],
  }),
  games({ finished, abandoned, open }: Statistics['games']): Headline {
    const counts = [
      t('overview-games-finished', { games: finished }),
      abandoned > 0 ? t('overview-games-abandoned', { games: abandoned }) : [],
      open > 0 ? t('overview-games-open', { games: open }) : [],
    ];
    return {
      name: t('overview-games'),
      figure: number(finished),
      notes: counts.flat(),
    };
  },
  days: ({ current, longest }: Streak): Headline => ({
    name: t('overview-days'),
    figure: number(current),
    notes: [t('overview-days-note', { longest })],
  }),
  longestRun: (days: number): Headline => ({
    name: t('overview-days'),
    figure: number(days),
    notes: [t('overview-days-note-period')],
  }),
  matches: ({ mood, matches, rounds, streak }: MatchRecord, isAllTime: boolean): Headline => ({
    name: t('overview-matches', { name: nameInMood(mood) }),
    figure: `${number(matches.won)}–${number(matches.lost)}`,
    notes: [
      t('overview-matches-note', matches),
      t('overview-matches-rounds', rounds),
      t(isAllTime ? 'overview-matches-streak' : 'overview-matches-streak-period', streak),
    ],
  }),
  dailies(record: DailyRecord): Headline {
    const { atPar, days } = parRecordOf(record);
    const [own, hers] = [new Figure(record.points / days, 1), new Figure(record.par / days, 1)];
    return {
      name: t('overview-dailies'),
      figure: t('overview-dailies-figure', { atPar, days }),
      notes: [
        t('overview-dailies-note', { atPar, days }),
        t('overview-dailies-split', { tied: record.tied, won: record.won }),
        t('overview-dailies-averages', { own, hers }),
      ],
    };
  },
};
