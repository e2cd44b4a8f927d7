import { DAY_MS, type Day } from '../../../shared/calendar.ts';
import { HOUSEHOLD, type PersonId } from '../../../shared/household/people.ts';
import { rulesKey } from '../../../shared/rules/rules.ts';
import type { Filter } from '../../../shared/statistics/figures.ts';
import { MODE_CATEGORIES } from '../../../shared/statistics/history.ts';
import type { Dates } from '../../../shared/statistics/months.ts';
import type { Owner } from '../records/people.ts';
import { listOf } from '../statements.ts';

/** A condition for any derived table with `owner`, `rules`, `day` and `mode`, to bind with `bound`. */
export const IN_FILTER = `owner = :owner AND rules = :rules AND day BETWEEN :since AND :until
  AND :mode IN (mode, 'own')`;

export interface BoundDates {
  readonly since: Day;
  readonly until: Day;
}

export interface BoundFilter extends BoundDates {
  readonly owner: Owner;
  readonly rules: string;
  readonly mode: Filter['mode'];
}

/** No game can have been played on these days, which stand for an open end. */
export const OPEN_ENDS: BoundDates = { since: -100, until: 3_000_000 };

export function boundDates({ since, until }: Dates): BoundDates {
  return { since: since ?? OPEN_ENDS.since, until: until ?? OPEN_ENDS.until };
}

export function bound(person: PersonId, { rules, since, until, mode }: Filter): BoundFilter {
  const owner = mode === 'friends' ? HOUSEHOLD : person;
  return { owner, rules: rulesKey(rules), mode, ...boundDates({ since, until }) };
}

/** A table and its condition. It tests no more than it must, since it may walk every game. */
export function filteredGames({ mode, since, until }: BoundFilter): string {
  const conditions = [
    'game_results INDEXED BY games_by_date WHERE owner = :owner AND rules = :rules',
    // No clock is a whole day from UTC, so the days give the index a range of times.
    since > OPEN_ENDS.since && `ended_at >= (:since - 1) * ${DAY_MS} AND day >= :since`,
    until < OPEN_ENDS.until && `ended_at < (:until + 2) * ${DAY_MS} AND day <= :until`,
    (mode === 'solo' || mode === 'match') && 'mode = :mode',
  ];
  return conditions.filter(Boolean).join(' AND ');
}

const ROUND_SOURCES = {
  'by-day': "hand_results WHERE player = 'owner'",
  'by-score': "hand_results INDEXED BY rounds_by_score WHERE player = 'owner'",
  opponents: "hand_results WHERE player = 'opponent'",
};

/** The same for rounds: the owner's in either order, or else those of their opponents. */
export function filteredRounds(
  filter: BoundFilter,
  source: keyof typeof ROUND_SOURCES = 'by-day',
): string {
  // The league is a table of whole games, so a friend's round goes with its game.
  if (filter.mode === 'friends')
    return `hand_results WHERE player = 'friend' AND owner = :owner AND rules = :rules
      AND game IN (SELECT game FROM ${filteredGames(filter)})`;
  return `${ROUND_SOURCES[source]} AND owner = :owner AND rules = :rules AND day BETWEEN :since AND :until
    AND category IN ${listOf(MODE_CATEGORIES[filter.mode])}`;
}
