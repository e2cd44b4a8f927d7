// The wall of beer mats. Every query here walks the key of `feats`, and stops when it has its answer.
import type { Database } from 'better-sqlite3';
import type { Day } from '../../../shared/calendar.ts';
import { MAT_IDS, MATS, type MatStanding } from '../../../shared/mats/mats.ts';
import { progressOf, type CountedGame, type FeatLog } from '../../../shared/mats/progress.ts';
import { onlyRow, sql } from '../statements.ts';

const inOrder = (where: string): string =>
  `SELECT id AS gameId, ended_at AS endedAt, count AS value FROM feats CROSS JOIN games USING (game)
   WHERE feat = :feat AND mark = 0 AND ${where} ORDER BY ended_at, id`;

/** As for the streak, a day belongs to the first game on its code. */
const FIRST_OF_DAY = `game = (SELECT game FROM game_results JOIN games USING (game)
                              WHERE code_day = count ORDER BY started_at, id LIMIT 1)`;

const nearest = (mark: string): string =>
  `SELECT id AS gameId, ended_at AS endedAt, mark AS value FROM feats JOIN games USING (game)
   WHERE feat = :feat AND mark = (SELECT ${mark}) ORDER BY ended_at, id LIMIT 1`;
const NEXT_UP = nearest('min(mark) FROM feats WHERE feat = :feat AND mark >= :from');
const NEXT_DOWN = nearest('max(mark) FROM feats WHERE feat = :feat AND mark <= :from');

function featLog(database: Database): FeatLog {
  return {
    inOrder: (feat) =>
      sql<CountedGame>(database, inOrder(feat === 'prompt' ? FIRST_OF_DAY : 'TRUE')).iterate({
        feat,
      }),
    nearest: (feat, from, way) =>
      sql<CountedGame>(database, way === 1 ? NEXT_UP : NEXT_DOWN).get({ feat, from }),
  };
}

function earning(database: Database, { gameId }: CountedGame): MatStanding['earned'] {
  const text = 'SELECT day FROM games JOIN game_results USING (game) WHERE id = ?';
  return { gameId, day: onlyRow<{ day: Day }>(database, text, gameId).day };
}

/** Every mat, in the order that they hang. */
export function mats(database: Database): MatStanding[] {
  const log = featLog(database);
  return database.transaction(() =>
    MAT_IDS.map((id) => {
      const { reached, earnedBy } = progressOf(MATS[id], log);
      return { id, reached, earned: earnedBy ? earning(database, earnedBy) : null };
    }),
  )();
}
