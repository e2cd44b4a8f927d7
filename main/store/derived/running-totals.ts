// Keeps the running totals in step with the games. A day's or a month's row that comes to nothing
// is deleted, so the tables are always just as a rebuild would leave them.
import type { Database } from 'better-sqlite3';
import { dayOf, type Day } from '../../../shared/calendar.ts';
import { itemAt, sumOf } from '../../../shared/lists.ts';
import type { Game } from '../../../shared/rules/game.ts';
import { hasOwner, modeOf } from '../../../shared/rules/record.ts';
import { rulesKey } from '../../../shared/rules/rules.ts';
import { categoryOf } from '../../../shared/statistics/history.ts';
import { monthStart } from '../../../shared/statistics/months.ts';
import { pointsOf } from '../../../shared/statistics/scores.ts';
import type { GameKey } from '../game-rows.ts';
import { sql } from '../statements.ts';
import { addCounts, countsFrom, countsText, type Counts } from './counts.ts';
import { gameCounts, handRows, type HandRow } from './game-counts.ts';

export const TOTALS_TABLES = ['rule_totals', 'day_totals', 'period_counts'] as const;

type Sign = 1 | -1;

function addToRules(database: Database, game: Game, rows: readonly HandRow[], sign: Sign): void {
  const { header, status } = game;
  const finished = sign * Number(status === 'finished');
  const shut = rows.filter(({ player, score }) => player === 'owner' && score === 0);
  const [own, friends] = hasOwner(header) ? [finished, 0] : [0, finished];
  sql(
    database,
    `INSERT INTO rule_totals (rules, games_played, friends_games, boxes_shut) VALUES (?, ?, ?, ?)
     ON CONFLICT DO UPDATE SET games_played = games_played + excluded.games_played,
                               friends_games = friends_games + excluded.friends_games,
                               boxes_shut = boxes_shut + excluded.boxes_shut`,
  ).run(rulesKey(header.rules), own, friends, sign * shut.length);
}

function addToDays(database: Database, game: Game, rows: readonly HandRow[], sign: Sign): void {
  const { header, actions } = game;
  const lastDay = dayOf(itemAt(actions, -1));
  for (const day of new Set([lastDay, ...rows.map((row) => row.day)])) {
    const key = [rulesKey(header.rules), modeOf(header), day];
    const counted = rows.filter((row) => row.day === day && row.player !== 'opponent');
    const amounts = [
      Number(day === lastDay),
      counted.length,
      sumOf(counted, ({ score }) => pointsOf(header.rules, score)),
      sumOf(counted, ({ score }) => pointsOf(header.rules, score) ** 2),
      sumOf(counted, ({ graded }) => graded),
      sumOf(counted, ({ best }) => best),
    ];
    sql(
      database,
      `INSERT INTO day_totals VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)
       ON CONFLICT DO UPDATE SET games = games + excluded.games, rounds = rounds + excluded.rounds,
                                 points = points + excluded.points, squares = squares + excluded.squares,
                                 graded = graded + excluded.graded, best = best + excluded.best`,
    ).run(...key, ...amounts.map((amount) => sign * amount));
    sql(
      database,
      'DELETE FROM day_totals WHERE rules = ? AND mode = ? AND day = ? AND games = 0 AND rounds = 0',
    ).run(...key);
  }
}

const ONE_PERIOD = 'period_counts WHERE rules = ? AND span = ? AND first_day = ? AND category = ?';

function addToPeriod(
  database: Database,
  key: readonly [rules: string, span: 'day' | 'month', first: Day, category: string],
  more: Counts,
  sign: Sign,
): void {
  const held = sql<string>(database, `SELECT counts FROM ${ONE_PERIOD}`)
    .pluck()
    .get(...key);
  const counts = held === undefined ? {} : countsFrom(held);
  addCounts(counts, more, sign);
  const text = countsText(counts);
  if (text === undefined) sql(database, `DELETE FROM ${ONE_PERIOD}`).run(...key);
  else sql(database, 'REPLACE INTO period_counts VALUES (?, ?, ?, ?, ?)').run(...key, text);
}

/** Adds a game, or takes it away. Either way, its rows of results must be in the database. */
export function addToTotals(database: Database, key: GameKey, game: Game, sign: Sign): void {
  const rows = handRows(database, key);
  addToRules(database, game, rows, sign);
  addToDays(database, game, rows, sign);
  if (!hasOwner(game.header)) return;

  const [rules, category] = [rulesKey(game.header.rules), categoryOf(game.header)];
  for (const [day, counts] of gameCounts(database, key, game, rows)) {
    addToPeriod(database, [rules, 'day', day, category], counts, sign);
    addToPeriod(database, [rules, 'month', monthStart(day), category], counts, sign);
  }
}
