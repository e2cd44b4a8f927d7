// Every change to a game, with what it means for the figures.
import type { Database } from 'better-sqlite3';
import { ok, refuse, type Result } from '../../../shared/result.ts';
import { hasBegun, recordOf, type Game } from '../../../shared/rules/game.ts';
import { compareRecords, type GameRecord } from '../../../shared/rules/record.ts';
import { isStruck, setErased } from './amendments.ts';
import { insertAnnotation, SUBJECTS, type Annotation } from './annotations.ts';
import { hasFigures } from '../derived/cache.ts';
import { clearResults, countAfresh, insertResults } from '../derived/results.ts';
import { deleteRecord, findGame, readGame, writeRecord, type GameKey } from './game-rows.ts';
import { ownerOf } from './people.ts';
import { unwatched } from '../watcher.ts';
import { contains, otherWays, wayChosen, wayKept, wayThatCounts } from './diverged-games.ts';

interface HeldGame {
  readonly key: GameKey;
  readonly game: Game;
}

/** `kept` and `replaced` tell whether ours still counts, when the game had gone two ways. */
export type Merged = 'added' | 'advanced' | 'unchanged' | 'kept' | 'replaced';

export function heldGame(database: Database, id: string): HeldGame | undefined {
  const key = findGame(database, id);
  return key === undefined ? undefined : { key, game: readGame(database, key) };
}

function isInFigures(database: Database, { header }: Game): boolean {
  return hasFigures(database) && !isStruck(database, header.id);
}

function count(database: Database, { key, game }: HeldGame): void {
  if (isInFigures(database, game))
    insertResults(database, key, game, ownerOf(database, game.header));
}

function uncount(database: Database, { key, game }: HeldGame): void {
  if (isInFigures(database, game))
    clearResults(database, key, game, ownerOf(database, game.header));
}

function add(database: Database, game: Game): HeldGame {
  const held = { key: writeRecord(database, game), game };
  count(database, held);
  return held;
}

function advance(database: Database, held: HeldGame, game: Game): void {
  uncount(database, held);
  writeRecord(database, game, { key: held.key, actions: held.game.actions.length });
  count(database, { key: held.key, game });
}

/** Makes the held game the way that should count. @returns whether that is another */
function settleWays(database: Database, held: HeldGame): boolean {
  const way = wayThatCounts(database, held.game);
  if (way === held.game) return false;
  if (!contains(way, held.game)) insertAnnotation(database, wayKept(held.game));
  uncount(database, held);
  deleteRecord(database, held.key);
  add(database, way);
  return true;
}

/** Whether merging it would add nothing. */
export function holdsGame(database: Database, game: Game): boolean {
  const held = heldGame(database, game.header.id)?.game;
  const ways = held ? [held, ...otherWays(database, held)] : [];
  return ways.some((way) => contains(way, game));
}

/**
 * Stores whatever `game` adds to what is held, even if it was erased. The caller owns the transaction.
 * @param isVouchedFor whether it had a checksum. Without one, another way may be only a changed byte.
 */
export function mergeGame(database: Database, game: Game, isVouchedFor = true): Merged {
  const held = heldGame(database, game.header.id);
  if (!held) {
    setErased(database, game.header.id, false);
    settleWays(database, add(database, game));
    return 'added';
  }
  if (contains(game, held.game) && !contains(held.game, game)) {
    advance(database, held, game);
    return 'advanced';
  }
  if (holdsGame(database, game)) return 'unchanged';
  if (!isVouchedFor) insertAnnotation(database, wayChosen(database, held.game));
  insertAnnotation(database, wayKept(game));
  return settleWays(database, held) ? 'replaced' : 'kept';
}

/** Stores it, and brings what it is about into line. The caller owns the transaction. */
export function mergeAnnotation(database: Database, row: Annotation, watch = unwatched): void {
  const held = SUBJECTS[row.kind] === 'game' ? heldGame(database, row.subject) : undefined;
  const movesFigures = row.kind === 'struck' || row.kind === 'given';
  if (held && movesFigures) uncount(database, held);
  // A challenge that was never rolled has no game to bring it back, and a person may have none.
  if (row.kind === 'challenge' || row.kind === 'person') setErased(database, row.subject, false);
  insertAnnotation(database, row);
  if (held && movesFigures) count(database, held);
  else if (held) settleWays(database, held);
  if (row.kind === 'joined' && hasFigures(database)) countAfresh(database, watch);
}

/** Idempotent: a game that is already held, or held further on, changes nothing. */
export function saveGame(database: Database, game: Game): Result<null, 'not-an-extension'> {
  if (!hasBegun(game)) return ok(null);
  const save = (): Result<null, 'not-an-extension'> => {
    const held = heldGame(database, game.header.id);
    const standing = held && compareRecords(game, held.game);
    if (!held) mergeGame(database, game);
    else if (standing === 'ahead') advance(database, held, game);
    return standing === 'diverged' ? refuse('not-an-extension') : ok(null);
  };
  return database.transaction(save).immediate();
}

export function readRecord(database: Database, id: string): Result<GameRecord, 'no-such-game'> {
  const held = heldGame(database, id);
  return held ? ok(recordOf(held.game)) : refuse('no-such-game');
}
