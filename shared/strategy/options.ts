// The options at a decision, ranked by the solver.
import { itemAt, sumOf } from '../lists.ts';
import { ROLL_CHANCES, total, type DiceCount } from '../rules/dice.ts';
import { goalOf, type Game } from '../rules/game.ts';
import type { Hand } from '../rules/hand.ts';
import { sameChoice, type Choice } from '../rules/record.ts';
import { diceChoices, scoreFor, type Rules } from '../rules/rules.ts';
import {
  contains,
  fits,
  moves,
  NO_TILES,
  setsSummingTo,
  without,
  type Tiles,
} from '../rules/tiles.ts';
import { advantage, SCORE, scoreToBeat, seatsToCome, TOLERANCE, type Goal } from '../rules/goal.ts';
import { solverFor, type Solver } from './solver.ts';

/** All that a person at the table can see. It never includes the box code. */
export interface Position {
  readonly rules: Rules;
  readonly goal: Goal;
  readonly open: Tiles;
  /** The total to be shut, or null when the dice are still to be chosen. */
  readonly roll: number | null;
}

export interface Option {
  readonly choice: Choice;
  readonly value: number;
  /** How much worse it is than the best option, in the goal's unit. */
  readonly cost: number;
}

export function positionOf(game: Game, hand: Hand): Position {
  const roll = hand.phase === 'to-shut' ? total(hand.dice) : null;
  return { rules: game.header.rules, goal: goalOf(game, hand), open: hand.open, roll };
}

/** The value of a board once `roll` shows, given the best move. */
export function valueAfterRoll(solver: Solver, goal: Goal, open: Tiles, roll: number): number {
  let best: number | undefined;
  for (const move of setsSummingTo(roll)) {
    if (!contains(open, move)) continue;
    const value = solver.value(goal, without(open, move));
    if (best === undefined || advantage(goal, value, best) > 0) best = value;
  }
  return best ?? solver.finalValue(goal, scoreFor(solver.rules, open));
}

/** The value under `goal` of making a choice and playing perfectly for that goal afterwards. */
function valueOfChoice(solver: Solver, goal: Goal, open: Tiles, choice: Choice): number {
  if (choice.kind === 'tiles') return solver.value(goal, without(open, choice.tiles));
  // Where there is no choice, the table already holds this sum.
  if (diceChoices(solver.rules, open).length === 1) return solver.value(goal, open);
  return sumOf(
    ROLL_CHANCES[choice.count],
    (roll) => roll.chance * valueAfterRoll(solver, goal, open, roll.total),
  );
}

/** In the order that settles a full tie: two dice first, and the highest tiles first. */
export function choicesAt({ rules, open, roll }: Position): Choice[] {
  if (roll !== null) return moves(open, roll).map((tiles) => ({ kind: 'tiles', tiles }));
  return diceChoices(rules, open)
    .toReversed()
    .map((count) => ({ kind: 'dice', count }));
}

function beyondTolerance(difference: number): number {
  return Math.abs(difference) <= TOLERANCE ? 0 : difference;
}

/** Best first. Options of equal value are ordered by expected score. */
export function rankOptions(position: Position): Option[] {
  const { rules, goal, open } = position;
  const solver = solverFor(rules);
  const valued = choicesAt(position).map((choice) => ({
    choice,
    value: valueOfChoice(solver, goal, open, choice),
    cost: 0,
  }));
  if (valued.length === 1) return valued;
  const expected = (choice: Choice): number => valueOfChoice(solver, SCORE, open, choice);
  valued.sort(
    (one, other) =>
      beyondTolerance(advantage(goal, other.value, one.value)) ||
      beyondTolerance(expected(one.choice) - expected(other.choice)),
  );
  for (const option of valued)
    option.cost = beyondTolerance(advantage(goal, itemAt(valued, 0).value, option.value));
  return valued;
}

export function bestChoice(position: Position): Choice {
  return itemAt(rankOptions(position), 0).choice;
}

export function optionFor(options: readonly Option[], choice: Choice): Option {
  const option = options.find((each) => sameChoice(each.choice, choice));
  if (!option) throw new Error('That choice is not among the options');
  return option;
}

/** Whether there is anything to get wrong. */
export function optionsDiffer(options: readonly Option[]): boolean {
  return options.some((option) => option.cost > 0);
}

/** Whether a hand with these tiles left has its round won: it is lowest, with nobody to follow. */
export function takesRound(
  { rules, goal }: Pick<Position, 'rules' | 'goal'>,
  open: Tiles,
): boolean {
  return seatsToCome(goal) === 0 && scoreFor(rules, open) < (scoreToBeat(goal) ?? 0);
}

/** The totals that would end the hand, were this many dice rolled on this board. */
export function endingRolls(open: Tiles, count: DiceCount): number[] {
  return ROLL_CHANCES[count].map((roll) => roll.total).filter((roll) => !fits(open, roll));
}

export function chanceToFit(open: Tiles, count: DiceCount): number {
  return sumOf(ROLL_CHANCES[count], (roll) => (fits(open, roll.total) ? roll.chance : 0));
}

/** How many dice perfect play takes on a board. */
export function bestDiceCount(position: Omit<Position, 'roll'>): DiceCount {
  const choice = bestChoice({ ...position, roll: null });
  return choice.kind === 'dice' ? choice.count : 2;
}

/** The board that a choice leaves, and the dice that are then rolled on it. */
export interface NextRoll {
  readonly open: Tiles;
  readonly count: DiceCount;
}

export function nextRoll(position: Position, choice: Choice): NextRoll {
  if (choice.kind === 'dice') return { open: position.open, count: choice.count };
  const open = without(position.open, choice.tiles);
  return { open, count: open === NO_TILES ? 2 : bestDiceCount({ ...position, open }) };
}
