// Finds a wrong figure that makes sense, by counting them all again and comparing checksums.
import { setTimeout } from 'node:timers/promises';
import { crc32 } from 'node:zlib';
import type { Database } from 'better-sqlite3';
import { isStruck } from '../amendments.ts';
import { withConnection } from '../database.ts';
import { checkPages, checkRestores } from '../files/checks.ts';
import { gameFrom } from '../game-rows.ts';
import { readHistoryVersion } from '../history-version.ts';
import { openSqlite } from '../sqlite.ts';
import type { Row } from '../statements.ts';
import { damaged } from '../trouble.ts';
import type { Watcher } from '../watcher.ts';
import { attachFigures, createFigures, isCounted } from './cache.ts';
import { RESULT_TABLES, resultsOf } from './result-rows.ts';
import { DERIVED_TABLES } from './results.ts';
import { RunningTotals } from './running-totals.ts';

/** Each page is read about once, so a larger cache would only hold memory. */
const CACHE_KIB = 1024;
const MOST_TRIES = 20;
const PAUSE_MS = 50;

/** Added up, these make a checksum of a table that does not depend on the order of its rows. */
function checksumOf(cells: readonly unknown[]): number {
  return crc32(JSON.stringify(cells));
}

interface Expected {
  readonly columns: readonly string[];
  checksum: number;
}

/** Checks the records too, as it reads them. A table that should be empty has no entry. */
function countAgain(database: Database, watch: Watcher): Map<string, Expected> {
  const tables = new Map<string, Expected>();
  function expect(table: string, row: Row): void {
    let expected = tables.get(table);
    if (!expected) tables.set(table, (expected = { columns: Object.keys(row), checksum: 0 }));
    expected.checksum = (expected.checksum + checksumOf(Object.values(row))) >>> 0;
  }

  const totals = new RunningTotals();
  checkRestores(database, watch, (stored, key) => {
    const game = gameFrom(stored);
    if (game && !isStruck(database, game.header.id)) {
      const results = resultsOf(key, game);
      totals.add(game, results);
      for (const table of RESULT_TABLES) for (const row of results[table]) expect(table, row);
    }
    return game !== undefined;
  });
  for (const [table, row] of totals.rows()) expect(table, row);
  return tables;
}

function checkRows(database: Database, table: string, expected: Expected | undefined): void {
  const rows = `SELECT ${expected?.columns.join() ?? '*'} FROM ${table} NOT INDEXED`;
  let checksum = 0;
  for (const cells of database.prepare<[], unknown[]>(rows).raw().iterate())
    checksum = (checksum + checksumOf(cells)) >>> 0;
  if (checksum !== (expected?.checksum ?? 0)) throw damaged(`A row of ${table} is wrong`);
}

function schemaOf(database: Database): string {
  const schema = 'SELECT type, name, tbl_name, sql FROM figures.sqlite_schema';
  return JSON.stringify(database.prepare(schema).all());
}

/** SQLite would hold an index to a definition that had itself been changed. */
function checkDefinitions(database: Database): void {
  withConnection(openSqlite(':memory:'), (blank) => {
    attachFigures(blank, ':memory:');
    createFigures(blank);
    if (schemaOf(blank) !== schemaOf(database)) throw damaged('The figures’ schema is altered');
  });
}

/** @returns false if the figures were of another moment than the records */
function compare(database: Database, watch: Watcher): boolean {
  if (!isCounted(database, readHistoryVersion(database))) return false;
  checkDefinitions(database);
  const expected = countAgain(database, watch);
  for (const table of DERIVED_TABLES) {
    watch('checking', null);
    checkRows(database, table, expected.get(table));
  }
  // This holds every index to its table.
  checkPages(database, 'figures.integrity_check(1)');
  return true;
}

/** Checks every record and every figure. It reads one snapshot and writes nothing, so play goes on. */
export async function checkFigures(database: Database, watch: Watcher): Promise<void> {
  for (const file of ['main', 'figures']) database.pragma(`${file}.cache_size = -${CACHE_KIB}`);
  // A save commits the two files in turn, and may be caught between them.
  for (let tries = 1; !database.transaction(compare)(database, watch); tries++) {
    if (tries === MOST_TRIES) throw damaged('The figures are of another history');
    await setTimeout(PAUSE_MS);
  }
}
