// The rounds that records are read from, and that a record opens.
import type { Database } from 'better-sqlite3';
import type { Day } from '../../../shared/calendar.ts';
import type { Wait } from '../../../shared/statistics/record-book.ts';
import type { GameKey } from '../records/game-rows.ts';
import { onlyRow, sql } from '../statements.ts';
import { filteredRounds, IN_FILTER, type BoundFilter } from './filter.ts';
import { IS_SPARE_DAILY } from './daily/game-of-the-day.ts';

/** Together they place a round among all the others. */
export const ROUND_ORDER = ['day', 'ended_at', 'game', 'hand'] as const;
type Place = readonly [day: Day, endedAt: number, game: GameKey, hand: number];

export interface RecordFilter extends BoundFilter {
  /** The games that are second daily boxes of their days, as JSON. */
  readonly spares: string;
}

export function forRecords(database: Database, filter: BoundFilter): RecordFilter {
  const spares = sql<GameKey>(
    database,
    `SELECT game FROM game_results INDEXED BY daily_games WHERE owner = :owner AND ${IS_SPARE_DAILY} AND code_day IN (
       SELECT code_day FROM game_results INDEXED BY daily_games
       WHERE code_day IS NOT NULL AND owner = :owner GROUP BY code_day HAVING count(*) > 1)`,
  );
  return { ...filter, spares: JSON.stringify(spares.pluck().all(filter)) };
}

const SPARES = '(SELECT value FROM json_each(:spares))';
/** A condition to bind with a `RecordFilter`. */
export const IN_RECORDS = `game NOT IN ${SPARES}`;

const placeIn = (json: string): string =>
  `(${ROUND_ORDER.map((_, index) => `${json} ->> ${index}`).join()})`;

/** A condition for the rounds between two others, to bind with a `Gap`. */
export const IN_GAP = `${IN_RECORDS}
  AND (${ROUND_ORDER.join()}) > ${placeIn(':after')} AND (${ROUND_ORDER.join()}) < ${placeIn(':before')}`;

/** Each is a `Place`, as JSON. */
interface Gap {
  readonly after: string;
  readonly before: string;
}

/** In order of day. */
export function roundsByDay(database: Database, filter: RecordFilter): Map<Day, number> {
  const days = sql<[Day, number]>(
    database,
    `SELECT day, sum(rounds) FROM (
       SELECT day, rounds FROM day_totals WHERE ${IN_FILTER}
       UNION ALL
       SELECT day, -1 FROM hand_results INDEXED BY hands_of_game WHERE game IN ${SPARES} AND ${IN_FILTER}
     ) GROUP BY day HAVING sum(rounds) > 0 ORDER BY day`,
  );
  return new Map(days.raw().all(filter));
}

/** Between each shut box and the next, with the most rounds that its days leave room for. */
function gaps(
  database: Database,
  filter: RecordFilter,
): { after: Place; before: Place; room: number }[] {
  const boxes = sql<Place>(
    database,
    `SELECT ${ROUND_ORDER.join()} FROM ${filteredRounds(filter, 'by-score')} AND ${IN_RECORDS} AND score = 0
     ORDER BY ${ROUND_ORDER.join()}`,
  )
    .raw()
    .all(filter);
  let total = 0;
  const spans = new Map<Day, { start: number; end: number }>();
  for (const [day, rounds] of roundsByDay(database, filter))
    spans.set(day, { start: total, end: (total += rounds) });

  const [start, end]: [Place, Place] = [
    [filter.since - 1, 0, 0, 0],
    [filter.until + 1, 0, 0, 0],
  ];
  return [start, ...boxes].map((after, index) => {
    const before = boxes[index] ?? end;
    const room = (spans.get(before[0])?.end ?? total) - (spans.get(after[0])?.start ?? 0);
    return { after, before, room };
  });
}

/** Of equal waits for a shut box, the latest. Only a gap with room to be that is counted. */
export function longestWait(database: Database, filter: RecordFilter): (Wait & Gap) | undefined {
  const count = `SELECT count(*) AS rounds, min(day) AS since, max(day) AS until
                 FROM ${filteredRounds(filter)} AND ${IN_GAP}`;
  let longest: (Wait & Gap) | undefined;
  for (const { after, before, room } of gaps(database, filter).reverse()) {
    const toBeat = longest?.rounds ?? 0;
    if (room <= toBeat) continue;
    const gap = { after: JSON.stringify(after), before: JSON.stringify(before) };
    const since = Math.max(after[0], filter.since);
    const until = Math.min(before[0], filter.until);
    const wait = onlyRow<Wait>(database, count, { ...filter, ...gap, since, until });
    if (wait.rounds > toBeat) longest = { ...wait, ...gap };
  }
  return longest;
}
