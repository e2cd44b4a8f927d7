// A person's own sums. They are the same sums in any game, so only the dates narrow them.
import type { Database } from 'better-sqlite3';
import type { PersonId } from '../../../shared/household/people.ts';
import type { Dates } from '../../../shared/statistics/months.ts';
import type { Sums } from '../../../shared/statistics/sums.ts';
import { sql } from '../statements.ts';
import { boundDates } from './filter.ts';

export function hasSums(database: Database, person: PersonId): boolean {
  const any = 'SELECT 1 FROM sum_results WHERE owner = ? LIMIT 1';
  return sql(database, any).get(person) !== undefined;
}

export function sums(database: Database, person: PersonId, dates: Dates): Sums {
  const talliesBy = <Tally>(column: 'sum' | 'day'): Tally[] =>
    sql<Tally>(
      database,
      `SELECT ${column}, sum(first_go) AS firstGo, sum(second_go) AS secondGo, sum(counted_out) AS countedOut
       FROM sum_results WHERE owner = :person AND day BETWEEN :since AND :until
       GROUP BY ${column} ORDER BY ${column}`,
    ).all({ person, ...boundDates(dates) });
  return database.transaction((): Sums => ({ bySum: talliesBy('sum'), days: talliesBy('day') }))();
}
