// The owner's records. docs/reference/statistics.md defines each.
import type { Day } from '../calendar.ts';

export const BEST_TOTALS = 10;

/** A figure, and the game that it was made in. */
export interface Best {
  readonly value: number;
  readonly gameId: string;
  readonly day: Day;
}

/** A record that may have been equalled: the latest time, and how many times in all. */
export interface SharedBest extends Best {
  readonly times: number;
}

export interface RoundBest extends SharedBest {
  readonly round: number;
}

/** Rounds in a row with no shut box. */
export interface Wait {
  readonly rounds: number;
  readonly since: Day;
  readonly until: Day;
}

export interface Records {
  /** Lowest first. */
  readonly bestTotals: readonly Best[];
  /** With the rounds of that game in which they were shut. */
  readonly mostBoxes: (SharedBest & { readonly rounds: readonly number[] }) | null;
  /** The most rounds behind in a match that was then won. */
  readonly comeback: SharedBest | null;
  readonly worstRound: RoundBest | null;
  readonly lastShutBox: RoundBest | null;
  readonly longestWait: Wait | null;
  readonly busiestDay: { readonly day: Day; readonly rounds: number } | null;
  /** Whether any day has a second daily box, whose rounds set no record. */
  readonly hasSpareDailies: boolean;
}
