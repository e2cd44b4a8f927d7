import type { Database, Statement } from 'better-sqlite3';

const prepared = new WeakMap<Database, Map<string, Statement>>();

/** A statement, prepared once for each connection. `Row` is the caller's word for what it selects. */
export function sql<Row = unknown>(database: Database, text: string): Statement<unknown[], Row> {
  let statements = prepared.get(database);
  if (!statements) prepared.set(database, (statements = new Map<string, Statement>()));
  let statement = statements.get(text);
  if (!statement) statements.set(text, (statement = database.prepare(text)));
  return statement as Statement<unknown[], Row>;
}

export type SqlValue = string | number | null;

function inserter(database: Database, table: string, columns: readonly string[]): Statement {
  const values = columns.map(() => '?');
  return sql(database, `INSERT INTO ${table} (${columns.join()}) VALUES (${values.join()})`);
}

/** Inserts a row named by its keys, which are ours and never the player's. */
export function insert(
  database: Database,
  table: string,
  row: Readonly<Record<string, SqlValue>>,
): number {
  return Number(
    inserter(database, table, Object.keys(row)).run(Object.values(row)).lastInsertRowid,
  );
}

export function insertRows(
  database: Database,
  table: string,
  columns: readonly string[],
  rows: readonly SqlValue[][],
): void {
  const statement = inserter(database, table, columns);
  for (const row of rows) statement.run(row);
}

/** The row of a query that always gives one, such as an aggregate. */
export function onlyRow<Row>(database: Database, text: string, ...parameters: unknown[]): Row {
  return sql<Row>(database, text).get(...parameters) as Row;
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
