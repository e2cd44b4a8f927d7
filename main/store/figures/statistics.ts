import type { Database } from 'better-sqlite3';
import { range } from '../../../shared/lists.ts';
import type { PersonId } from '../../../shared/household/people.ts';
import { FACES, HIGHEST_ROLL } from '../../../shared/rules/dice.ts';
import type {
  DayFigures,
  Figures,
  Filter,
  Statistics,
} from '../../../shared/statistics/figures.ts';
import { MODE_CATEGORIES } from '../../../shared/statistics/history.ts';
import { perfectPlay } from '../../../shared/statistics/perfect-play.ts';
import { everyScore } from '../../../shared/statistics/scores.ts';
import { onlyRow, sql } from '../statements.ts';
import { countAt, type Series } from '../derived/counts.ts';
import { readCounts } from '../derived/read-counts.ts';
import { bestTotals } from './bests.ts';
import { costliestHabits, ledgers } from './coaching.ts';
import { bound, filteredGames, IN_FILTER, type BoundFilter } from './filter.ts';
import { TRAIT_CONDITIONS } from './lists/games.ts';
import { headToHead, league } from './standings/league.ts';
import { matchRecords } from './standings/matches.ts';
import { rivals } from './standings/rivals.ts';
import { runs } from './runs.ts';

function days(database: Database, filter: BoundFilter): DayFigures[] {
  return sql<DayFigures>(
    database,
    `SELECT day, sum(rounds) AS rounds, sum(points) AS points, sum(squares) AS squares,
            sum(graded) AS graded, sum(best) AS best
     FROM day_totals WHERE ${IN_FILTER} AND mode <> 'friends' AND rounds > 0 GROUP BY day ORDER BY day`,
  ).all(filter);
}

function friendsGames(database: Database, filter: BoundFilter): Figures['games'] {
  return onlyRow(
    database,
    `SELECT total(status = 'finished') AS finished, total(status = 'abandoned') AS abandoned, total(status = 'open') AS open
     FROM ${filteredGames(filter)}`,
    filter,
  );
}

function dailyRecord(database: Database, filter: BoundFilter): Figures['dailies'] {
  return onlyRow(
    database,
    `SELECT total(result = 'won') AS won, total(result = 'lost') AS lost, total(result = 'tied') AS tied,
            total(points) AS points, total(par) AS par
     FROM ${filteredGames(filter)} AND ${TRAIT_CONDITIONS['counted-daily']}`,
    filter,
  );
}

function figures(database: Database, person: PersonId, chosen: Filter): Figures {
  const filter = bound(person, chosen);
  const categories = MODE_CATEGORIES[filter.mode];
  const countsOf = readCounts(database, filter, categories);
  const counts = countsOf(categories);
  const list = (series: Series, first: number, last: number): number[] =>
    range(first, last).map((place) => countAt(counts, series, place));
  const [finished = 0, abandoned = 0, open = 0] = counts.games ?? [];
  const [best] = bestTotals(database, filter, 1);
  const played = days(database, filter);
  const players = league(database, filter);

  return {
    games:
      filter.mode === 'friends' ? friendsGames(database, filter) : { finished, abandoned, open },
    spread: {
      scores: list('score', 0, everyScore(chosen.rules).length - 1),
      standing: list('standing', 1, chosen.rules.tiles),
      stuck: list('stuck', 1, HIGHEST_ROLL),
    },
    stuckByChance: list('risk', 1, HIGHEST_ROLL).map((risk) => risk / 36),
    days: played,
    runs: runs(
      database,
      filter,
      played.map(({ day }) => day),
    ),
    bestSolo: best ? { total: best.value, day: best.day } : null,
    matchRecords: matchRecords(database, filter, countsOf),
    dailies: dailyRecord(database, filter),
    faces: {
      owner: list('ownerFaces', 1, FACES.length),
      opponent: list('opponentFaces', 1, FACES.length),
    },
    ledgers: ledgers(countsOf),
    league: players,
    headToHead: headToHead(database, filter, players),
    habits: costliestHabits(database, filter, countsOf),
  };
}

export function statistics(database: Database, person: PersonId, filter: Filter): Statistics {
  // One transaction, so that every figure describes the same moment.
  return database.transaction(() => ({
    ...figures(database, person, filter),
    rivals: rivals(database, bound(person, filter)),
    perfect: perfectPlay(filter.rules),
    earlier: filter.earlier ? figures(database, person, { ...filter, ...filter.earlier }) : null,
  }))();
}
