// What Home needs. Every query here is answered from an index, whatever the size of the history.
import type { Database } from 'better-sqlite3';
import type { Day } from '../../../shared/calendar.ts';
import { HOUSEHOLD, type PersonId } from '../../../shared/people.ts';
import { recordOf } from '../../../shared/rules/game.ts';
import { GAME_KINDS, type GameKind, type Overview } from '../../../shared/statistics/figures.ts';
import { readGame, type GameKey } from '../game-rows.ts';
import { sql } from '../statements.ts';
import { dailyStanding } from './dailies.ts';
import { IS_OUTRANKED } from './game-of-the-day.ts';

const UNFINISHED = `SELECT game FROM game_results INDEXED BY unfinished_games
  WHERE to_resume AND owner = ? AND mode = ?`;

/** The index has the daily boxes apart, but those played late among the Solo games. */
function latestUnfinished(
  database: Database,
  person: PersonId,
  kind: GameKind,
): GameKey | undefined {
  const games =
    kind === 'daily'
      ? `${UNFINISHED} AND dice IN ('daily', 'late') AND NOT ${IS_OUTRANKED}`
      : `${UNFINISHED} AND (dice = 'daily') = 0 AND dice <> 'late'`;
  return sql<GameKey>(database, `${games} ORDER BY ended_at DESC LIMIT 1`)
    .pluck()
    .get(kind === 'friends' ? HOUSEHOLD : person, kind === 'daily' ? 'solo' : kind);
}

/** @param offset of the player's clock now */
export function overview(
  database: Database,
  person: PersonId,
  today: Day,
  offset?: number,
): Overview {
  const played = sql<number>(
    database,
    'SELECT total(games_played) FROM rule_totals WHERE owner = ?',
  ).pluck();
  const counts = { gamesPlayed: played.get(person) ?? 0, friendsGames: played.get(HOUSEHOLD) ?? 0 };
  const unfinished = GAME_KINDS.flatMap(
    (kind) => latestUnfinished(database, person, kind) ?? [],
  ).map((key) => recordOf(readGame(database, key)));
  return { ...counts, unfinished, daily: dailyStanding(database, person, today, offset) };
}
