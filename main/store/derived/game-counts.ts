// What one game adds to the counts of each day that it touches.
import type { Database } from 'better-sqlite3';
import { dayOf, type Day } from '../../../shared/calendar.ts';
import type { Outcome } from '../../../shared/formats/format.ts';
import { itemAt } from '../../../shared/lists.ts';
import { ROLL_CHANCES } from '../../../shared/rules/dice.ts';
import { seatOf, type Game } from '../../../shared/rules/game.ts';
import { isOver } from '../../../shared/rules/hand.ts';
import type { Seat } from '../../../shared/rules/record.ts';
import { fits, listTiles } from '../../../shared/rules/tiles.ts';
import { OUTCOMES, STATUSES } from '../../../shared/statistics/history.ts';
import { everyScore } from '../../../shared/statistics/scores.ts';
import { EVERY_HABIT, type Habit } from '../../../shared/strategy/grades.ts';
import type { GameKey } from '../game-rows.ts';
import { sql } from '../statements.ts';
import { damaged } from '../trouble.ts';
import { count, PARTS, type Counts } from './counts.ts';

export interface HandRow {
  readonly day: Day;
  /** Counted from 1. */
  readonly hand: number;
  readonly player: Seat['kind'];
  readonly score: number;
  readonly stuckOn: number | null;
  readonly outcome: Outcome | null;
  readonly luck: number;
  readonly cost: number;
  readonly graded: number;
  readonly best: number;
}

export function handRows(database: Database, key: GameKey): HandRow[] {
  return sql<HandRow>(
    database,
    `SELECT day, hand, player, score, stuck_on AS stuckOn, outcome, luck, cost, graded, best
     FROM hand_results WHERE game = ?`,
  ).all(key);
}

const inParts = (amount: number): number => Math.round(amount * PARTS);

function countHand(counts: Counts, row: HandRow, { header, hands }: Game): void {
  const hand = hands[row.hand - 1];
  if (!hand || !isOver(hand)) throw damaged('A result belongs to no hand');
  const ledger = row.player === 'owner' ? 'ownerLedger' : 'opponentLedger';
  [1, inParts(row.luck), inParts(row.cost)].forEach((amount, place) =>
    count(counts, ledger, place, amount),
  );
  if (row.player !== 'owner') return;

  count(counts, 'score', everyScore(header.rules).indexOf(hand.score));
  for (const tile of listTiles(hand.open)) count(counts, 'standing', tile);
  if (row.stuckOn !== null) count(counts, 'stuck', row.stuckOn);
  if (row.outcome !== null) count(counts, 'outcome', OUTCOMES.indexOf(row.outcome));
  for (const { open, dice } of hand.turns) {
    for (const { total, chance } of ROLL_CHANCES[dice.length])
      if (!fits(open, total)) count(counts, 'risk', total, Math.round(chance * 36));
  }
}

function countEnd(counts: Counts, database: Database, key: GameKey, game: Game): void {
  const { header, hands, status } = game;
  count(counts, 'games', STATUSES.indexOf(status));
  const end = sql<{ result: Outcome | null; points: number; par: number | null }>(
    database,
    'SELECT result, points, par FROM game_results WHERE game = ?',
  ).get(key);
  if (end?.result) count(counts, 'results', OUTCOMES.indexOf(end.result));
  if (typeof end?.par === 'number')
    [end.points, end.par].forEach((points, place) => count(counts, 'duel', place, points));

  if (header.dice.kind !== 'random') return;
  // Unfinished hands too: leaving out the rolls of a game that was given up would bend the tally.
  for (const hand of hands) {
    const faces = seatOf(header, hand).kind === 'owner' ? 'ownerFaces' : 'opponentFaces';
    for (const { dice } of hand.turns) for (const face of dice) count(counts, faces, face);
  }
}

/** For a game of the owner's, whose rows of results are in the database. */
export function gameCounts(
  database: Database,
  key: GameKey,
  game: Game,
  rows: readonly HandRow[],
): Map<Day, Counts> {
  const days = new Map<Day, Counts>();
  const on = (day: Day): Counts => {
    const counts = days.get(day) ?? {};
    days.set(day, counts);
    return counts;
  };
  for (const row of rows) countHand(on(row.day), row, game);
  countEnd(on(dayOf(itemAt(game.actions, -1))), database, key, game);

  const mistakes = sql<{ day: Day; habit: Habit; cost: number }>(
    database,
    'SELECT day, habit, cost FROM mistakes WHERE game = ?',
  ).all(key);
  for (const { day, habit, cost } of mistakes) {
    count(on(day), 'habitTimes', EVERY_HABIT.indexOf(habit));
    count(on(day), 'habitCosts', EVERY_HABIT.indexOf(habit), inParts(cost));
  }
  return days;
}
