// The daily boxes. Each day is one look-up in an index, whatever the size of the history.
import type { Database } from 'better-sqlite3';
import type { Day } from '../../../../shared/calendar.ts';
import type { Dailies, DailyGame, Days } from '../../../../shared/duels/daily.ts';
import { range } from '../../../../shared/lists.ts';
import { HOUSEHOLD, type PersonId } from '../../../../shared/household/people.ts';
import { dayOfCode } from '../../../../shared/rules/box-code.ts';
import { codeOf } from '../../../../shared/rules/record.ts';
import type { DailyStanding } from '../../../../shared/statistics/figures.ts';
import { isNextDay, STEPS_TO_NEXT_DAY, type LocalDay } from '../../../../shared/statistics/runs.ts';
import { struckGames } from '../../records/corrections.ts';
import { sql } from '../../statements.ts';
import { FIRST_OFFSET, IS_OUTRANKED } from './game-of-the-day.ts';

const OF_THE_DAY = `game_results INDEXED BY daily_games JOIN games USING (game)
  WHERE code_day = ? AND owner IN (?, '${HOUSEHOLD}') AND NOT ${IS_OUTRANKED}`;

/** A game that is struck out is in no figure, but its dice are known, so it still spends its day. */
function struckDays(database: Database, person: PersonId): DailyGame[] {
  return struckGames(database, person).flatMap(({ record: { header }, way }) => {
    const day = way === null ? dayOfCode(codeOf(header)) : null;
    if (day === null) return [];
    const { id, dice } = header;
    return { day, id, dice: dice.kind, status: 'abandoned', total: 0, par: null, isStruck: true };
  });
}

/** A box whose last sum is still to be given reads as under way, or its total would give that away. */
function gamesOf(database: Database, person: PersonId, { first, last }: Days): DailyGame[] {
  const counted = sql<DailyGame>(
    database,
    `SELECT code_day AS day, id, games.dice, iif(to_resume, 'open', status) AS status, points AS total,
            iif(to_resume, NULL, par) AS par FROM ${OF_THE_DAY}
     ORDER BY owner = '${HOUSEHOLD}'`,
  );
  const struck = struckDays(database, person);
  return range(first, last).flatMap(
    (day) => counted.get(day, person) ?? struck.find((game) => game.day === day) ?? [],
  );
}

/** @param game today's. Until there is one, only `offset` can tell of a journey. */
function streakOn(
  database: Database,
  person: PersonId,
  today: Day,
  game?: DailyGame,
  offset = -Infinity,
): number {
  if (game && (game.dice !== 'daily' || game.status === 'abandoned')) return 0;
  const promptBox = sql<LocalDay>(
    database,
    `SELECT code_day AS day, ${FIRST_OFFSET} AS "offset" FROM ${OF_THE_DAY} AND games.dice = 'daily' AND status = ?`,
  );
  const dayBefore = (after: LocalDay): LocalDay | undefined =>
    STEPS_TO_NEXT_DAY.values()
      .map((step) => promptBox.get(after.day - step, person, 'finished'))
      .find((before) => before && isNextDay(before, after));

  // Yesterday's streak stands for as long as today's box can still add to it.
  let streak = Number(game?.status === 'finished');
  const here = (game && promptBox.get(today, person, game.status)) ?? { day: today, offset };
  for (let at = dayBefore(here); at; at = dayBefore(at)) streak++;
  return streak;
}

export function dailyStanding(
  database: Database,
  person: PersonId,
  today: Day,
  offset?: number,
): DailyStanding {
  const [game] = gamesOf(database, person, { first: today, last: today });
  return {
    game: game
      ? { id: game.id, status: game.status, total: game.total, counts: game.dice === 'daily' }
      : null,
    streak: streakOn(database, person, today, game, offset),
  };
}

export function dailies(database: Database, person: PersonId, days: Days): Dailies {
  const games = gamesOf(database, person, days);
  const lastGame = games.find(({ day }) => day === days.last);
  return { games, streak: streakOn(database, person, days.last, lastGame) };
}
