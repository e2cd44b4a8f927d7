import type { Database } from 'better-sqlite3';
import type { SaveRefusal } from '../../shared/bridge.ts';
import { ok, refuse, type Result } from '../../shared/result.ts';
import { hasBegun, recordOf, replay, type Game } from '../../shared/rules/game.ts';
import { compareRecords, type GameRecord, type Mode } from '../../shared/rules/record.ts';
import { appendActions, findGame, insertHeader, readGame, type GameKey } from './records.ts';
import { clearResults, insertResults } from './results.ts';
import { sql } from './statements.ts';

export interface HeldGame {
  readonly key: GameKey;
  readonly game: Game;
}

export function heldGame(database: Database, id: string): HeldGame | undefined {
  const key = findGame(database, id);
  return key === undefined ? undefined : { key, game: readGame(database, key) };
}

export function unfinishedGame(database: Database, mode: Mode): GameKey | undefined {
  return sql<GameKey>(database, "SELECT game FROM game_results WHERE status = 'open' AND mode = ?")
    .pluck()
    .get(mode);
}

/** Stores a replayed game that is new, or that extends `held`. The caller owns the transaction. */
export function writeGame(database: Database, game: Game, held?: HeldGame): void {
  const key = held?.key ?? insertHeader(database, game.header);
  appendActions(database, key, game.actions, held?.game.actions.length ?? 0);
  if (held) clearResults(database, key);
  insertResults(database, key, game);
}

/** Idempotent: a record that is already held, or held further on, changes nothing. */
export function saveGame(database: Database, record: GameRecord): Result<null, SaveRefusal> {
  const replayed = replay(record);
  if (!replayed.ok) return replayed;
  const game = replayed.value;

  return database
    .transaction((): Result<null, SaveRefusal> => {
      const held = heldGame(database, game.header.id);
      const standing = held ? compareRecords(game, held.game) : 'ahead';
      if (standing === 'diverged') return refuse('not-an-extension');
      if (standing !== 'ahead' || !hasBegun(game)) return ok(null);
      if (
        !held &&
        game.status === 'open' &&
        unfinishedGame(database, game.header.mode) !== undefined
      ) {
        return refuse('mode-in-play');
      }
      writeGame(database, game, held);
      return ok(null);
    })
    .immediate();
}

export function readRecord(database: Database, id: string): Result<GameRecord, 'no-such-game'> {
  const held = heldGame(database, id);
  return held ? ok(recordOf(held.game)) : refuse('no-such-game');
}
