// History's list of rounds. The running counts say how many there are, and in which month a page
// lies, so no query reads more than the months of its page.
import type { Database } from 'better-sqlite3';
import { sumOf } from '../../../shared/lists.ts';
import type { Rules } from '../../../shared/rules/rules.ts';
import {
  HISTORY_PAGE,
  MODE_CATEGORIES,
  OUTCOMES,
  type Category,
  type RoundEnding,
  type RoundRow,
  type RoundsPage,
  type RoundsQuery,
} from '../../../shared/statistics/history.ts';
import { monthEnd, monthStart } from '../../../shared/statistics/months.ts';
import { playerKey } from '../../../shared/statistics/players.ts';
import { everyScore } from '../../../shared/statistics/scores.ts';
import type { GameKey } from '../records.ts';
import { onlyRow, sql } from '../statements.ts';
import type { Series } from '../totals/counts.ts';
import { countOverTime, type DatedCount } from '../totals/read-counts.ts';
import { bound, type BoundDates } from './filter.ts';
import { friendsIn } from './league.ts';
import { pageOf, reversed, withinList, type Order } from './paging.ts';

interface HandKey {
  readonly game: GameKey;
  readonly hand: number;
}

const LATEST_FIRST: Order = ['day', 'ended_at', 'game', 'hand'].map((column) => [column, true]);
const LOWEST_FIRST: Order = [['score', false], ...LATEST_FIRST];

const ENDINGS: Readonly<Record<RoundEnding['kind'], string>> = {
  score: 'score = :ending',
  standing: 'open & (1 << (:ending - 1))',
  stuck: 'stuck_on = :ending',
  outcome: 'outcome = :ending',
};

function roundsIn({ filter, sort, only: { ending, player } }: RoundsQuery): string {
  const isByScore = sort === 'score' || ending?.kind === 'score';
  const own = `hand_results ${isByScore ? 'INDEXED BY rounds_by_score' : ''} WHERE player = 'owner'`;
  const conditions = [
    filter.mode === 'friends' ? "hand_results WHERE player = 'friend'" : own,
    'rules = :rules AND day BETWEEN :since AND :until AND instr(:categories, category)',
    ending && ENDINGS[ending.kind],
    player &&
      ':player = (SELECT person FROM seat_results WHERE game = hand_results.game AND seat = hand_results.seat)',
  ];
  return conditions.filter(Boolean).join(' AND ');
}

function countFor(rules: Rules, ending: RoundEnding | undefined): [Series, number] {
  if (!ending) return ['ownerLedger', 0];
  if (ending.kind === 'score') {
    const place = everyScore(rules).indexOf(ending.value);
    // Nothing is counted past the last place, as no round has a score that these rules cannot give.
    return ['score', place === -1 ? everyScore(rules).length : place];
  }
  return [ending.kind, ending.kind === 'outcome' ? OUTCOMES.indexOf(ending.value) : ending.value];
}

function byMonth(counts: readonly DatedCount[]): DatedCount[] {
  return [...Map.groupBy(counts, ({ day }) => monthStart(day))].map(([day, pieces]) => ({
    day,
    count: sumOf(pieces, ({ count }) => count),
  }));
}

/** The months that a page falls in: their days, their rows, and how many rows come before them. */
function monthsOfPage(
  months: readonly DatedCount[],
  skipped: number,
): BoundDates & { rows: number; before: number } {
  const found = { since: Infinity, until: -Infinity, rows: 0, before: 0 };
  for (const { day, count } of months) {
    if (found.before + found.rows >= skipped + HISTORY_PAGE) break;
    if (found.rows === 0 && found.before + count <= skipped) {
      found.before += count;
      continue;
    }
    found.since = Math.min(found.since, day);
    found.until = Math.max(found.until, monthEnd(day));
    found.rows += count;
  }
  return found;
}

function roundRow(database: Database, { game, hand }: HandKey): RoundRow {
  return onlyRow(
    database,
    `SELECT id, category, dice, round, seat, coalesce(name, person) AS player, open, score,
            stuck_on AS stuckOn, outcome, ended_at AS at, ended_offset AS "offset"
     FROM hand_results AS hands JOIN games USING (game) JOIN seats USING (game, seat)
     JOIN seat_results USING (game, seat)
     WHERE game = ? AND hand = ?`,
    game,
    hand,
  );
}

function readPage(database: Database, query: RoundsQuery): RoundsPage {
  const { sort, descending, start, only } = query;
  const filter = bound(query.filter);
  const categories = MODE_CATEGORIES[filter.mode].filter(
    (category: Category) => category === (only.category ?? category),
  );
  const from = roundsIn(query);
  const values = {
    ...filter,
    categories: categories.join(),
    ending: only.ending?.value,
    player: playerKey(only.player ?? ''),
  };
  const select = (dates: BoundDates) => (clauses: string, window: object) =>
    sql<HandKey>(database, `SELECT game, hand FROM ${from} ${clauses}`).all({
      ...values,
      ...window,
      since: Math.max(dates.since, filter.since),
      until: Math.min(dates.until, filter.until),
    });

  // Friends have no running counts.
  const counts =
    filter.mode === 'friends' || only.player
      ? sql<DatedCount>(database, `SELECT day, count(*) AS count FROM ${from} GROUP BY day`).all(
          values,
        )
      : countOverTime(database, filter, categories, countFor(query.filter.rules, only.ending));
  const months = descending ? byMonth(counts).reverse() : byMonth(counts);
  const rounds = sumOf(months, ({ count }) => count);
  const before = (month: number): number =>
    sumOf(months, ({ day, count }) => ((descending ? day > month : day < month) ? count : 0));
  const skipped = withinList('row' in start ? start.row : before(monthStart(start.month)), rounds);

  const part = monthsOfPage(months, skipped);
  const keys =
    sort === 'score'
      ? pageOf(rounds, skipped, descending ? reversed(LOWEST_FIRST) : LOWEST_FIRST, select(filter))
      : pageOf(
          part.rows,
          skipped - part.before,
          descending ? LATEST_FIRST : reversed(LATEST_FIRST),
          select(part),
        );
  const rows = keys.map((key) => roundRow(database, key));
  return { rounds, skipped, rows, friends: friendsIn(database, filter) };
}

export function roundHistory(database: Database, query: RoundsQuery): RoundsPage {
  return database.transaction(readPage)(database, query);
}
