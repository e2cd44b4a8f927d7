// What one game adds to the counts of each day that it touches.
import type { Day } from '../../../shared/calendar.ts';
import { ROLL_CHANCES } from '../../../shared/rules/dice.ts';
import { seatOf, type Game } from '../../../shared/rules/game.ts';
import { isOver } from '../../../shared/rules/hand.ts';
import { fits, listTiles } from '../../../shared/rules/tiles.ts';
import { OUTCOMES, STATUSES } from '../../../shared/statistics/history.ts';
import { everyScore } from '../../../shared/statistics/scores.ts';
import { EVERY_HABIT } from '../../../shared/strategy/grades.ts';
import { damaged } from '../trouble.ts';
import { count, PARTS, type Counts } from './counts.ts';
import type { HandRow, Results } from './result-rows.ts';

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
  if (row.stuck_on !== null) count(counts, 'stuck', row.stuck_on);
  if (row.outcome !== null) count(counts, 'outcome', OUTCOMES.indexOf(row.outcome));
  for (const { open, dice } of hand.turns) {
    for (const { total, chance } of ROLL_CHANCES[dice.length])
      if (!fits(open, total)) count(counts, 'risk', total, Math.round(chance * 36));
  }
}

function countEnd(counts: Counts, { header, hands, status }: Game): void {
  count(counts, 'games', STATUSES.indexOf(status));

  if (header.dice.kind !== 'random') return;
  // Unfinished hands too: leaving out the rolls of a game that was given up would bend the tally.
  for (const hand of hands) {
    const faces = seatOf(header, hand).kind === 'owner' ? 'ownerFaces' : 'opponentFaces';
    for (const { dice } of hand.turns) for (const face of dice) count(counts, faces, face);
  }
}

/** For a game of the owner's. `on` gives the counts to add to. */
export function countGame(game: Game, results: Results, on: (day: Day) => Counts): void {
  for (const row of results.hand_results) countHand(on(row.day), row, game);
  for (const row of results.game_results) countEnd(on(row.day), game);
  for (const { day, habit, cost } of results.mistakes) {
    count(on(day), 'habitTimes', EVERY_HABIT.indexOf(habit));
    count(on(day), 'habitCosts', EVERY_HABIT.indexOf(habit), inParts(cost));
  }
}
