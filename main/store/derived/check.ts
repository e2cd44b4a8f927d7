// Finds a wrong figure that makes sense, by counting them all again on the side.
import { createHash } from 'node:crypto';
import type { Database } from 'better-sqlite3';
import { connectToRecords, withConnection } from '../database.ts';
import { checkPages } from '../files/checks.ts';
import { readHistoryVersion } from '../history-version.ts';
import { damaged } from '../trouble.ts';
import type { Watcher } from '../watcher.ts';
import { attachFigures, createFigures, isCounted } from './cache.ts';
import { DERIVED_TABLES, rebuildResults } from './results.ts';

function digestOf(database: Database): string {
  const hash = createHash('sha256');
  for (const table of DERIVED_TABLES) {
    for (const row of database.prepare(`SELECT * FROM ${table} NOT INDEXED`).raw().iterate())
      hash.update(JSON.stringify(row));
  }
  return hash.digest('hex');
}

/** It only reads the player's files, so play can go on. */
export function checkFigures(database: Database, folder: string, watch: Watcher): void {
  withConnection(connectToRecords(folder), (fresh) => {
    attachFigures(fresh, '');
    createFigures(fresh);
    const compare = (): boolean => {
      // A move saved at this very moment would set the two apart.
      if (!isCounted(database, readHistoryVersion(fresh))) return false;
      checkPages(database, 'figures.integrity_check(1)');
      rebuildResults(fresh, watch);
      if (digestOf(fresh) !== digestOf(database)) throw damaged('A figure is wrong');
      return true;
    };
    const tryOnce = database.transaction(fresh.transaction(compare));
    if (!tryOnce()) tryOnce();
  });
}
