// The games that were set against a challenge. Challenges are few, so each query starts from them.
import type { Database } from 'better-sqlite3';
import type { Outcome } from '../../../../shared/formats/format.ts';
import { CLOSE_POINTS } from '../../../../shared/statistics/history.ts';
import { sql } from '../../statements.ts';
import { filteredGames, type BoundFilter } from '../filter.ts';

export const CHALLENGES = `annotations CROSS JOIN games ON annotations.kind = 'challenge' AND id = subject`;
const MARGINS = {
  won: '< 0',
  lost: '> 0',
  tied: '= 0',
  close: `BETWEEN -${CLOSE_POINTS} AND ${CLOSE_POINTS}`,
};

/** A condition on a row of `game_results`. */
export const HAS_CHALLENGE = `game IN (SELECT game FROM ${CHALLENGES})`;

/** A condition too: the game ended this way against one of its challenges. */
export function againstChallenge(result: Outcome | 'close'): string {
  return `game IN (SELECT game FROM ${CHALLENGES} CROSS JOIN game_results USING (game)
                   WHERE status = 'finished' AND points - (value ->> 'total') ${MARGINS[result]})`;
}

export function hasChallenges(database: Database, filter: BoundFilter): boolean {
  if (sql(database, `SELECT 1 FROM ${CHALLENGES}`).get() === undefined) return false;
  return (
    sql(database, `SELECT 1 FROM ${filteredGames(filter)} AND ${HAS_CHALLENGE}`).get(filter) !==
    undefined
  );
}
