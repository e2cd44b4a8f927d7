// The wall of beer mats. Every query here walks the key of `feats`, and stops when it has its answer.
import type { Database } from 'better-sqlite3';
import type { Day } from '../../../shared/calendar.ts';
import { puzzleMats } from '../../../shared/daily-puzzle/feats.ts';
import { GAME_MAT_IDS, GAME_MATS, type MatStanding } from '../../../shared/mats/mats.ts';
import { progressOf, type CountedGame, type FeatLog } from '../../../shared/mats/progress.ts';
import type { PersonId } from '../../../shared/household/people.ts';
import { readPuzzleBoxes } from '../records/puzzle-boxes.ts';
import { onlyRow, sql } from '../statements.ts';
import { FIRST_OFFSET, IS_SPARE_DAILY } from './daily/game-of-the-day.ts';

const COUNTS = `NOT EXISTS (SELECT 1 FROM game_results WHERE game = feats.game AND ${IS_SPARE_DAILY})`;
const GAMES = `SELECT id AS gameId, ended_at AS endedAt, measure + count AS value
  FROM feats CROSS JOIN games USING (game) WHERE owner = :owner AND feat = :feat AND ${COUNTS}`;

const IN_ORDER = `${GAMES} AND measure = 0 ORDER BY ended_at, id`;

const nearest = (side: string, order: string): string =>
  `${GAMES} AND measure = (SELECT measure FROM feats WHERE owner = :owner AND feat = :feat AND measure ${side} :from AND ${COUNTS}
                        ORDER BY measure ${order} LIMIT 1)
   ORDER BY ended_at, id LIMIT 1`;
const NEXT_UP = nearest('>=', 'ASC');
const NEXT_DOWN = nearest('<=', 'DESC');
const OFFSET = `SELECT ${FIRST_OFFSET} AS "offset" FROM games WHERE id = ?`;

function featLog(database: Database, owner: PersonId): FeatLog {
  return {
    inOrder: (feat) => sql<CountedGame>(database, IN_ORDER).iterate({ owner, feat }),
    offsetOf: ({ gameId }) => onlyRow<{ offset: number }>(database, OFFSET, gameId).offset,
    nearest: (feat, from, way) =>
      sql<CountedGame>(database, way === 1 ? NEXT_UP : NEXT_DOWN).get({ owner, feat, from }),
  };
}

function earning(database: Database, { gameId }: CountedGame): MatStanding['earned'] {
  const text = 'SELECT day FROM games JOIN game_results USING (game) WHERE id = ?';
  return { gameId, day: onlyRow<{ day: Day }>(database, text, gameId).day };
}

/** Those that games earn, in the order that they hang. */
export function mats(database: Database, person: PersonId): MatStanding[] {
  const log = featLog(database, person);
  return database.transaction(() =>
    GAME_MAT_IDS.map((id) => {
      const { reached, earnedBy } = progressOf(GAME_MATS[id], log);
      return { id, reached, earned: earnedBy ? earning(database, earnedBy) : null };
    }),
  )();
}

export function wall(database: Database, person: PersonId): MatStanding[] {
  return [...mats(database, person), ...puzzleMats(readPuzzleBoxes(database, person))];
}
