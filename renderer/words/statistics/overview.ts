// The Overview tab: the owner's headline figures.
import type { Day } from '../../../shared/calendar.ts';
import { parRecordOf } from '../../../shared/daily.ts';
import { nameInMood } from '../../../shared/opponents/index.ts';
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
import { dayName, number, percent, plural } from '../format.ts';
import { NO_AVERAGES, NO_FIGURE, type Verdict } from './screen.ts';

/** One figure, with its name and a line or more on what it counts. */
export interface Headline {
  readonly name: string;
  readonly figure: string;
  readonly notes: readonly string[];
}

/** Of all the rounds up to now. */
export function trendVerdict(trend: Trend): Verdict {
  if (trend.kind === 'too-few') {
    return {
      plain: 'It is too early to say whether you are improving.',
      detail: `That takes at least ${FEWEST_ROUNDS_FOR_TREND} rounds, over several days.`,
    };
  }
  const averages = `You averaged ${number(trend.earlier, 2)} in the earlier half of these rounds, and ${number(trend.later, 2)} in the later`;
  return {
    better: { plain: 'You are improving.', detail: `${averages}. Lower is better.` },
    worse: { plain: 'Your scores have crept up.', detail: `${averages}. Lower is better.` },
    steady: { plain: 'You are holding steady.', detail: `${averages}, which luck alone could do.` },
  }[trend.kind];
}

/** Of a period that cannot be set against the one before, and may be long past. */
export function periodVerdict(trend: Trend): Verdict {
  if (trend.kind === 'too-few') {
    return {
      plain: 'There is too little play to compare this period with the one before.',
      detail: `That takes at least ${FEWEST_ROUNDS_TO_COMPARE} rounds in each.`,
    };
  }
  const plain = {
    better: 'You improved over this period.',
    worse: 'Your scores crept up over this period.',
    steady: 'You held steady over this period.',
  }[trend.kind];
  return { ...trendVerdict(trend), plain };
}

/** `then` says when the earlier period was. */
export function changeVerdict(trend: Exclude<Trend, { kind: 'too-few' }>, then: string): Verdict {
  const averages = `You averaged ${number(trend.later, 2)} a round, against ${number(trend.earlier, 2)} then`;
  return {
    better: { plain: `You scored better than ${then}.`, detail: `${averages}. Lower is better.` },
    worse: { plain: `You scored worse than ${then}.`, detail: `${averages}. Lower is better.` },
    steady: {
      plain: `You scored much the same as ${then}.`,
      detail: `${averages}, which luck alone could do.`,
    },
  }[trend.kind];
}

/** Under digits, no trend can be read from the scores. */
export function digitsVerdict(boxes: number, rounds: number): Verdict {
  const played = plural(rounds, '# round', '# rounds');
  const plain =
    boxes === 0
      ? `You shut no box in ${played}.`
      : plural(
          boxes,
          `You shut the box once in ${played}.`,
          `You shut the box # times in ${played}.`,
        );
  return { plain, detail: NO_AVERAGES };
}

/** A child's, which counts what went well and judges nothing. */
export function boxesVerdict(boxes: number, rounds: number): Verdict {
  const plain =
    boxes === 0
      ? plural(rounds, 'You have played one round.', 'You have played # rounds.')
      : plural(boxes, 'You have shut the box once.', 'You have shut the box # times.');
  return { plain };
}

export const COMPARE = 'How well do I play?';

export const wonShare = (share: number): string => `${percent(share)} won`;
export const parShare = (share: number): string => `${percent(share)} at par or better`;

export const HEADLINES = {
  average: (average: number, perfect: number | undefined): Headline => ({
    name: 'Average score',
    figure: number(average, 2),
    notes: [
      perfect === undefined ? 'a round' : `a round; perfect play averages ${number(perfect, 2)}`,
    ],
  }),
  boxesShut: (boxes: number, rounds: number, perfect: number | undefined): Headline => ({
    name: 'Boxes shut',
    figure: number(boxes),
    notes: [
      perfect === undefined
        ? `${percent(boxes / rounds, 1)} of rounds`
        : `${percent(boxes / rounds, 1)} of rounds; perfect play shuts ${percent(perfect, 1)}`,
    ],
  }),
  bestSolo: (best: { readonly total: number; readonly day: Day } | null): Headline => ({
    name: 'Best Solo total',
    figure: best ? number(best.total) : NO_FIGURE,
    notes: [
      best ? `on ${dayName(best.day)}, unaided` : 'needs a finished, unaided game on random dice',
    ],
  }),
  rounds: (rounds: number): Headline => ({
    name: 'Rounds played',
    figure: number(rounds),
    notes: ['boxes that you played to the end'],
  }),
  games({ finished, abandoned, open }: Statistics['games']): Headline {
    const counts = [
      'finished',
      abandoned > 0 ? `${number(abandoned)} abandoned` : [],
      open > 0 ? `${number(open)} under way` : [],
    ];
    return { name: 'Games played', figure: number(finished), notes: [counts.flat().join('; ')] };
  },
  days: ({ current, longest }: Streak): Headline => ({
    name: 'Days in a row',
    figure: number(current),
    notes: [
      plural(longest, 'with a round played; # day at best', 'with a round played; # days at best'),
    ],
  }),
  longestRun: (days: number): Headline => ({
    name: 'Days in a row',
    figure: number(days),
    notes: ['at best in this period, with a round played'],
  }),
  matches: ({ mood, matches, rounds, streak }: MatchRecord, isAllTime: boolean): Headline => ({
    name: `Against ${nameInMood(mood)}`,
    figure: `${number(matches.won)}–${number(matches.lost)}`,
    notes: [
      matches.abandoned > 0
        ? `matches won–lost, ${number(matches.abandoned)} abandoned`
        : 'matches won–lost',
      `Rounds ${number(rounds.won)}–${number(rounds.lost)}, ${number(rounds.tied)} tied`,
      isAllTime
        ? `Wins in a row: ${number(streak.current)} now, ${number(streak.longest)} at best`
        : `Wins in a row: ${number(streak.longest)} at best`,
    ],
  }),
  dailies(record: DailyRecord): Headline {
    const { atPar, days } = parRecordOf(record);
    return {
      name: 'Daily boxes',
      figure: `${number(atPar)} of ${number(days)}`,
      notes: [
        plural(days, 'day at par or better', 'days at par or better'),
        `${number(record.tied)} level with Marge, ${number(record.won)} under par by luck`,
        `You average ${number(record.points / days, 1)}, and she ${number(record.par / days, 1)} on the same dice`,
      ],
    };
  },
};
