// What may honestly be said of a sample.
import type { Day } from '../calendar.ts';
import { sumOf } from '../lists.ts';
import type { DayFigures, Statistics, Streak } from './figures.ts';

/** Ten of each face are expected by here, which the chi-squared test needs. */
export const FEWEST_FACES = 60;
/** Fair dice pass this chi-squared, with five degrees of freedom, one time in a hundred. */
const RARE_CHI_SQUARED = 15.086;
/** 99% of a normal distribution lies within this many standard deviations. */
const Z_99 = 2.576;
const Z_95 = 1.96;
export const FEWEST_ROUNDS_FOR_TREND = 100;
/** In each of two periods. */
export const FEWEST_ROUNDS_TO_COMPARE = 20;
export const FEWEST_GAMES_TO_COMPARE = 5;
export const FEWEST_ROUNDS_TO_BLAME = 50;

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
  if (split < 1) return { kind: 'too-few' };
  return changeBetween(days.slice(0, split), days.slice(split), FEWEST_ROUNDS_FOR_TREND / 2);
}

/** Compares the average scores of two runs of days. */
export function changeBetween(
  earlierDays: readonly DayFigures[],
  laterDays: readonly DayFigures[],
  fewestRounds = FEWEST_ROUNDS_TO_COMPARE,
): Trend {
  const both = [earlierDays, laterDays].map((part) => combineDays(0, part));
  if (both.some(({ rounds }) => rounds < fewestRounds)) return { kind: 'too-few' };

  const [earlier = 0, later = 0] = both.map(({ points, rounds }) => points / rounds);
  const variance = sumOf(
    both,
    ({ rounds, points, squares }) => (squares - points ** 2 / rounds) / (rounds - 1) / rounds,
  );
  if (Math.abs(later - earlier) <= Z_95 * Math.sqrt(variance))
    return { kind: 'steady', earlier, later };
  return { kind: later < earlier ? 'better' : 'worse', earlier, later };
}

/** The roll that ends most rounds. The counts are of rounds: in fact, and on average. */
export interface Bogey {
  readonly roll: number;
  readonly rounds: number;
  readonly stuck: number;
  /** With fair dice, at the boards that the player rolled at. */
  readonly byChance: number;
  /** With fair dice and perfect play. */
  readonly perfect: number;
  readonly blame: 'too-few' | 'game' | 'dice' | 'choices' | 'both';
}

export function bogeyOf({
  spread,
  stuckByChance,
  perfect,
}: Pick<Statistics, 'spread' | 'stuckByChance' | 'perfect'>): Bogey | undefined {
  const stuck = Math.max(...spread.stuck);
  if (stuck === 0) return undefined;
  const index = spread.stuck.indexOf(stuck);
  const rounds = sumOf(spread.scores, (count) => count);
  const byChance = stuckByChance[index] ?? 0;
  const ideal = rounds * (perfect.stuck[index] ?? 0);
  const counts = { roll: index + 1, rounds, stuck, byChance, perfect: ideal };
  if (rounds < FEWEST_ROUNDS_TO_BLAME) return { ...counts, blame: 'too-few' };

  // The variance of such a count is at most its mean, so this errs towards blaming nobody.
  const exceeds = (count: number, mean: number): boolean => count - mean > Z_99 * Math.sqrt(mean);
  const [isDice, isChoices] = [exceeds(stuck, byChance), exceeds(byChance, ideal)];
  if (isDice) return { ...counts, blame: isChoices ? 'both' : 'dice' };
  return { ...counts, blame: isChoices ? 'choices' : 'game' };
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
