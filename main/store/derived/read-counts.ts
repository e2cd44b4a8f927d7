// Reads the counts of any run of days: its whole months as months, and the days at either end.
import type { Database } from 'better-sqlite3';
import type { Day } from '../../../shared/calendar.ts';
import type { Category } from '../../../shared/statistics/history.ts';
import { monthStart } from '../../../shared/statistics/months.ts';
import type { BoundFilter } from '../figures/filter.ts';
import { listOf, sql } from '../statements.ts';
import { addCounts, countsFrom, type Counts } from './counts.ts';

interface Piece {
  readonly category: Category;
  readonly counts: string;
}

function pieces(
  database: Database,
  { owner, rules, since, until }: BoundFilter,
  categories: readonly Category[],
): Piece[] {
  const read = (span: string, first: Day, last: Day): Piece[] =>
    sql<Piece>(
      database,
      `SELECT category, counts FROM period_counts
       WHERE owner = ? AND rules = ? AND span = ? AND first_day BETWEEN ? AND ? AND category IN ${listOf(categories)}`,
    ).all(owner, rules, span, first, last);
  const [firstWhole, afterWhole] = [monthStart(since - 1, 1), monthStart(until + 1)];
  if (firstWhole >= afterWhole) return read('day', since, until);
  return [
    ...read('day', since, firstWhole - 1),
    ...read('month', firstWhole, afterWhole - 1),
    ...read('day', afterWhole, until),
  ];
}

/** Adds up the counts of some categories. One that was not read adds nothing. */
export type CountsOf = (wanted: readonly Category[]) => Counts;

export function readCounts(
  database: Database,
  filter: BoundFilter,
  categories: readonly Category[],
): CountsOf {
  const held = new Map(categories.map((category): [Category, Counts] => [category, {}]));
  for (const { category, counts } of pieces(database, filter, categories))
    addCounts(held.get(category) ?? {}, countsFrom(counts));
  return (wanted) => {
    const sum: Counts = {};
    for (const category of wanted) addCounts(sum, held.get(category) ?? {});
    return sum;
  };
}
