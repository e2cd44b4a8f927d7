// Finds a wrong figure that makes sense. Counting them all again would take four times as long.
import { setTimeout } from 'node:timers/promises';
import type { Database } from 'better-sqlite3';
import { isStruck } from '../records/amendments.ts';
import { subjectsOf } from '../records/annotations.ts';
import { withConnection } from '../database.ts';
import { checkPages, checkRestores } from '../files/checks.ts';
import { findGame } from '../records/game-rows.ts';
import { readHistoryVersion } from '../records/history-version.ts';
import { openSqlite } from '../sqlite.ts';
import { sql } from '../statements.ts';
import { damaged } from '../trouble.ts';
import type { Watcher } from '../watcher.ts';
import { attachFigures, createFigures, isCounted } from './cache.ts';
import { isAsWritten } from './checksums.ts';
import { FIGURE_TABLES } from './results.ts';

/** Each page is read about once, so a larger cache would only hold memory. */
const CACHE_KIB = 1024;
const MOST_TRIES = 20;
const PAUSE_MS = 50;

/** A record that is lost whole, such as the striking out of a game, breaks no checksum. */
function checkGamesCounted(database: Database): void {
  const struck = subjectsOf(database, 'struck')
    .filter((id) => isStruck(database, id))
    .flatMap((id) => findGame(database, id) ?? []);
  const others = 'SELECT game FROM games WHERE game NOT IN (SELECT game FROM game_results)';
  const leftOut = new Set(sql<number>(database, others).pluck().all());
  if (leftOut.size !== struck.length || !struck.every((key) => leftOut.has(key)))
    throw damaged('The figures are of other games');
}

function schemaOf(database: Database): string {
  const schema = 'SELECT type, name, tbl_name, sql FROM figures.sqlite_schema ORDER BY name';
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
  checkRestores(database, watch);
  checkGamesCounted(database);
  for (const table of FIGURE_TABLES) {
    watch('checking', null);
    if (!isAsWritten(database, table)) throw damaged(`A row of ${table} is wrong`);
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
