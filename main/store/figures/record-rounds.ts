// The rounds that records are read from, and that a record opens.
import type { Database } from 'better-sqlite3';
import type { Day } from '../../../shared/calendar.ts';
import type { GameKey } from '../game-rows.ts';
import { sql } from '../statements.ts';
import { filteredRounds, type BoundFilter } from './filter.ts';
import { SPARE_DAILIES } from './game-of-the-day.ts';

/** Together they place a round among all the others. */
export const ROUND_ORDER = ['day', 'ended_at', 'game', 'hand'] as const;
export const IN_RECORDS = `game NOT IN ${SPARE_DAILIES}`;

/** Some rounds in a row, each end as its values of `ROUND_ORDER`. */
export interface Stretch {
  readonly rounds: number;
  readonly first: Place;
  readonly last: Place;
}

type Place = readonly [day: Day, endedAt: number, game: GameKey, hand: number];

/** Of equal waits for a shut box, the latest. */
export function longestWait(database: Database, filter: BoundFilter): Stretch | undefined {
  const rounds = `FROM ${filteredRounds(filter)} AND ${IN_RECORDS} ORDER BY ${ROUND_ORDER.join()}`;
  const scores = sql<number>(database, `SELECT score ${rounds}`).pluck().all(filter);
  let [longest, end, wait] = [0, 0, 0];
  scores.forEach((score, index) => {
    wait = score === 0 ? 0 : wait + 1;
    if (wait >= longest) [longest, end] = [wait, index + 1];
  });
  const places = sql<Place>(
    database,
    `SELECT ${ROUND_ORDER.join()} ${rounds} LIMIT :longest OFFSET :end - :longest`,
  )
    .raw()
    .all({ ...filter, longest, end });
  const [first, last] = [places[0], places.at(-1)];
  return first && last && { rounds: longest, first, last };
}

export function inStretch(stretch: Stretch | undefined): string {
  if (!stretch) return 'FALSE';
  const { first, last } = stretch;
  return `${IN_RECORDS} AND (${ROUND_ORDER.join()}) BETWEEN (${first.join()}) AND (${last.join()})`;
}
