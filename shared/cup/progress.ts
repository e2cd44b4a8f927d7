// How far a person has got in the Cup. It is counted from their games, and never stored.
import type { Day } from '../calendar.ts';
import { itemAt } from '../lists.ts';
import type { PersonId } from '../household/people.ts';
import { allowsHelp, isHarder, sameTie, tiesOf, type Tie } from './ties.ts';

export interface TieResult {
  readonly total: number;
  readonly theirs: number;
  readonly helped: boolean;
}

/** Level is enough. */
export function goesThrough(tie: Tie, { total, theirs, helped }: TieResult): boolean {
  return total <= theirs && (!helped || allowsHelp(tie));
}

/** The first game in which a person went through a tie. */
export interface TiePassed extends Tie {
  readonly total: number;
  readonly theirs: number;
  readonly day: Day;
}

export function findPassed(passed: readonly TiePassed[], tie: Tie): TiePassed | undefined {
  return passed.find((each) => sameTie(each, tie));
}

/** A Cup is won once all its ties are passed, on whichever computers. */
export function hasWon(passed: readonly TiePassed[], cup: number): boolean {
  return tiesOf(cup).every((tie) => findPassed(passed, tie));
}

/** The earliest that is missing. Later ones stand, so a tie that is struck out is all that is played again. */
export function nextTie(passed: readonly TiePassed[]): Tie {
  for (let cup = 1; ; cup++) {
    const missing = tiesOf(cup).find((tie) => !findPassed(passed, tie));
    if (missing) return missing;
  }
}

export interface Honours {
  /** When the last tie of their earliest Cup was passed. */
  readonly day: Day;
  readonly harderCups: number;
}

/** Nothing, until a Cup is won. */
export function honoursOf(passed: readonly TiePassed[]): Honours | undefined {
  const won = [...Map.groupBy(passed, ({ cup }) => cup)]
    .filter(([cup, ties]) => hasWon(ties, cup))
    .map(([cup, ties]) => ({ cup, day: Math.max(...ties.map(({ day }) => day)) }))
    .sort((one, other) => one.day - other.day);
  if (won.length === 0) return undefined;
  return { day: itemAt(won, 0).day, harderCups: won.filter(isHarder).length };
}

/** A name on the household's board. */
export interface Winner extends Honours {
  readonly person: PersonId;
}

/** What the Cup's screen shows: the ties of whoever is playing, and the household's board. */
export interface CupRecord {
  readonly passed: readonly TiePassed[];
  /** The earliest first. */
  readonly winners: readonly Winner[];
}
