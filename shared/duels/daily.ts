// The daily box, as the store reports it. docs/reference/rules.md says which game counts for what.
import type { Day } from '../calendar.ts';
import type { Outcome } from '../formats/format.ts';
import type { PersonId } from '../household/people.ts';
import { dayOfCode } from '../rules/box-code.ts';
import type { GameStatus } from '../rules/game.ts';
import { codeOf, isDailyBox, type DiceSource, type GameHeader } from '../rules/record.ts';

export const MOST_DAYS_ASKED = 31;

/** Both are included. */
export interface Days {
  readonly first: Day;
  readonly last: Day;
}

/** The one game on a day's code that counts. */
export interface DailyGame {
  readonly day: Day;
  readonly id: string;
  /** `given` if the code was played as an ordinary one, which spends the day. */
  readonly dice: DiceSource['kind'];
  readonly status: GameStatus;
  readonly total: number;
  /** Marge's total, once the daily box is finished. */
  readonly par: number | null;
  /** One that is struck out spends its day, and so reads as abandoned. */
  readonly isStruck?: true;
}

/** What a person scored in a day's box. */
export interface DailyTotal {
  readonly day: Day;
  readonly person: PersonId;
  readonly total: number;
}

export interface Dailies {
  readonly games: readonly DailyGame[];
  /** As it stood on the last of the days. */
  readonly streak: number;
}

/** Finished daily boxes, one a day, and how many of them matched Marge's total or were under it. */
export interface ParRecord {
  readonly atPar: number;
  readonly days: number;
}

export function parRecordOf({ won, tied, lost }: Readonly<Record<Outcome, number>>): ParRecord {
  return { atPar: won + tied, days: won + tied + lost };
}

/** Whose daily box a game is, if it is one. */
export function dayOfDaily(header: GameHeader): Day | null {
  return isDailyBox(header) ? dayOfCode(codeOf(header)) : null;
}

/** Whether the day has a game to go on with, or a result to look at. */
export function canBeOpened({ dice, status }: DailyGame): boolean {
  return dice !== 'given' && status !== 'abandoned';
}
