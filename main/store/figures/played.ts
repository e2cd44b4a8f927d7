import type { Database } from 'better-sqlite3';
import { HOUSEHOLD, type PersonId } from '../../../shared/household/people.ts';
import { rulesFromKey } from '../../../shared/rules/rules.ts';
import type { Played } from '../../../shared/statistics/figures.ts';
import type { Dates } from '../../../shared/statistics/months.ts';
import { sql } from '../statements.ts';
import { boundDates } from './filter.ts';

/** Where the games are, so that an empty view can say which filter hides them. */
export function played(database: Database, person: PersonId, dates: Dates): Played[] {
  const rows = sql<Omit<Played, 'rules'> & { rules: string }>(
    database,
    `SELECT rules, mode, min(day) AS first, max(day) AS last, sum(games) AS games,
            total(games) FILTER (WHERE day BETWEEN :since AND :until) AS gamesInPeriod
     FROM day_totals WHERE owner IN (:person, '${HOUSEHOLD}') GROUP BY rules, mode ORDER BY rules, mode`,
  ).all({ person, ...boundDates(dates) });
  return rows.flatMap((row) => {
    const rules = rulesFromKey(row.rules);
    return rules ? { ...row, rules } : [];
  });
}
