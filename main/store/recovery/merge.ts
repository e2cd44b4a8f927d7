// Takes every sound record of one file into a database. The caller owns the transaction.
import type { Database } from 'better-sqlite3';
import { mergeGame, type Merged, type outranks } from '../games.ts';
import { heardRows, isSoundHeard, mergeHeard } from '../heard.ts';
import { withLineId } from '../migrations/line-ids.ts';
import { isSoundPractice, mergePractice, practiceRows } from '../practice.ts';
import { gameFrom, storedGame, type GameKey } from '../game-rows.ts';
import { sql, type SqlValue } from '../statements.ts';
import { unlessDamaged } from '../trouble.ts';
import type { Watcher } from '../watcher.ts';
import type { Source } from './source.ts';

export interface MergeCounts extends Record<Merged, number> {
  /** How many games the file is known to have held, and how many of those could be read. */
  held: number;
  read: number;
  wasDamaged: boolean;
}

type Listed = [key: GameKey, id: string, checksum: SqlValue];

function listGames(reading: Database, hasChecksums: boolean): Listed[] {
  const checksum = hasChecksums ? 'checksum' : 'NULL';
  return sql<Listed>(reading, `SELECT game, id, ${checksum} FROM games ORDER BY game`).raw().all();
}

/** Seats may outlive the row of their game, and so tell of it. */
function countGames(reading: Database): number {
  const keys = 'SELECT game FROM games UNION SELECT game FROM seats';
  return sql<number>(reading, `SELECT count(*) FROM (${keys})`).pluck().get() ?? 0;
}

/** It saves replaying most of a backup. */
function holdsSame(database: Database, [, id, checksum]: Listed): boolean {
  const same = sql(database, 'SELECT 1 FROM games WHERE id = ? AND checksum = ?');
  return checksum !== null && same.get(id, checksum) !== undefined;
}

export function mergeSource(
  database: Database,
  source: Source,
  watch: Watcher,
  replaces?: typeof outranks,
): MergeCounts {
  const { version, isFirstFormat } = source;
  const counts = { added: 0, advanced: 0, unchanged: 0, kept: 0, replaced: 0 };
  const read = new Set<string>();
  let held = version?.games ?? 0;

  function merge(reading: Database, listed: Listed): Merged | undefined {
    if (holdsSame(database, listed)) return 'unchanged';
    const game = unlessDamaged(() => gameFrom(storedGame(reading, listed[0])));
    return game && mergeGame(database, game, replaces);
  }

  for (const reading of source.readings()) {
    const practice = unlessDamaged(() => practiceRows(reading));
    for (const row of practice?.filter(isSoundPractice) ?? []) mergePractice(database, row);
    const heard = unlessDamaged(() => heardRows(reading));
    for (const { item, place } of heard?.filter(isSoundHeard) ?? [])
      mergeHeard(database, { item: withLineId(item), place });

    const games = unlessDamaged(() => listGames(reading, !isFirstFormat));
    games?.forEach((listed, index) => {
      watch('importing', index / games.length);
      const merged = read.has(listed[1]) ? undefined : merge(reading, listed);
      if (!merged) return;
      read.add(listed[1]);
      counts[merged]++;
    });
    if (!version) held = Math.max(held, unlessDamaged(() => countGames(reading)) ?? 0);

    const isWhole = practice && heard && read.size === games?.length && read.size >= held;
    if (isWhole && reading === source.direct)
      return { ...counts, held, read: read.size, wasDamaged: false };
  }
  return { ...counts, held: Math.max(held, read.size), read: read.size, wasDamaged: true };
}
