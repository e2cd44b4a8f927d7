// How the people of a household stand against each other.
import type { Database } from 'better-sqlite3';
import type { DailyTotal, Days } from '../../../../shared/duels/daily.ts';
import { duelOutcome } from '../../../../shared/duels/duel.ts';
import type { Outcome } from '../../../../shared/formats/format.ts';
import type { PersonId } from '../../../../shared/household/people.ts';
import type { Filter } from '../../../../shared/statistics/figures.ts';
import type { DailyPair, HouseholdFigures } from '../../../../shared/statistics/household.ts';
import { sql } from '../../statements.ts';
import { bound } from '../filter.ts';
import { TRAIT_CONDITIONS } from '../lists/games.ts';
import { headToHead, league } from './league.ts';

/** Each day's finished daily boxes, lowest total first. */
function totalsByDay(database: Database, days: Days): DailyTotal[][] {
  const totals = sql<DailyTotal>(
    database,
    `SELECT code_day AS day, owner AS person, points AS total FROM game_results INDEXED BY daily_games
     WHERE code_day IS NOT NULL AND code_day BETWEEN :first AND :last AND ${TRAIT_CONDITIONS['counted-daily']}
     ORDER BY code_day, points, owner`,
  ).all(days);
  return [...Map.groupBy(totals, ({ day }) => day).values()];
}

/** Only for the days whose box they have finished, since a total tells something of the dice. */
export function othersDailies(database: Database, person: PersonId, days: Days): DailyTotal[] {
  const isOwn = (total: DailyTotal): boolean => total.person === person;
  return totalsByDay(database, days)
    .filter((totals) => totals.some(isOwn))
    .flatMap((totals) => totals.filter((total) => !isOwn(total)));
}

function dailyPairs(database: Database, days: Days): DailyPair[] {
  const pairs = new Map<string, DailyPair & Record<Outcome, number>>();
  for (const totals of totalsByDay(database, days)) {
    for (const { person, total } of totals) {
      for (const { person: rival, total: theirs } of totals) {
        if (person === rival) continue;
        const key = `${person} ${rival}`;
        const pair = pairs.get(key) ?? { person, rival, won: 0, lost: 0, tied: 0 };
        pair[duelOutcome(total, theirs)]++;
        pairs.set(key, pair);
      }
    }
  }
  return [...pairs.values()];
}

export function householdFigures(
  database: Database,
  person: PersonId,
  chosen: Filter,
): HouseholdFigures {
  const filter = bound(person, { ...chosen, mode: 'friends' });
  return database.transaction(() => {
    const players = league(database, filter);
    return {
      league: players,
      headToHead: headToHead(database, filter, players),
      dailies: dailyPairs(database, { first: filter.since, last: filter.until }),
    };
  })();
}
