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

export type Cell = string | number | null;

const inserts = new WeakMap<Database, Map<string, Statement[]>>();

/** Found without building its text, which in a large import would cost as much as running it. */
function inserter(
  database: Database,
  table: string,
  rows: number,
  columns: () => string[],
): Statement {
  let tables = inserts.get(database);
  if (!tables) inserts.set(database, (tables = new Map<string, Statement[]>()));
  let byRows = tables.get(table);
  if (!byRows) tables.set(table, (byRows = []));
  if (!byRows[rows]) {
    const values = Array<string>(rows).fill(`(${columns().fill('?').join()})`);
    byRows[rows] = database.prepare(
      `INSERT INTO ${table} (${columns().join()}) VALUES ${values.join()}`,
    );
  }
  return byRows[rows];
}

/** Inserts a row named by its keys, which are ours and the same for every row of a table. */
export function insert(
  database: Database,
  table: string,
  row: Readonly<Record<string, Cell>>,
): number {
  const statement = inserter(database, table, 1, () => Object.keys(row));
  return Number(statement.run(...Object.values(row)).lastInsertRowid);
}

/** Each call into SQLite costs as much as a row does, so rows go in several at a time. */
const ROWS_PER_INSERT = 32;

export function insertRows(
  database: Database,
  table: string,
  columns: readonly string[],
  rows: readonly Cell[][],
): void {
  for (let first = 0; first < rows.length; first += ROWS_PER_INSERT) {
    const batch = rows.slice(first, first + ROWS_PER_INSERT);
    const statement = inserter(database, table, batch.length, () => [...columns]);
    statement.run(...([] as Cell[]).concat(...batch));
  }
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
