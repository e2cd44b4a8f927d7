import { existsSync } from 'node:fs';
import { connectToRecords, emptyLog, startFigures, withConnection } from '../database.ts';
import { readHistoryVersion } from '../records/history-version.ts';
import { figuresPath } from '../paths.ts';
import { openSqlite } from '../sqlite.ts';
import { unlessDamaged } from '../trouble.ts';
import type { Watcher } from '../watcher.ts';
import { isCounted, noteCounted, type Counted } from './cache.ts';
import { countAfresh } from './results.ts';

/** Throws the figures away, and counts them from the records. Nothing else may have them open. */
export function recount(folder: string, watch: Watcher): void {
  withConnection(connectToRecords(folder), (database) => {
    startFigures(database, folder);
    database.transaction(() => {
      countAfresh(database, watch);
      noteCounted(database, readHistoryVersion(database));
    })();
    emptyLog(database);
  });
}

/** How far the history had got by the figures' account, which outlives the database's own log. */
export function revisionCounted(folder: string): number {
  const path = figuresPath(folder);
  const read = (): number =>
    withConnection(openSqlite(path), (figures) => {
      const note = figures.prepare<[], Counted>('SELECT revision, stamp FROM counted').get();
      return note && isCounted(figures, note) ? note.revision : 0;
    });
  return existsSync(path) ? (unlessDamaged(read) ?? 0) : 0;
}
