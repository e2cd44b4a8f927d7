// How friends stand, in all and against each other.
import type { Database } from 'better-sqlite3';
import type { HeadToHead, LeagueRow } from '../../../../shared/statistics/figures.ts';
import { playerKey, type Player } from '../../../../shared/statistics/players.ts';
import { applyRenames, personIn, PLAYER_NAME } from '../../records/friend-names.ts';
import { sql } from '../../statements.ts';
import { filteredGames, type BoundFilter } from '../filter.ts';

const gamesIn = (filter: BoundFilter): string =>
  `(SELECT game, ended_at FROM ${filteredGames(filter)})`;

export function league(database: Database, filter: BoundFilter): LeagueRow[] {
  if (filter.mode !== 'friends') return [];
  applyRenames(database);
  // Beside max(), SQLite takes the bare `name` from the same row: the latest spelling.
  // An opponent has none, and goes by their key.
  return sql<LeagueRow>(
    database,
    `SELECT name, games, wins, rounds, points, boxesShut FROM (
       SELECT ${personIn('seat_results')} AS who, ${PLAYER_NAME} AS name, max(ended_at),
              count(place) AS games, total(place = 1) AS wins,
              sum(hands) AS rounds, sum(points) AS points, sum(boxes_shut) AS boxesShut
       FROM ${gamesIn(filter)} CROSS JOIN seat_results USING (game) CROSS JOIN seats USING (game, seat)
       GROUP BY who
     ) ORDER BY wins DESC, 1.0 * points / rounds NULLS LAST, who`,
  ).all(filter);
}

export function friendsIn(database: Database, filter: BoundFilter): Player[] {
  return league(database, filter).map(({ name }) => name);
}

/** Each pair of the league's players who have finished a game together, both ways round. */
export function headToHead(
  database: Database,
  filter: BoundFilter,
  players: readonly LeagueRow[],
): HeadToHead[] {
  if (players.length === 0) return [];
  applyRenames(database);
  const names = new Map(players.map(({ name }) => [playerKey(name), name]));
  return sql<HeadToHead>(
    database,
    `SELECT ${personIn('one')} AS player, ${personIn('other')} AS rival,
            total(one.place < other.place) AS won,
            total(one.place > other.place) AS lost, total(one.place = other.place) AS tied
     FROM ${gamesIn(filter)} CROSS JOIN seat_results AS one USING (game) CROSS JOIN seat_results AS other USING (game)
     WHERE one.seat <> other.seat AND one.place IS NOT NULL GROUP BY 1, 2 ORDER BY 1, 2`,
  )
    .all(filter)
    .map((pair) => ({
      ...pair,
      player: names.get(pair.player) ?? pair.player,
      rival: names.get(pair.rival) ?? pair.rival,
    }));
}
