// The rows that beer mats are read from. A game in play has none, so a move costs nothing here.
import type { Database } from 'better-sqlite3';
import { itemAt } from '../../../shared/lists.ts';
import { featsOf } from '../../../shared/mats/feats.ts';
import type { Game } from '../../../shared/rules/game.ts';
import type { HandAnalysis } from '../../../shared/strategy/analysis.ts';
import type { GameKey } from '../game-rows.ts';
import { insert, sql } from '../statements.ts';

/** `analyses` are those of the game's finished hands, which the caller has already paid for. */
export function insertFeats(
  database: Database,
  key: GameKey,
  game: Game,
  analyses: readonly HandAnalysis[],
): void {
  const { counts, marks } = featsOf(game, analyses);
  const when = { ended_at: itemAt(game.actions, -1).at, game: key };
  for (const [feat, count] of Object.entries(counts))
    if (count !== undefined) insert(database, 'feats', { feat, mark: 0, count, ...when });
  for (const [feat, mark] of Object.entries(marks))
    if (mark !== undefined) insert(database, 'feats', { feat, mark, count: 0, ...when });
}

/** Only a merge ever takes an ended game away, so this needs no index. */
export function clearFeats(database: Database, key: GameKey, game: Game): void {
  if (game.status !== 'open') sql(database, 'DELETE FROM feats WHERE game = ?').run(key);
}
