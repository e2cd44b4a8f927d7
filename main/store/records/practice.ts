import type { Database } from 'better-sqlite3';
import * as v from 'valibot';
import type { Day } from '../../../shared/calendar.ts';
import type { PersonId } from '../../../shared/household/people.ts';
import type { PastMistake } from '../../../shared/statistics/figures.ts';
import { DaySchema } from '../../../shared/statistics/query-schemas.ts';
import { positionFromKey } from '../../../shared/strategy/position-keys.ts';
import { noteChange } from './history-version.ts';
import { idsOf } from './people.ts';
import { partsOfKey, personalKey } from './personal-keys.ts';
import { sql } from '../statements.ts';

/** Earlier than any day of play. */
export const NEVER: Day = -1;
const MOST_DEALT = 10;

export interface PracticeRow {
  /** An exercise's key, under the name that its column has always had. */
  readonly puzzle: string;
  readonly rightDay: Day;
  readonly wrongDay: Day;
}

/** They are as the file has them, sound or not. */
export function practiceRows(database: Database): PracticeRow[] {
  const rows = 'SELECT puzzle, right_day AS rightDay, wrong_day AS wrongDay FROM practice';
  return sql<PracticeRow>(database, rows).all();
}

export function holdsPractice(database: Database, row: PracticeRow): boolean {
  const asLate = `SELECT 1 FROM practice
                  WHERE puzzle = :puzzle AND right_day >= :rightDay AND wrong_day >= :wrongDay`;
  return sql(database, asLate).get(row) !== undefined;
}

export function isSoundPractice({ puzzle, rightDay, wrongDay }: PracticeRow): boolean {
  const isDay = (day: unknown): boolean => v.is(DaySchema, day);
  return (
    positionFromKey(partsOfKey(puzzle).key) !== undefined && isDay(rightDay) && isDay(wrongDay)
  );
}

/** Keeps the latest day of each kind of answer, so that rows merge in any order. */
export function mergePractice(database: Database, row: PracticeRow): void {
  const { changes } = sql(
    database,
    `INSERT INTO practice (puzzle, right_day, wrong_day) VALUES (:puzzle, :rightDay, :wrongDay)
     ON CONFLICT DO UPDATE SET
       right_day = max(right_day, :rightDay), wrong_day = max(wrong_day, :wrongDay)
     WHERE :rightDay > right_day OR :wrongDay > wrong_day`,
  ).run(row);
  if (changes > 0) noteChange(database, JSON.stringify(row));
}

export function saveAnswer(
  database: Database,
  person: PersonId,
  exercise: string,
  day: Day,
  right: boolean,
): void {
  const row = {
    puzzle: personalKey(person, exercise),
    rightDay: right ? day : NEVER,
    wrongDay: right ? NEVER : day,
  };
  database.transaction(() => mergePractice(database, row)).immediate();
}

/**
 * Worst first. A mistake is done with once it is answered right on a later day than it was last
 * made, in a game or in practice. A right answer on the same day only rests it until tomorrow.
 */
export function pastMistakes(database: Database, person: PersonId, today: Day): PastMistake[] {
  const prefixes = JSON.stringify(idsOf(database, person).map((id) => personalKey(id, '')));
  const rows = sql<{ exercise: string; day: Day }>(
    database,
    `SELECT made.exercise, day
     FROM (SELECT exercise, max(day) AS day, max(severity) AS severity FROM mistakes
           WHERE owner = :person GROUP BY exercise) AS made
     CROSS JOIN json_each(:prefixes) LEFT JOIN practice ON practice.puzzle = value || made.exercise
     GROUP BY made.exercise
     HAVING max(right_day) IS NULL
         OR (max(right_day) <> :today AND max(right_day) <= max(day, max(wrong_day)))
     ORDER BY severity DESC, made.exercise
     LIMIT ${MOST_DEALT}`,
  ).all({ person, prefixes, today });
  return rows.flatMap(({ exercise, day }) => {
    const position = positionFromKey(exercise);
    return position ? { position, day } : [];
  });
}
