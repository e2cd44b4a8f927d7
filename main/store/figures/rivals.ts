// The head-to-head with each rival who has given a name. Its figures and its lists both come from `meetings`.
import type { Database } from 'better-sqlite3';
import { duelOutcome } from '../../../shared/duel.ts';
import { itemAt } from '../../../shared/lists.ts';
import { currentName, isSameName } from '../../../shared/renames.ts';
import { nameKey } from '../../../shared/rules/names.ts';
import type { RivalRecord } from '../../../shared/statistics/figures.ts';
import { CLOSE_POINTS, type GameResult } from '../../../shared/statistics/history.ts';
import { renames } from '../amendments.ts';
import type { GameKey } from '../game-rows.ts';
import { sql } from '../statements.ts';
import { CHALLENGES } from './challenge-games.ts';
import type { BoundFilter } from './filter.ts';

interface Meeting {
  readonly game: GameKey;
  readonly name: string;
  readonly code: string;
  readonly own: number;
  readonly theirs: number;
  readonly isInPeriod: number;
}

const EVERY_MEETING = `
  SELECT game, value ->> 'name' AS name, code, points AS own, value ->> 'total' AS theirs,
         day BETWEEN :since AND :until AS isInPeriod
  FROM ${CHALLENGES} CROSS JOIN game_results USING (game)
  WHERE value ->> 'name' IS NOT NULL AND status = 'finished' AND owner = :owner AND rules = :rules
    AND :mode IN ('solo', 'own')
  ORDER BY ended_at, id, depth, value`;

/** Earliest first. A second go at the same dice, by either side, was made knowing them, and is left out. */
function meetings(database: Database, filter: BoundFilter): Meeting[] {
  const given = renames(database);
  const all = sql<Meeting>(database, EVERY_MEETING)
    .all(filter)
    .map((meeting) => ({ ...meeting, name: currentName(meeting.name, given) }));
  return [...Map.groupBy(all, ({ name, code }) => `${nameKey(name)} ${code}`).values()]
    .map((goes) => itemAt(goes, 0))
    .filter(({ isInPeriod }) => isInPeriod);
}

function ended({ own, theirs }: Meeting, result: GameResult): boolean {
  if (result === 'close') return Math.abs(own - theirs) <= CLOSE_POINTS;
  return result === 'finished' || result === duelOutcome(own, theirs);
}

/** Those with the most games first, each by their latest spelling. */
export function rivals(database: Database, filter: BoundFilter): RivalRecord[] {
  return [...Map.groupBy(meetings(database, filter), ({ name }) => nameKey(name)).values()]
    .sort((one, other) => other.length - one.length)
    .map((met) => {
      const count = (result: GameResult): number =>
        met.filter((each) => ended(each, result)).length;
      return {
        name: itemAt(met, -1).name,
        won: count('won'),
        lost: count('lost'),
        tied: count('tied'),
      };
    });
}

export function gamesAgainst(
  database: Database,
  filter: BoundFilter,
  rival: string,
  result: GameResult = 'finished',
): GameKey[] {
  return meetings(database, filter)
    .filter((meeting) => isSameName(meeting.name, rival) && ended(meeting, result))
    .map(({ game }) => game);
}
