// What one game shows of how well the owner chooses. The method is in docs/reference/coach.md.
import { sumOf } from '../lists.ts';
import { seatOf, type Game } from '../rules/game.ts';
import { unitOf } from '../rules/goal.ts';
import { isDailyBox } from '../rules/record.ts';
import { isLittle } from '../rules/rules.ts';
import type { HandAnalysis } from '../strategy/analysis.ts';
import { habitOf, severityOf, type Habit } from '../strategy/grades.ts';

export type HabitCosts = Readonly<Record<Habit, number>>;

export const NO_COSTS: HabitCosts = {
  'small-tiles': 0,
  'wrong-tiles': 0,
  'one-die-early': 0,
  'two-dice-late': 0,
  'ignoring-target': 0,
};

/** Amounts are whole ten-thousandths of the least blunder, so they add up the same in any order. */
export interface Evidence {
  /** Those made unaided, where there was something to get wrong. */
  readonly choices: number;
  /** What choosing at random would have cost at them, on average. */
  readonly stake: number;
  /** What the owner's choices cost. */
  readonly costs: HabitCosts;
}

const PARTS_OF_A_BLUNDER = 10_000;

/**
 * A given code can be rehearsed, and real dice are typed in, so neither is a fair test. Nor is the
 * little box, where most of what is at stake is won by rolling two dice at a full rack.
 */
function isFairTest({ header, status }: Game): boolean {
  if (isLittle(header.rules)) return false;
  return status !== 'open' && (header.dice.kind === 'random' || isDailyBox(header));
}

/** @param analyses those of the game's finished hands */
export function evidenceIn(game: Game, analyses: readonly HandAnalysis[]): Evidence | undefined {
  if (!isFairTest(game)) return undefined;
  const own = analyses.filter(({ hand }) => seatOf(game.header, hand).kind === 'owner');
  const costs = { ...NO_COSTS };
  let [choices, stake] = [0, 0];
  for (const { goal, decisions } of own) {
    const parts = (cost: number): number =>
      Math.round(severityOf(cost, unitOf(goal)) * PARTS_OF_A_BLUNDER);
    for (const { position, options, unaided } of decisions) {
      if (!unaided) continue;
      choices++;
      stake += parts(sumOf(options, ({ cost }) => cost) / options.length);
      if (unaided.cost > 0) costs[habitOf(position, unaided.choice)] += parts(unaided.cost);
    }
  }
  return stake > 0 ? { choices, stake, costs } : undefined;
}
