import type { Database, Statement } from 'better-sqlite3';

const prepared = new WeakMap<Database, Map<string, Statement>>();

function cached(database: Database, name: string, text: () => string): Statement {
  let statements = prepared.get(database);
  if (!statements) prepared.set(database, (statements = new Map<string, Statement>()));
  let statement = statements.get(name);
  if (!statement) statements.set(name, (statement = database.prepare(text())));
  return statement;
}

/** A statement, prepared once for each connection. `Selected` is the caller's word for its rows. */
export function sql<Selected = unknown>(
  database: Database,
  text: string,
): Statement<unknown[], Selected> {
  return cached(database, text, () => text) as Statement<unknown[], Selected>;
}

export type SqlValue = string | number | null;

/** Its keys name columns, and are ours and never the player's. */
export type Row = Readonly<Record<string, SqlValue>>;

/** Starting a statement costs more than writing a row, so rows go in several at a time. */
const ROWS_AT_A_TIME = [32, 8, 2, 1];

/** SQLite's usual `ABORT` needs a journal for each statement. The caller's transaction undoes a `FAIL`. */
type OnConflict = 'FAIL' | 'IGNORE';

function inserter(
  database: Database,
  table: string,
  columns: readonly string[],
  rows: number,
  onConflict: OnConflict,
): Statement {
  const start = `INSERT OR ${onConflict} INTO ${table} (${columns.join()})`;
  return cached(database, `${start} ${rows}`, () => {
    const row = `(${columns.map(() => '?').join()})`;
    return `${start} VALUES ${Array<string>(rows).fill(row).join()}`;
  });
}

/** @returns its rowid */
export function insert(database: Database, table: string, row: Row): number {
  const statement = inserter(database, table, Object.keys(row), 1, 'FAIL');
  return Number(statement.run(...Object.values(row)).lastInsertRowid);
}

/** `flat` is slow, and every row of an import comes through here. */
function cellsOf(rows: readonly SqlValue[][]): SqlValue[] {
  const cells = [];
  for (const row of rows) for (const cell of row) cells.push(cell);
  return cells;
}

export function insertRows(
  database: Database,
  table: string,
  columns: readonly string[],
  rows: readonly SqlValue[][],
  onConflict: OnConflict = 'FAIL',
): void {
  let done = 0;
  for (const size of ROWS_AT_A_TIME) {
    if (rows.length - done < size) continue;
    const statement = inserter(database, table, columns, size, onConflict);
    for (; rows.length - done >= size; done += size)
      statement.run(...cellsOf(rows.slice(done, done + size)));
  }
}

/** The row of a query that always gives one, such as an aggregate. */
export function onlyRow<Selected>(
  database: Database,
  text: string,
  ...parameters: unknown[]
): Selected {
  return sql<Selected>(database, text).get(...parameters) as Selected;
}

/** Runs a write transaction that sees to its own foreign keys. */
export function withoutForeignKeys<Value>(database: Database, change: () => Value): Value {
  database.pragma('foreign_keys = OFF');
  try {
    return database.transaction(change).immediate();
  } finally {
    database.pragma('foreign_keys = ON');
  }
}

/** For `IN`. The words are the program's own, and never the player's. */
export function listOf(words: readonly string[]): string {
  return `(${words.map((word) => `'${word}'`).join()})`;
}

/** An older format lacks the later tables. */
export function hasTable(database: Database, name: string): boolean {
  return sql(database, 'SELECT 1 FROM main.sqlite_schema WHERE name = ?').get(name) !== undefined;
}
