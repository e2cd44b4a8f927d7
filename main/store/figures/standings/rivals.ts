// The head-to-head with each rival who has given a name. Its figures and its lists both come from `meetings`.
import type { Database } from 'better-sqlite3';
import { duelOutcome } from '../../../../shared/duels/duel.ts';
import { itemAt } from '../../../../shared/lists.ts';
import type { PersonId } from '../../../../shared/household/people.ts';
import { currentName, isSameName } from '../../../../shared/household/renames.ts';
import { nameKey } from '../../../../shared/rules/names.ts';
import type { RivalRecord } from '../../../../shared/statistics/figures.ts';
import { CLOSE_POINTS, type GameResult } from '../../../../shared/statistics/history.ts';
import { renames } from '../../records/amendments.ts';
import type { GameKey } from '../../records/game-rows.ts';
import { sql } from '../../statements.ts';
import { CHALLENGES } from './challenge-games.ts';
import { readPerson } from '../../records/people.ts';
import { readSettings } from '../../records/settings.ts';
import type { BoundFilter } from '../filter.ts';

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

/** Their first finished game on each of these codes, whether or not it was set against anyone. */
function firstGoes(database: Database, filter: BoundFilter, codes: string[]): Set<GameKey> {
  const goes = sql<Pick<Meeting, 'game' | 'code'>>(
    database,
    `SELECT game, code FROM games CROSS JOIN game_results USING (game)
     WHERE code IN (SELECT value FROM json_each(:codes))
       AND status = 'finished' AND owner = :owner AND rules = :rules AND game_results.mode = 'solo'
     ORDER BY ended_at, id`,
  ).all({ ...filter, codes: JSON.stringify(codes) });
  return new Set(
    Map.groupBy(goes, ({ code }) => code)
      .values()
      .map((all) => itemAt(all, 0).game),
  );
}

/** A daily box has only one go, so its own line, pasted back, is known by its name and its total. */
function isOwnLine(database: Database, person: PersonId): (meeting: Meeting) => boolean {
  const names = [readPerson(database, person).name, readSettings(database, person).signature];
  return ({ name, own, theirs }) =>
    own === theirs && names.some((signed) => signed && isSameName(signed, name));
}

/** Earliest first. A second go at the same dice, by either side, was made knowing them, and is left out. */
function meetings(database: Database, filter: BoundFilter): Meeting[] {
  const every = sql<Meeting>(database, EVERY_MEETING).all(filter);
  if (every.length === 0) return [];
  const firsts = firstGoes(
    database,
    filter,
    every.map(({ code }) => code),
  );
  const isOwn = isOwnLine(database, filter.owner);
  const given = renames(database);
  const all = every
    .filter((meeting) => firsts.has(meeting.game) && !isOwn(meeting))
    .map((meeting) => ({ ...meeting, name: currentName(meeting.name, given) }));
  return [...Map.groupBy(all, ({ name, code }) => `${nameKey(name)} ${code}`).values()]
    .map((goes) => itemAt(goes, 0))
    .filter(({ isInPeriod }) => isInPeriod);
}

function ended({ own, theirs }: Meeting, result: GameResult): boolean {
  if (result === 'close') return Math.abs(own - theirs) <= CLOSE_POINTS;
  return result === 'finished' || result === duelOutcome(own, theirs);
}

/** Each by their latest spelling. */
export function rivals(database: Database, filter: BoundFilter): RivalRecord[] {
  return [...Map.groupBy(meetings(database, filter), ({ name }) => nameKey(name)).values()].map(
    (met) => {
      const count = (result: GameResult): number =>
        met.filter((each) => ended(each, result)).length;
      return {
        name: itemAt(met, -1).name,
        won: count('won'),
        lost: count('lost'),
        tied: count('tied'),
      };
    },
  );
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
