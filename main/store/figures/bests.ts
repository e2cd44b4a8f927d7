import type { Database } from 'better-sqlite3';
import type { Level, Mode } from '../../../shared/rules/record.ts';
import type { FallenRecord, Statistics } from '../../../shared/statistics/figures.ts';
import { streakOf } from '../../../shared/statistics/inference.ts';
import { sql } from '../statements.ts';
import { IN_FILTER, type BoundFilter } from './filter.ts';
import { matchEndings } from './matches.ts';

const BEST_FIRST = "mode = 'solo' AND sets_bests ORDER BY points, ended_at LIMIT 1";

export function bestSolo(database: Database, filter: BoundFilter): Statistics['bestSolo'] {
  const text = `SELECT points AS total, day FROM game_results WHERE ${IN_FILTER} AND ${BEST_FIRST}`;
  return sql<Statistics['bestSolo']>(database, text).get(filter) ?? null;
}

function fallenStreak(database: Database, rules: string, level: Level): FallenRecord | null {
  const endings = matchEndings(
    database,
    { rules, mode: 'marge', since: Number.MIN_SAFE_INTEGER },
    level,
  );
  const wins = endings.map((ending) => ending === 'won');
  const value = streakOf(wins).current;
  const previous = streakOf(wins.slice(0, -1)).longest;
  return previous > 0 && value > previous ? { kind: 'win-streak', value, previous } : null;
}

/** The personal best, if any, that a game which has just finished took from an earlier one. */
export function fallenRecord(database: Database, id: string): FallenRecord | null {
  const row = sql<{ game: number; rules: string; mode: Mode; level: Level | null; points: number }>(
    database,
    'SELECT game, rules, games.mode, level, points FROM games JOIN game_results USING (game) WHERE id = ? AND sets_bests',
  ).get(id);
  if (!row || row.mode === 'friends') return null;
  if (row.level !== null) return fallenStreak(database, row.rules, row.level);

  const previous = sql<number>(
    database,
    `SELECT points FROM game_results WHERE rules = ? AND game <> ? AND ${BEST_FIRST}`,
  )
    .pluck()
    .get(row.rules, row.game);
  return previous !== undefined && row.points < previous
    ? { kind: 'solo-total', value: row.points, previous }
    : null;
}
