import type { Database } from 'better-sqlite3';
import { ok, refuse, type Result } from '../../shared/result.ts';
import { hasBegun, recordOf, type Game } from '../../shared/rules/game.ts';
import { compareRecords, type GameRecord } from '../../shared/rules/record.ts';
import { nextRevision } from './history-version.ts';
import { deleteRecord, findGame, readGame, writeRecord, type GameKey } from './game-rows.ts';
import { clearResults, insertResults } from './derived/results.ts';

interface HeldGame {
  readonly key: GameKey;
  readonly game: Game;
}

/** `kept` and `replaced` tell what became of ours, when the game had gone two ways. */
export type Merged = 'added' | 'advanced' | 'unchanged' | 'kept' | 'replaced';

function heldGame(database: Database, id: string): HeldGame | undefined {
  const key = findGame(database, id);
  return key === undefined ? undefined : { key, game: readGame(database, key) };
}

/**
 * Which of two ways that a game went stands: a finished one, or else the one with more moves, or
 * else an abandoned one; between equals, the one played first. This orders all records, each after
 * its own beginnings, so computers that merge in any order end the same.
 */
export function outranks(one: Game, other: Game): boolean {
  const rank = ({ status, actions }: Game): number => {
    if (status === 'finished') return Number.MAX_SAFE_INTEGER;
    return status === 'open' ? actions.length : actions.length - 0.5;
  };
  const story = ({ header, actions }: Game): string =>
    actions.map((action) => String(action.at).padStart(15, '0') + inOrder(action)).join() +
    inOrder(header);
  return rank(one) === rank(other) ? story(one) < story(other) : rank(one) > rank(other);
}

/** As text that does not depend on the order of any object's keys. */
function inOrder(value: unknown): string {
  if (typeof value !== 'object' || value === null) return String(value);
  const entries = Object.entries(value).map(([name, part]) => `${name}=${inOrder(part)}`);
  return `(${entries.sort().join()})`;
}

/** Stores whatever `game` adds to what is held. The caller owns the transaction. */
export function mergeGame(database: Database, game: Game, replaces = outranks): Merged {
  const held = heldGame(database, game.header.id);
  const standing = held ? compareRecords(game, held.game) : 'ahead';
  if (standing === 'same' || standing === 'behind') return 'unchanged';
  if (held && standing === 'diverged' && !replaces(game, held.game)) return 'kept';

  if (held) clearResults(database, held.key, held.game);
  if (held && standing === 'ahead') {
    writeRecord(database, game, { key: held.key, actions: held.game.actions.length });
    insertResults(database, held.key, game);
    return 'advanced';
  }
  if (held) {
    deleteRecord(database, held.key);
    nextRevision(database, -1);
  }
  insertResults(database, writeRecord(database, game), game);
  return held ? 'replaced' : 'added';
}

/** Idempotent: a game that is already held, or held further on, changes nothing. */
export function saveGame(database: Database, game: Game): Result<null, 'not-an-extension'> {
  if (!hasBegun(game)) return ok(null);
  const merged = database.transaction(() => mergeGame(database, game, () => false)).immediate();
  return merged === 'kept' ? refuse('not-an-extension') : ok(null);
}

export function readRecord(database: Database, id: string): Result<GameRecord, 'no-such-game'> {
  const held = heldGame(database, id);
  return held ? ok(recordOf(held.game)) : refuse('no-such-game');
}
