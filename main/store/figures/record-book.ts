import type { Database } from 'better-sqlite3';
import type { Day } from '../../../shared/calendar.ts';
import { itemAt } from '../../../shared/lists.ts';
import type { Filter } from '../../../shared/statistics/figures.ts';
import { MODE_CATEGORIES } from '../../../shared/statistics/history.ts';
import {
  BEST_TOTALS,
  type Best,
  type Records,
  type RoundBest,
  type SharedBest,
  type Wait,
} from '../../../shared/statistics/record-book.ts';
import { everyScore } from '../../../shared/statistics/scores.ts';
import { onlyRow, sql } from '../statements.ts';
import { countAt } from '../derived/counts.ts';
import { readCounts } from '../derived/read-counts.ts';
import { bestTotals } from './bests.ts';
import { bound, filteredGames, IN_FILTER, type BoundFilter } from './filter.ts';

/** The games of a filter that have the most of something. */
function most(
  database: Database,
  filter: BoundFilter,
  column: 'shut_hands' | 'comeback',
): SharedBest | null {
  const games = `game_results INDEXED BY most_${column} WHERE ${column} > 0 AND ${IN_FILTER}`;
  const latest = sql<Best>(
    database,
    `SELECT ${column} AS value, (SELECT id FROM games WHERE game = game_results.game) AS gameId, day
     FROM ${games} ORDER BY ${column} DESC, ended_at DESC LIMIT 1`,
  ).get(filter);
  if (!latest) return null;
  const equal = `SELECT count(*) AS times FROM ${games} AND ${column} = :value`;
  return { ...latest, ...onlyRow<{ times: number }>(database, equal, { ...filter, ...latest }) };
}

function latestRound(
  database: Database,
  filter: BoundFilter,
  value: number,
  times: number,
): RoundBest | null {
  if (times === 0) return null;
  const round = sql<RoundBest>(
    database,
    `SELECT score AS value, (SELECT id FROM games WHERE game = hand_results.game) AS gameId, day, round, :times AS times
     FROM hand_results INDEXED BY rounds_by_score WHERE player = 'owner' AND score = :value AND ${IN_FILTER}
     ORDER BY day DESC, ended_at DESC, game DESC, hand DESC LIMIT 1`,
  ).get({ ...filter, value, times });
  return round ?? null;
}

/** Counted through the games in the order that they ended. Of equal waits, the latest. */
function longestWait(database: Database, filter: BoundFilter): Wait | null {
  const games = sql<{ day: Day; hands: string }>(
    database,
    `SELECT day, shut_pattern AS hands FROM ${filteredGames(filter)} ORDER BY ended_at, game DESC`,
  ).all(filter);
  let longest = { rounds: 0, first: 0, last: 0 };
  let [rounds, first] = [0, 0];
  for (const [last, { hands }] of games.entries()) {
    for (const hand of hands) {
      rounds = hand === 'x' ? 0 : rounds + 1;
      if (rounds === 1) first = last;
      if (rounds >= longest.rounds) longest = { rounds, first, last };
    }
  }
  if (longest.rounds === 0) return null;
  const days = games.slice(longest.first, longest.last + 1).map(({ day }) => day);
  days.sort((one, other) => one - other);
  return { rounds: longest.rounds, since: itemAt(days, 0), until: itemAt(days, -1) };
}

function busiestDay(database: Database, filter: BoundFilter): Records['busiestDay'] {
  const busiest = sql<Records['busiestDay']>(
    database,
    `SELECT day, sum(rounds) AS rounds FROM day_totals WHERE ${IN_FILTER} AND rounds > 0
     GROUP BY day ORDER BY 2 DESC, day DESC LIMIT 1`,
  ).get(filter);
  return busiest ?? null;
}

const NO_RECORDS: Records = {
  bestTotals: [],
  mostBoxes: null,
  comeback: null,
  worstRound: null,
  lastShutBox: null,
  longestWait: null,
  busiestDay: null,
};

export function records(database: Database, chosen: Filter): Records {
  if (chosen.mode === 'friends') return NO_RECORDS;
  const filter = bound(chosen);
  const categories = MODE_CATEGORIES[filter.mode];
  return database.transaction(() => {
    const counts = readCounts(database, filter, categories)(categories);
    const worst = counts.score?.findLastIndex((times) => times > 0) ?? 0;
    return {
      bestTotals: bestTotals(database, filter, BEST_TOTALS),
      mostBoxes: most(database, filter, 'shut_hands'),
      comeback: most(database, filter, 'comeback'),
      worstRound: latestRound(
        database,
        filter,
        everyScore(chosen.rules)[worst] ?? 0,
        countAt(counts, 'score', worst),
      ),
      lastShutBox: latestRound(database, filter, 0, countAt(counts, 'score', 0)),
      longestWait: longestWait(database, filter),
      busiestDay: busiestDay(database, filter),
    };
  })();
}
