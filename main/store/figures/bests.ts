import type { Database } from 'better-sqlite3';
import type { Mood } from '../../../shared/opponents/index.ts';
import type { PersonId } from '../../../shared/household/people.ts';
import type { FallenRecord, Tallies } from '../../../shared/statistics/figures.ts';
import { streakOf } from '../../../shared/statistics/inference.ts';
import type { Best } from '../../../shared/statistics/record-book.ts';
import { findGame, type GameKey } from '../records/game-rows.ts';
import { onlyRow, sql } from '../statements.ts';
import type { BoundFilter } from './filter.ts';
import { endedMatches } from './standings/matches.ts';

const BEST_FIRST = "mode = 'solo' AND sets_bests ORDER BY points, ended_at";

/** The lowest Solo totals. Of equal ones, the first to be made comes first. */
export function bestTotals(database: Database, filter: BoundFilter, most: number): Best[] {
  if (filter.mode === 'match' || filter.mode === 'friends') return [];
  return sql<Best>(
    database,
    `SELECT points AS value, (SELECT id FROM games WHERE game = game_results.game) AS gameId, day
     FROM game_results INDEXED BY solo_bests
     WHERE owner = :owner AND rules = :rules AND day BETWEEN :since AND :until AND ${BEST_FIRST} LIMIT :most`,
  ).all({ ...filter, most });
}

function bestOtherSolo(
  database: Database,
  person: PersonId,
  rules: string,
  game: GameKey | null,
): number | undefined {
  const text = `SELECT points FROM game_results INDEXED BY solo_bests
                WHERE owner = ? AND rules = ? AND game IS NOT ? AND ${BEST_FIRST} LIMIT 1`;
  return sql<number>(database, text).pluck().get(person, rules, game);
}

export function tallies(database: Database, person: PersonId, id: string): Tallies {
  const game = findGame(database, id) ?? null;
  const stored = sql<string>(database, 'SELECT rules FROM game_results WHERE game = ?').pluck();
  const rules = stored.get(game);
  const { boxesShut } = onlyRow<Pick<Tallies, 'boxesShut'>>(
    database,
    'SELECT total(boxes_shut) AS boxesShut FROM rule_totals WHERE owner = ?',
    person,
  );
  return { boxesShut, bestSolo: bestOtherSolo(database, person, rules ?? '', game) ?? null };
}

function fallenStreak(
  database: Database,
  person: PersonId,
  game: GameKey,
  rules: string,
  mood: Mood,
): FallenRecord | null {
  const matches = endedMatches(database, person, rules, mood);
  // It need not be the last: the clock may have been set back, or a backup's may have run fast.
  const place = matches.findIndex((match) => match.game === game);
  const wins = matches.map(({ ending }) => ending === 'won');
  const value = streakOf(wins.slice(0, place + 1)).current;
  const previous = streakOf(wins.toSpliced(place, 1)).longest;
  return previous > 0 && value > previous ? { kind: 'win-streak', value, previous } : null;
}

/** The personal best, if any, that a game which has just finished took from an earlier one. */
export function fallenRecord(database: Database, id: string): FallenRecord | null {
  const row = sql<{
    game: GameKey;
    owner: PersonId;
    rules: string;
    mood: Mood | null;
    points: number;
  }>(
    database,
    'SELECT game, owner, rules, mood, points FROM games JOIN game_results USING (game) WHERE id = ? AND sets_bests AND place IS NOT NULL',
  ).get(id);
  if (!row) return null;
  if (row.mood !== null) return fallenStreak(database, row.owner, row.game, row.rules, row.mood);

  const previous = bestOtherSolo(database, row.owner, row.rules, row.game);
  return previous !== undefined && row.points < previous
    ? { kind: 'solo-total', value: row.points, previous }
    : null;
}
