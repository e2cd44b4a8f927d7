// Writes the rows that statistics are read from. The caller owns the transaction.
import type { Database } from 'better-sqlite3';
import type { Game } from '../../../shared/rules/game.ts';
import { isStruck } from '../records/amendments.ts';
import { everyGame, gameFrom, storedGame, type GameKey } from '../records/game-rows.ts';
import { earnersOf, ownerOf, type Owner } from '../records/people.ts';
import type { Row } from '../statements.ts';
import { damaged, unlessDamaged } from '../trouble.ts';
import { unwatched, type Watcher } from '../watcher.ts';
import { addRows, takeRows } from './checksums.ts';
import { RESULT_TABLES, resultsOf, type Results } from './result-rows.ts';
import { RunningTotals, TOTALS_TABLES } from './running-totals.ts';

export const FIGURE_TABLES = [...RESULT_TABLES, ...TOTALS_TABLES] as const;
export const DERIVED_TABLES = [...FIGURE_TABLES, 'checksums'] as const;

const GAMES_AT_A_TIME = 100;

/** Games that have been counted, and are still to be written. */
class Batch {
  readonly #database: Database;
  #results: Results[] = [];
  #totals = new RunningTotals();

  constructor(database: Database) {
    this.#database = database;
  }

  add(key: GameKey, game: Game, owner: Owner): void {
    const results = resultsOf(key, game, owner, earnersOf(this.#database, game.header, owner));
    this.#totals.add(game, results, owner);
    if (this.#results.push(results) === GAMES_AT_A_TIME) this.write();
  }

  write(): void {
    for (const table of RESULT_TABLES) {
      const rows = ([] as Row[]).concat(...this.#results.map((results) => results[table]));
      addRows(this.#database, table, rows);
    }
    this.#totals.write(this.#database, 1);
    this.#results = [];
    this.#totals = new RunningTotals();
  }
}

const batches = new WeakMap<Database, Batch>();

function withBatch<Value>(database: Database, use: (batch: Batch) => Value): Value {
  const begun = batches.get(database);
  if (begun) return use(begun);
  const batch = new Batch(database);
  batches.set(database, batch);
  try {
    const value = use(batch);
    batch.write();
    return value;
  } finally {
    batches.delete(database);
  }
}

/** The games that `change` counts are written many at a time, so it must not read the figures. */
export function countingTogether<Value>(database: Database, change: () => Value): Value {
  return withBatch(database, () => change());
}

export function insertResults(database: Database, key: GameKey, game: Game, owner: Owner): void {
  withBatch(database, (batch) => batch.add(key, game, owner));
}

/** Undoes `insertResults` for the same game. */
export function clearResults(database: Database, key: GameKey, game: Game, owner: Owner): void {
  batches.get(database)?.write();
  const take = <Table extends keyof Results>(table: Table): Results[Table][number][] =>
    takeRows(database, table, { game: key });
  const taken: Results = {
    game_results: take('game_results'),
    seat_results: take('seat_results'),
    hand_results: take('hand_results'),
    mistakes: take('mistakes'),
    // These have no index by game, but a game in play has none, so a move never searches them.
    feats: game.status === 'open' ? [] : take('feats'),
    form_results: take('form_results'),
    sum_results: take('sum_results'),
  };
  const totals = new RunningTotals();
  totals.add(game, taken, owner);
  totals.write(database, -1);
}

/** @returns the games that could not be read, and so have no results */
export function rebuildResults(database: Database, watch = unwatched): GameKey[] {
  batches.get(database)?.write();
  for (const table of DERIVED_TABLES) database.exec(`DELETE FROM ${table}`);
  return withBatch(database, (batch) =>
    everyGame(database).filter((key, index, keys) => {
      watch('rebuilding', index / keys.length);
      const game = unlessDamaged(() => gameFrom(storedGame(database, key)));
      if (game && !isStruck(database, game.header.id))
        batch.add(key, game, ownerOf(database, game.header));
      return !game;
    }),
  );
}

export function countAfresh(database: Database, watch: Watcher): void {
  const [unreadable] = rebuildResults(database, watch);
  if (unreadable !== undefined) throw damaged(`Game ${unreadable} cannot be read`);
}
