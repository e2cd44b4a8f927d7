// The calendar of daily boxes.
import type { Day } from '../../shared/calendar.ts';
import type { ParRecord } from '../../shared/daily.ts';
import type { Outcome } from '../../shared/formats/format.ts';
import { longDayName, number, plural } from './format.ts';

/** `today` is today's box, still to be played. A `spent` day was abandoned, or tried by its code. */
export type DayState =
  | { readonly kind: 'today' | 'missed' | 'coming' | 'open' | 'spent' }
  | {
      readonly kind: Outcome;
      readonly total: number;
      readonly par: number;
      readonly isLate: boolean;
    };

export const DAILY = {
  title: 'The daily box',
  earlier: 'Previous month',
  later: 'Next month',
  standing: 'Against Marge',
  atPar: ({ atPar, days }: ParRecord): string => `${number(atPar)} of ${number(days)}`,
  atParCaption: ({ days }: ParRecord): string =>
    plural(days, 'day at par or better', 'days at par or better'),
  streak: (days: number): string => plural(days, '# day in a row', '# days in a row'),
  about:
    'Marge plays the same dice perfectly, and her total is par. To match it is gold; to beat it takes luck. A missed day can be played late.',
  today: {
    none: 'Play today’s box',
    open: 'Resume today’s box',
    finished: 'See today’s result',
  },
  late: 'late',
  score: (total: number, par: number): string => `${total}–${par}`,
};

/** What is chalked in a day's square. */
export const DAY_MARKS: Readonly<Record<DayState['kind'], string>> = {
  today: 'Play',
  missed: 'Play late',
  coming: '',
  open: 'Resume',
  spent: 'Spent',
  won: 'Lucky',
  tied: 'Par',
  lost: 'Over',
};

function stateText(state: DayState): string {
  if ('total' in state) {
    const { total, par } = state;
    const result = {
      won: `Under par by luck, ${total} to Marge’s ${par}.`,
      tied: `Par, level with Marge on ${total}.`,
      lost: `Over par, ${total} to Marge’s ${par}.`,
    }[state.kind];
    return state.isLate ? `${result} Played late.` : result;
  }
  return {
    today: 'Not played yet.',
    missed: 'Missed. You can play it late.',
    coming: 'Still to come.',
    open: 'Under way.',
    spent: 'Spent, with no result.',
  }[state.kind];
}

export function dayLabel(day: Day, state: DayState | undefined): string {
  return state ? `${longDayName(day)}. ${stateText(state)}` : longDayName(day);
}
