// One page of a list in History.
import type { Database } from 'better-sqlite3';
import type { Day } from '../../../../shared/calendar.ts';
import { HISTORY_PAGE, type PageStart } from '../../../../shared/statistics/history.ts';
import { monthEnd, monthStart } from '../../../../shared/statistics/months.ts';
import { onlyRow, sql } from '../../statements.ts';

export type Order = readonly (readonly [expression: string, isDescending: boolean])[];

export function reversed(order: Order): Order {
  return order.map(([expression, isDescending]) => [expression, !isDescending]);
}

interface List {
  /** The columns that identify a row. */
  readonly key: string;
  /** A table that has a `day`, and its condition, which `values` bind. */
  readonly from: string;
  readonly values: object;
  readonly order: Order;
}

/** A start beyond the last row, as after games have left the list, gives the last rows. */
export function pageOf<Key>(
  database: Database,
  { key, from, values, order }: List,
  { start, descending }: { readonly start: PageStart; readonly descending: boolean },
): { total: number; skipped: number; keys: Key[] } {
  const count = (condition: string, edge?: Day): number => {
    const text = `SELECT count(*) AS rows FROM ${from} ${condition}`;
    return onlyRow<{ rows: number }>(database, text, { ...values, edge }).rows;
  };
  const before = (month: Day): number =>
    descending
      ? count('AND day > :edge', monthEnd(month))
      : count('AND day < :edge', monthStart(month));
  const total = count('');
  const wanted = 'row' in start ? start.row : before(start.month);
  const skipped = wanted < total ? wanted : Math.max(0, total - HISTORY_PAGE);
  const terms = order.map(
    ([expression, isDescending]) => `${expression} ${isDescending ? 'DESC' : 'ASC'}`,
  );
  const keys = sql<Key>(
    database,
    `SELECT ${key} FROM ${from} ORDER BY ${terms.join()} LIMIT ${HISTORY_PAGE} OFFSET :skipped`,
  ).all({ ...values, skipped });
  return { total, skipped, keys };
}
