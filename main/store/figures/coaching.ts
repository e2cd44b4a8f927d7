import type { Database } from 'better-sqlite3';
import type { Day } from '../../../shared/calendar.ts';
import type { Choice } from '../../../shared/rules/record.ts';
import type { Tiles } from '../../../shared/rules/tiles.ts';
import type { CostliestHabit, Ledger, Statistics } from '../../../shared/statistics/figures.ts';
import { unitOf } from '../../../shared/rules/goal.ts';
import { MODE_CATEGORIES } from '../../../shared/statistics/history.ts';
import { EVERY_HABIT } from '../../../shared/strategy/grades.ts';
import { positionFromKey } from '../../../shared/strategy/position-keys.ts';
import { sql } from '../statements.ts';
import { countAt, PARTS, type Counts } from '../derived/counts.ts';
import type { CountsOf } from '../derived/read-counts.ts';
import { damaged } from '../trouble.ts';
import type { BoundFilter } from './filter.ts';

function ledgerOf([rounds = 0, luck = 0, cost = 0]: readonly number[] = []): Ledger {
  return { rounds, luck: luck / PARTS, cost: cost / PARTS };
}

export function ledgers(countsOf: CountsOf): Statistics['ledgers'] {
  const matches = countsOf(MODE_CATEGORIES.match);
  return {
    solo: ledgerOf(countsOf(MODE_CATEGORIES.solo).ownerLedger),
    matches: ledgerOf(matches.ownerLedger),
    opponent: ledgerOf(matches.opponentLedger),
  };
}

const HABIT_MISTAKES =
  'mistakes WHERE owner = :owner AND rules = :rules AND mode = :mode AND habit = :habit AND day BETWEEN :since AND :until';

function costliestHabit(
  database: Database,
  filter: BoundFilter,
  counts: Counts,
): CostliestHabit | [] {
  const [worst] = EVERY_HABIT.map((habit, place) => ({
    habit,
    times: countAt(counts, 'habitTimes', place),
    cost: countAt(counts, 'habitCosts', place) / PARTS,
  }))
    .filter(({ times }) => times > 0)
    .sort((one, other) => other.cost - one.cost);
  if (!worst) return [];

  const { habit, times, cost } = worst;
  const row = sql<{ gameId: string; day: Day; exercise: string; choice: number }>(
    database,
    `SELECT (SELECT id FROM games WHERE games.game = mistakes.game) AS gameId, day, exercise, choice
     FROM ${HABIT_MISTAKES} AND cost = (SELECT max(cost) FROM ${HABIT_MISTAKES})
     ORDER BY day DESC, gameId, exercise LIMIT 1`,
  ).get({ ...filter, habit });
  if (!row) throw damaged(`A habit has a cost but no mistakes: ${habit}`);
  const position = positionFromKey(row.exercise);
  if (!position) throw damaged(`A mistake names no position: ${row.exercise}`);
  const choice: Choice =
    position.roll === null
      ? { kind: 'dice', count: row.choice === 1 ? 1 : 2 }
      : { kind: 'tiles', tiles: row.choice as Tiles };
  return {
    habit,
    unit: unitOf(position.goal),
    times,
    cost,
    example: { gameId: row.gameId, day: row.day, position, choice },
  };
}

/** One for Solo and one for matches, since points and shares cannot be added. */
export function costliestHabits(
  database: Database,
  filter: BoundFilter,
  countsOf: CountsOf,
): CostliestHabit[] {
  return (['solo', 'match'] as const).flatMap((mode) =>
    costliestHabit(database, { ...filter, mode }, countsOf(MODE_CATEGORIES[mode])),
  );
}
