// What may honestly be said of a sample.
import type { Day } from '../calendar.ts';
import { sumOf } from '../lists.ts';
import type { DayFigures, Streak } from './figures.ts';

/** Ten of each face are expected by here, which the chi-squared test needs. */
export const FEWEST_FACES = 60;
/** Fair dice pass this chi-squared, with five degrees of freedom, one time in a hundred. */
const RARE_CHI_SQUARED = 15.086;
/** 99% of a normal distribution lies within this many standard deviations. */
const Z_99 = 2.576;
const Z_95 = 1.96;
export const FEWEST_ROUNDS_FOR_TREND = 100;

export type DiceVerdict = 'too-few' | 'fair' | 'unusual';

export function diceVerdict(faces: readonly number[]): DiceVerdict {
  const rolled = sumOf(faces, (count) => count);
  if (rolled < FEWEST_FACES) return 'too-few';
  const expected = rolled / 6;
  return sumOf(faces, (count) => (count - expected) ** 2 / expected) > RARE_CHI_SQUARED
    ? 'unusual'
    : 'fair';
}

/** Where one face's count falls about 99 times in 100. */
export function fairRange(rolled: number): { low: number; high: number } {
  const margin = Z_99 * Math.sqrt((rolled * 5) / 36);
  return {
    low: Math.max(0, Math.round(rolled / 6 - margin)),
    high: Math.min(rolled, Math.round(rolled / 6 + margin)),
  };
}

export function combineDays(day: Day, days: readonly DayFigures[]): DayFigures {
  return {
    day,
    rounds: sumOf(days, (each) => each.rounds),
    points: sumOf(days, (each) => each.points),
    squares: sumOf(days, (each) => each.squares),
    graded: sumOf(days, (each) => each.graded),
    best: sumOf(days, (each) => each.best),
  };
}

export type Trend =
  | { readonly kind: 'too-few' }
  | {
      readonly kind: 'better' | 'worse' | 'steady';
      readonly earlier: number;
      readonly later: number;
    };

/** Compares the earlier half of the rounds with the later, split between two days. */
export function trendOf(days: readonly DayFigures[]): Trend {
  const half = sumOf(days, (day) => day.rounds) / 2;
  let before = 0;
  const split = days.findIndex(({ rounds }) => (before += rounds) - rounds / 2 > half);
  const halves = [days.slice(0, split), days.slice(split)].map((part) => combineDays(0, part));
  if (split < 1 || halves.some(({ rounds }) => rounds < FEWEST_ROUNDS_FOR_TREND / 2))
    return { kind: 'too-few' };

  const [earlier = 0, later = 0] = halves.map(({ points, rounds }) => points / rounds);
  const variance = sumOf(
    halves,
    ({ rounds, points, squares }) => (squares - points ** 2 / rounds) / (rounds - 1) / rounds,
  );
  if (Math.abs(later - earlier) <= Z_95 * Math.sqrt(variance))
    return { kind: 'steady', earlier, later };
  return { kind: later < earlier ? 'better' : 'worse', earlier, later };
}

/** The longest run of successes, and the run that the list ends on. */
export function streakOf(successes: Iterable<boolean>): Streak {
  let current = 0;
  let longest = 0;
  for (const success of successes) {
    current = success ? current + 1 : 0;
    longest = Math.max(longest, current);
  }
  return { current, longest };
}

/** Runs of neighbouring days, given in order. A run is current until a whole day is missed. */
export function dayStreak(days: readonly Day[], today: Day): Streak {
  const marks = days.flatMap((day, index) =>
    days[index - 1] === day - 1 ? [true] : [false, true],
  );
  const { current, longest } = streakOf(marks);
  return { current: (days.at(-1) ?? -Infinity) >= today - 1 ? current : 0, longest };
}
