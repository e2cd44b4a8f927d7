import type { Database } from 'better-sqlite3';
import type { Day } from '../../../shared/calendar.ts';
import { isNextDay, type Run } from '../../../shared/statistics/runs.ts';
import { onlyRow } from '../statements.ts';
import { filteredRounds, type BoundFilter } from './filter.ts';

/** @param days those that have a round under the filter, in order */
export function runs(database: Database, filter: BoundFilter, days: readonly Day[]): Run[] {
  const text = `SELECT min(ended_offset) AS behind, max(ended_offset) AS ahead FROM ${filteredRounds(filter)}`;
  const clocksOn = (day: Day): { behind: number; ahead: number } =>
    onlyRow(database, text, { ...filter, since: day, until: day });

  const found: Run[] = [];
  let first = 0;
  for (const [index, day] of days.entries()) {
    const next = days[index + 1];
    if (next === day + 1) continue;
    const last = { day, offset: clocksOn(day).behind };
    if (next === day + 2 && isNextDay(last, { day: next, offset: clocksOn(next).ahead })) continue;
    found.push({ days: index - first + 1, since: days[first] ?? day, last });
    first = index + 1;
  }
  return found;
}
