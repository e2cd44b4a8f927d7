// Days in a row, for every streak and mat that counts them.
import type { Day } from '../calendar.ts';

/** A day, and the offset of the clock that it was lived by. */
export interface LocalDay {
  readonly day: Day;
  readonly offset: number;
}

/** Crossing the date line westward puts the clock on by at least this, and loses a day. */
const DATE_LINE_MINUTES = 12 * 60;
/** How far apart two days in a row can be. */
export const STEPS_TO_NEXT_DAY = [1, 2] as const;

/** Whether `after` was the player's very next day. */
export function isNextDay(before: LocalDay, after: LocalDay): boolean {
  const step = after.day - before.day;
  return step === 1 || (step === 2 && after.offset - before.offset >= DATE_LINE_MINUTES);
}

export interface Run {
  readonly days: number;
  readonly since: Day;
  readonly last: LocalDay;
}

/** Of runs in order, the latest of the longest. */
export function longestRun(runs: readonly Run[]): Run | undefined {
  const longest = Math.max(...runs.map(({ days }) => days));
  return runs.findLast(({ days }) => days === longest);
}

/** A run stands until a whole day is missed. After a journey, it may reach beyond today. */
export function currentRun(runs: readonly Run[], today: LocalDay): Run | undefined {
  return runs.findLast(
    ({ since, last }) => since <= today.day && (last.day >= today.day || isNextDay(last, today)),
  );
}

/**
 * Gives a function that takes one day after another, and says how long a run that day is now in.
 * They may come in any order, since a day's box can be left unfinished for as long as one likes.
 */
export function daysRunning(): (here: LocalDay) => number {
  const days = new Map<Day, LocalDay>();
  const reach = (from: LocalDay, way: 1 | -1): number => {
    const next = STEPS_TO_NEXT_DAY.map((step) => days.get(from.day + way * step)).find(
      (other) => other && (way === 1 ? isNextDay(from, other) : isNextDay(other, from)),
    );
    return next ? 1 + reach(next, way) : 0;
  };
  return (here) => {
    days.set(here.day, here);
    return reach(here, -1) + 1 + reach(here, 1);
  };
}
