// A month of daily boxes: its weeks, what became of each day, and where a key leads.
import type { Day } from '../../../shared/calendar.ts';
import { canBeOpened, type DailyGame, type Days } from '../../../shared/duels/daily.ts';
import { duelOutcome } from '../../../shared/duels/duel.ts';
import type { Outcome } from '../../../shared/formats/format.ts';
import { range } from '../../../shared/lists.ts';
import { monthEnd, monthStart } from '../../../shared/statistics/months.ts';
import type { DayState } from '../../words/daily.ts';
import { calendarDateOf, dayOfCalendarDate, weekStart } from '../../words/formatting/weeks.ts';

const WEEK = 7;

export function monthOf(day: Day): Days {
  return { first: monthStart(day), last: monthEnd(day) };
}

/** The same date in another month, or that month's last. */
export function monthsOn(day: Day, months: number): Day {
  return dayOfCalendarDate(calendarDateOf(day).add({ months }));
}

/** Whole weeks, with null for the days of the months on either side. */
export function weeksOf({ first, last }: Days): (Day | null)[][] {
  const start = weekStart(first);
  return range(0, Math.floor((last - start) / WEEK)).map((week) =>
    range(start + week * WEEK, start + week * WEEK + WEEK - 1).map((day) =>
      day < first || day > last ? null : day,
    ),
  );
}

/** The keys of any date grid. It ends with today's month. */
export function dayAfterKey(key: string, day: Day, today: Day): Day | undefined {
  const { first, last } = monthOf(day);
  const moves: Partial<Record<string, Day>> = {
    ArrowLeft: day - 1,
    ArrowRight: day + 1,
    ArrowUp: day - WEEK,
    ArrowDown: day + WEEK,
    Home: Math.max(first, weekStart(day)),
    End: Math.min(last, weekStart(day) + WEEK - 1),
    PageUp: monthsOn(day, -1),
    PageDown: monthsOn(day, 1),
  };
  const next = moves[key];
  return next !== undefined && (next < 0 || next > monthOf(today).last) ? day : next;
}

export function stateOf(day: Day, game: DailyGame | undefined, today: Day): DayState {
  if (!game) {
    if (day === today) return { kind: 'today' };
    return { kind: day < today ? 'missed' : 'coming' };
  }
  if (!canBeOpened(game)) return { kind: 'spent' };
  const { total, par } = game;
  if (par === null) return { kind: 'open' };
  return { kind: duelOutcome(total, par), total, par, isLate: game.dice === 'late' };
}

export function tallyOf(games: readonly DailyGame[]): Record<Outcome, number> {
  const tally = { won: 0, tied: 0, lost: 0 };
  for (const { total, par } of games) if (par !== null) tally[duelOutcome(total, par)]++;
  return tally;
}
