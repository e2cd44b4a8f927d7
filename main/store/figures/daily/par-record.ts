import type { Database } from 'better-sqlite3';
import type { Day } from '../../../../shared/calendar.ts';
import type { ParRecord } from '../../../../shared/duels/daily.ts';
import type { PersonId } from '../../../../shared/household/people.ts';
import { onlyRow } from '../../statements.ts';
import { TRAIT_CONDITIONS } from '../lists/games.ts';

/** Of the boxes of this day and all before it, whenever they were played. */
export function parRecord(database: Database, person: PersonId, day: Day): ParRecord {
  return onlyRow(
    database,
    `SELECT total(points <= par) AS atPar, count(*) AS days
     FROM game_results INDEXED BY daily_games
     WHERE code_day <= :day AND owner = :person AND ${TRAIT_CONDITIONS['counted-daily']}`,
    { day, person },
  );
}
