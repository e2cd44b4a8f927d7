import type { Database } from 'better-sqlite3';
import type { PersonId } from '../../../shared/household/people.ts';
import type { Filter } from '../../../shared/statistics/figures.ts';
import {
  BEST_TOTALS,
  type Best,
  type Records,
  type RoundBest,
  type SharedBest,
} from '../../../shared/statistics/record-book.ts';
import type { GameKey } from '../records/game-rows.ts';
import { onlyRow, sql } from '../statements.ts';
import { bestTotals } from './bests.ts';
import { bound, filteredRounds, IN_FILTER } from './filter.ts';
import {
  forRecords,
  IN_RECORDS,
  longestWait,
  ROUND_ORDER,
  roundsByDay,
  type RecordFilter,
} from './record-rounds.ts';

const LATEST_FIRST = ROUND_ORDER.map((column) => `${column} DESC`).join();

const byScore = (filter: RecordFilter): string =>
  `${filteredRounds(filter, 'by-score')} AND ${IN_RECORDS}`;

function comeback(database: Database, filter: RecordFilter): SharedBest | null {
  const games = `game_results INDEXED BY most_comeback WHERE comeback > 0 AND ${IN_FILTER}`;
  const latest = sql<Best>(
    database,
    `SELECT comeback AS value, (SELECT id FROM games WHERE game = game_results.game) AS gameId, day
     FROM ${games} ORDER BY comeback DESC, ended_at DESC LIMIT 1`,
  ).get(filter);
  if (!latest) return null;
  const equal = `SELECT count(*) AS times FROM ${games} AND comeback = :value`;
  return { ...latest, ...onlyRow<{ times: number }>(database, equal, { ...filter, ...latest }) };
}

/** A game that runs over the period's edge has only the boxes that were shut within it. */
function mostBoxes(database: Database, filter: RecordFilter): Records['mostBoxes'] {
  const best = sql<Omit<SharedBest, 'gameId'> & { game: GameKey }>(
    database,
    `SELECT game, count(*) AS value, max(day) AS day, count(*) OVER (PARTITION BY count(*)) AS times
     FROM ${byScore(filter)} AND score = 0
     GROUP BY game ORDER BY value DESC, max(day) DESC, max(ended_at) DESC LIMIT 1`,
  ).get(filter);
  if (!best) return null;
  const { game, ...figures } = best;
  const rounds = sql<number>(
    database,
    `SELECT round FROM hand_results INDEXED BY hands_of_game
     WHERE game = :game AND player = 'owner' AND score = 0 AND ${IN_FILTER} ORDER BY round`,
  )
    .pluck()
    .all({ ...filter, game });
  const id = 'SELECT id AS gameId FROM games WHERE game = ?';
  return { ...figures, ...onlyRow<{ gameId: string }>(database, id, game), rounds };
}

/** @param score as SQL */
function latestRound(database: Database, filter: RecordFilter, score: string): RoundBest | null {
  const rounds = `${byScore(filter)} AND score = (${score})`;
  const latest = sql<RoundBest>(
    database,
    `SELECT score AS value, (SELECT id FROM games WHERE game = hand_results.game) AS gameId, day, round,
            (SELECT count(*) FROM ${rounds}) AS times
     FROM ${rounds} ORDER BY ${LATEST_FIRST} LIMIT 1`,
  ).get(filter);
  return latest ?? null;
}

function busiestDay(database: Database, filter: RecordFilter): Records['busiestDay'] {
  const days = [...roundsByDay(database, filter)].map(([day, rounds]) => ({ day, rounds }));
  const most = Math.max(...days.map(({ rounds }) => rounds));
  return days.findLast(({ rounds }) => rounds === most) ?? null;
}

const NO_RECORDS: Records = {
  bestTotals: [],
  mostBoxes: null,
  comeback: null,
  worstRound: null,
  lastShutBox: null,
  longestWait: null,
  busiestDay: null,
  hasSpareDailies: false,
};

export function records(database: Database, person: PersonId, chosen: Filter): Records {
  if (chosen.mode === 'friends') return NO_RECORDS;
  return database.transaction(() => {
    const filter = forRecords(database, bound(person, chosen));
    const worstScore = `SELECT score FROM ${byScore(filter)} ORDER BY score DESC LIMIT 1`;
    const wait = longestWait(database, filter);
    return {
      bestTotals: bestTotals(database, filter, BEST_TOTALS),
      mostBoxes: mostBoxes(database, filter),
      comeback: comeback(database, filter),
      worstRound: latestRound(database, filter, worstScore),
      lastShutBox: latestRound(database, filter, '0'),
      longestWait: wait ? { rounds: wait.rounds, since: wait.since, until: wait.until } : null,
      busiestDay: busiestDay(database, filter),
      hasSpareDailies: filter.spares !== '[]',
    };
  })();
}
