// What Home needs. Every query here is answered from an index.
import type { Database } from 'better-sqlite3';
import type { Day } from '../../../shared/calendar.ts';
import { HOUSEHOLD, type PersonId } from '../../../shared/household/people.ts';
import { recordOf } from '../../../shared/rules/game.ts';
import type { Mode } from '../../../shared/rules/record.ts';
import { GAME_KINDS, type GameKind, type Overview } from '../../../shared/statistics/figures.ts';
import { readGame, type GameKey } from '../records/game-rows.ts';
import { sql } from '../statements.ts';
import { cupStanding } from './cup.ts';
import { dailyStanding } from './daily/dailies.ts';
import { IS_OUTRANKED } from './daily/game-of-the-day.ts';

const OWN_GAMES = 'SELECT total(games_played) FROM rule_totals WHERE owner = ?';
/** Those that count for their mats, which leaves out what the rest of the household played. */
const FRIENDS_GAMES = "SELECT count(*) FROM feats WHERE owner = ? AND feat = 'friends'";

const UNFINISHED = `SELECT game FROM game_results INDEXED BY unfinished_games
  WHERE to_resume AND owner = ? AND mode = ?`;

/** The index has the daily boxes apart, but ties and those played late among the Solo games. */
const NOT_DAILY = `(dice = 'daily') = 0`;
const KINDS: Readonly<Record<GameKind, { mode: Mode; condition: string }>> = {
  solo: { mode: 'solo', condition: `${NOT_DAILY} AND category = 'solo'` },
  match: { mode: 'match', condition: NOT_DAILY },
  friends: { mode: 'friends', condition: NOT_DAILY },
  daily: { mode: 'solo', condition: `category = 'daily' AND NOT ${IS_OUTRANKED}` },
  cup: { mode: 'solo', condition: `${NOT_DAILY} AND category = 'cup'` },
};

function latestUnfinished(
  database: Database,
  person: PersonId,
  kind: GameKind,
): GameKey | undefined {
  const { mode, condition } = KINDS[kind];
  return sql<GameKey>(database, `${UNFINISHED} AND ${condition} ORDER BY ended_at DESC LIMIT 1`)
    .pluck()
    .get(kind === 'friends' ? HOUSEHOLD : person, mode);
}

/** @param offset of the player's clock now */
export function overview(
  database: Database,
  person: PersonId,
  today: Day,
  offset?: number,
): Overview {
  const count = (query: string): number => sql<number>(database, query).pluck().get(person) ?? 0;
  const counts = { gamesPlayed: count(OWN_GAMES), friendsGames: count(FRIENDS_GAMES) };
  const unfinished = GAME_KINDS.flatMap(
    (kind) => latestUnfinished(database, person, kind) ?? [],
  ).map((key) => recordOf(readGame(database, key)));
  return {
    ...counts,
    unfinished,
    daily: dailyStanding(database, person, today, offset),
    cup: cupStanding(database, person),
  };
}
