// Which game counts for a day, when merged histories have several on its code. The app begins a
// daily box only on a computer that has no game on that code, so each of them is honest.
import { HOUSEHOLD } from '../../../../shared/household/people.ts';

/** The lowest counts. One begun on its day comes before a late one, so that no import ends a streak. */
const rankOf = (box: string): string =>
  `(${box}.category <> 'daily', ${box}.status <> 'finished', ${box}.status <> 'open', ${box}.dice <> 'daily',
    iif(${box}.status = 'finished', ${box}.ended_at, ${box}.started_at),
    (SELECT id FROM games WHERE game = ${box}.game))`;

/** A condition on a row of `game_results`. Friends who play a day's code spend it for everybody. */
export const IS_OUTRANKED = `EXISTS (
  SELECT 1 FROM game_results AS rival
  WHERE rival.code_day = game_results.code_day AND rival.game <> game_results.game
    AND rival.owner IN (game_results.owner, '${HOUSEHOLD}')
    AND ${rankOf('rival')} < ${rankOf('game_results')})`;

/** A daily box of a day that another counts for. */
export const IS_SPARE_DAILY = `(category = 'daily' AND ${IS_OUTRANKED})`;

/** Of a row of `games`: the offset of the clock that it was begun by. */
export const FIRST_OFFSET =
  '(SELECT utc_offset FROM actions WHERE game = games.game ORDER BY number LIMIT 1)';
