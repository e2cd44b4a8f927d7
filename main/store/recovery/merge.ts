// Takes every sound record of one file into a database. The caller owns the transaction.
import type { Database } from 'better-sqlite3';
import { itemAt } from '../../../shared/lists.ts';
import type { Game, GameStatus } from '../../../shared/rules/game.ts';
import { findGame } from '../records/game-rows.ts';
import { mergeGame, type Merged } from '../records/games.ts';
import { oldChallenges } from '../migrations/old-challenges.ts';
import { sql } from '../statements.ts';
import { unlessDamaged } from '../trouble.ts';
import type { Watcher } from '../watcher.ts';
import {
  annotationOffers,
  mergeOffers,
  offeredErasures,
  offeredGames,
  offeredRows,
  wants,
  type OfferedGame,
  type Scope,
} from './offers.ts';
import type { Source } from './source.ts';

export interface MergeCounts extends Record<Merged | 'erased', number> {
  /** How many games the file is known to have held, and how many of those could be read. */
  held: number;
  read: number;
  wasDamaged: boolean;
  /** The games that it added or took further. */
  changed: Map<string, GameStatus>;
}

/** Seats may outlive the row of their game, and so tell of it. */
function countGames(reading: Database): number {
  const keys = 'SELECT game FROM games UNION SELECT game FROM seats';
  return sql<number>(reading, `SELECT count(*) FROM (${keys})`).pluck().get() ?? 0;
}

/** With no checksum, a changed id would make a second game of one that began at the same moment. */
function withKnownId(database: Database): (game: Game) => Game {
  const starts = 'SELECT at, id FROM games CROSS JOIN actions USING (game) WHERE number = 1';
  const ids = new Map(sql<[number, string]>(database, starts).raw().all());
  return (game) => {
    const id = ids.get(itemAt(game.actions, 0).at);
    const isNew = findGame(database, game.header.id) === undefined;
    return isNew && id !== undefined ? { ...game, header: { ...game.header, id } } : game;
  };
}

export function mergeErasures(database: Database, source: Source): void {
  for (const reading of source.readings()) {
    const erasures = offeredErasures(database, reading);
    mergeOffers(erasures);
    if (erasures.isWhole) return;
  }
}

export function mergeSource(
  database: Database,
  source: Source,
  scope: Scope,
  watch: Watcher,
): MergeCounts {
  const { version, isFirstFormat } = source;
  const counts = { added: 0, advanced: 0, unchanged: 0, kept: 0, replaced: 0, erased: 0 };
  const changed = new Map<string, GameStatus>();
  const read = new Set<string>();
  let held = version?.games ?? 0;
  const mended = isFirstFormat ? withKnownId(database) : undefined;

  function merge(offered: OfferedGame): Merged | 'erased' | undefined {
    if (offered.isSame()) return 'unchanged';
    if (!wants(database, scope, offered.id)) return 'erased';
    const game = offered.read();
    if (!game) return undefined;
    const merged = mergeGame(database, mended?.(game) ?? game, !isFirstFormat);
    if (merged !== 'unchanged') changed.set(offered.id, game.status);
    return merged;
  }

  for (const reading of source.readings()) {
    const games = offeredGames(database, reading, !isFirstFormat);
    games?.forEach((offered, index) => {
      watch('importing', index / games.length);
      const merged = read.has(offered.id) ? undefined : merge(offered);
      if (!merged) return;
      read.add(offered.id);
      counts[merged]++;
    });
    if (!version) held = Math.max(held, unlessDamaged(() => countGames(reading)) ?? 0);

    const rows = offeredRows(database, reading, scope);
    const challenges = unlessDamaged(() => oldChallenges(reading)) ?? [];
    mergeOffers({ offers: [...rows.offers, ...annotationOffers(database, challenges, scope)] });

    const isWhole = rows.isWhole && read.size === games?.length && read.size >= held;
    if (isWhole && reading === source.direct)
      return { ...counts, changed, held, read: read.size, wasDamaged: false };
  }
  return { ...counts, changed, held: Math.max(held, read.size), read: read.size, wasDamaged: true };
}
