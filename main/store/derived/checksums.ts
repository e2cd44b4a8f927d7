// Every row of figures comes and goes through here, which keeps a checksum of each table. It is a sum
// over the rows, so a row that was changed in any other way leaves it wrong for good, even if that
// row is later added to or deleted.
import { crc32 } from 'node:zlib';
import type { Database } from 'better-sqlite3';
import { insertRows, sql, type Row } from '../statements.ts';

function withRow(checksum: number, cells: readonly unknown[]): number {
  return (checksum + crc32(JSON.stringify(cells))) >>> 0;
}

function heldChecksum(database: Database, table: string): number {
  const held = 'SELECT checksum FROM checksums WHERE name = ?';
  return sql<number>(database, held).pluck().get(table) ?? 0;
}

function addToChecksum(database: Database, table: string, amount: number): void {
  const checksum = (heldChecksum(database, table) + amount) >>> 0;
  if (checksum === 0) sql(database, 'DELETE FROM checksums WHERE name = ?').run(table);
  else sql(database, 'REPLACE INTO checksums VALUES (?, ?)').run(table, checksum);
}

function columnsOf(database: Database, table: string): string[] {
  return sql(database, `SELECT * FROM ${table}`)
    .columns()
    .map(({ name }) => name);
}

export function addRows(database: Database, table: string, rows: readonly Row[]): void {
  if (rows.length === 0) return;
  const columns = columnsOf(database, table);
  const cells = rows.map((row) => columns.map((column) => row[column] ?? null));
  insertRows(database, table, columns, cells);
  addToChecksum(database, table, cells.reduce(withRow, 0));
}

/** Deletes the rows that have these cells. @returns them */
export function takeRows<Taken extends Row>(
  database: Database,
  table: string,
  having: Row,
): Taken[] {
  const tests = Object.keys(having).map((column) => `${column} = ?`);
  const [from, cells] = [`FROM ${table} WHERE ${tests.join(' AND ')}`, Object.values(having)];
  const rows = sql<Taken>(database, `SELECT * ${from}`).all(...cells);
  if (rows.length === 0) return rows;
  sql(database, `DELETE ${from}`).run(...cells);
  addToChecksum(database, table, -rows.map((row) => Object.values(row)).reduce(withRow, 0));
  return rows;
}

/** Whether a table holds just what was written to it. */
export function isAsWritten(database: Database, table: string): boolean {
  const rows = database.prepare<[], unknown[]>(`SELECT * FROM ${table} NOT INDEXED`).raw();
  let checksum = 0;
  for (const cells of rows.iterate()) checksum = withRow(checksum, cells);
  return checksum === heldChecksum(database, table);
}
