// A rating and a title from recent choices. The method is in docs/reference/coach.md.
import { itemAt, sumOf } from '../lists.ts';
import type { Habit } from '../strategy/grades.ts';
import { NO_COSTS, type Evidence } from './evidence.ts';
import { TITLES, type TitleId } from './titles.ts';

/** A rating looks back over the fewest games that hold this many choices. */
export const RATED_CHOICES = 300;
/** A title is kept until this many choices have been made since it was last earned. */
export const HELD_CHOICES = 600;

export interface Form {
  /** Null until there are enough choices for the lowest. */
  readonly title: TitleId | null;
  readonly isProvisional: boolean;
  /** From 0, no better than guessing, to 100, perfect play. Null before the first choice. */
  readonly rating: number | null;
  /** What the rating rests on. */
  readonly games: number;
  readonly choices: number;
  /** While the rating is under the title's threshold, the choices left in which to reach it again. */
  readonly lapsesIn: number | null;
  /** The costliest, with what the rating would be without it. */
  readonly habit: { readonly name: Habit; readonly ratingWithout: number } | null;
}

const HABITS = Object.keys(NO_COSTS) as Habit[];

/** Reads games, the latest first, only as far back as can bear on form. */
function thoseThatBear(latestFirst: Iterable<Evidence>): Evidence[] {
  const games = [];
  let [since, beyond] = [0, 0];
  for (const game of latestFirst) {
    games.push(game);
    if (since < HELD_CHOICES) since += game.choices;
    else if ((beyond += game.choices) >= RATED_CHOICES) break;
  }
  return games;
}

/** The games behind the rating as it stood after one of them. */
function ratedAfter(games: readonly Evidence[], latest: number): Evidence[] {
  let [end, choices] = [latest, 0];
  while (end < games.length && choices < RATED_CHOICES) choices += itemAt(games, end++).choices;
  return games.slice(latest, end);
}

function choicesIn(games: readonly Evidence[]): number {
  return sumOf(games, ({ choices }) => choices);
}

function costOf(games: readonly Evidence[], habit: Habit): number {
  return sumOf(games, ({ costs }) => costs[habit]);
}

/** Rounded down to a tenth, so that a rating which reads as a threshold has reached it. */
function ratingOf(games: readonly Evidence[], habits = HABITS): number {
  const stake = sumOf(games, (game) => game.stake);
  const kept = stake - sumOf(habits, (habit) => costOf(games, habit));
  return Math.max(0, Math.floor((1000 * kept) / stake) / 10);
}

/** The highest title earned lately, as an index that is -1 for none, and the choices made since. */
function bestEarned(games: readonly Evidence[]): { rank: number; since: number } {
  let best = { rank: -1, since: 0 };
  for (let latest = 0, since = 0; latest < games.length && since < HELD_CHOICES; latest++) {
    const rated = ratedAfter(games, latest);
    const [rating, choices] = [ratingOf(rated), choicesIn(rated)];
    const rank = TITLES.findLastIndex(
      (title) => rating >= title.threshold && choices >= title.choices,
    );
    if (rank > best.rank) best = { rank, since };
    since += itemAt(games, latest).choices;
  }
  return best;
}

function costliestHabit(rated: readonly Evidence[]): Form['habit'] {
  const [name] = HABITS.filter((habit) => costOf(rated, habit) > 0).sort(
    (one, other) => costOf(rated, other) - costOf(rated, one),
  );
  const others = HABITS.filter((habit) => habit !== name);
  return name ? { name, ratingWithout: ratingOf(rated, others) } : null;
}

export function formOf(latestFirst: Iterable<Evidence>): Form {
  const games = thoseThatBear(latestFirst);
  const rated = ratedAfter(games, 0);
  const choices = choicesIn(rated);
  const { rank, since } = bestEarned(games);
  return {
    title: TITLES[rank]?.id ?? null,
    isProvisional: choices < RATED_CHOICES,
    rating: choices > 0 ? ratingOf(rated) : null,
    games: rated.length,
    choices,
    lapsesIn: since > 0 ? HELD_CHOICES - since : null,
    habit: costliestHabit(rated),
  };
}
