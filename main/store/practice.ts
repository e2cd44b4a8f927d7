import type { Database } from 'better-sqlite3';
import type { Day } from '../../shared/calendar.ts';
import type { PastMistake } from '../../shared/statistics/figures.ts';
import { puzzleFromKey } from '../../shared/strategy/puzzles.ts';
import { sql } from './statements.ts';

/** Earlier than any day of play. */
export const NEVER: Day = -1;
const MOST_DEALT = 10;

export interface PracticeRow {
  readonly puzzle: string;
  readonly rightDay: Day;
  readonly wrongDay: Day;
}

/** Keeps the latest day of each kind of answer, so that rows merge in any order. */
export function mergePractice(
  database: Database,
  { puzzle, rightDay, wrongDay }: PracticeRow,
): void {
  sql(
    database,
    `INSERT INTO practice (puzzle, right_day, wrong_day) VALUES (?, ?, ?)
     ON CONFLICT DO UPDATE SET
       right_day = max(right_day, excluded.right_day),
       wrong_day = max(wrong_day, excluded.wrong_day)`,
  ).run(puzzle, rightDay, wrongDay);
}

export function saveAnswer(database: Database, puzzle: string, day: Day, right: boolean): void {
  mergePractice(database, { puzzle, rightDay: right ? day : NEVER, wrongDay: right ? NEVER : day });
}

/**
 * Worst first. A mistake is done with once it is answered right on a later day than it was last
 * made, in a game or in practice. A right answer on the same day only rests it until tomorrow.
 */
export function pastMistakes(database: Database, today: Day): PastMistake[] {
  const rows = sql<{ puzzle: string; day: Day }>(
    database,
    `SELECT puzzle, day
     FROM (SELECT puzzle, max(day) AS day, max(severity) AS severity FROM mistakes GROUP BY puzzle)
     LEFT JOIN practice USING (puzzle)
     WHERE right_day IS NULL OR (right_day <> ? AND right_day <= max(day, wrong_day))
     ORDER BY severity DESC, puzzle
     LIMIT ${MOST_DEALT}`,
  ).all(today);
  return rows.flatMap(({ puzzle, day }) => {
    const position = puzzleFromKey(puzzle);
    return position ? { position, day } : [];
  });
}
