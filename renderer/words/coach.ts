// The coach's sentences. Every figure in them comes from the solver.
import { ROLL_CHANCES, type DiceCount } from '../../shared/rules/dice.ts';
import { scoreToBeat, seatsToCome, unitOf, type Goal, type Unit } from '../../shared/rules/goal.ts';
import type { Choice } from '../../shared/rules/record.ts';
import { fits, type Tiles } from '../../shared/rules/tiles.ts';
import type { Grade, Habit } from '../../shared/strategy/grades.ts';
import { certaintyOf, type Certainty } from '../../shared/strategy/hint.ts';
import {
  endingRolls,
  nextRoll,
  type Option,
  type Position,
} from '../../shared/strategy/options.ts';
import { solverFor } from '../../shared/strategy/solver.ts';
import { anyOf, number, percent, spelt } from './format.ts';
import { choiceName } from './names.ts';

export const GRADE_NAMES: Readonly<Record<Grade, string>> = {
  best: 'Best',
  slip: 'Slip',
  mistake: 'Mistake',
  blunder: 'Blunder',
};

export const HABITS: Readonly<Record<Habit, { name: string; advice: string }>> = {
  'one-die-early': {
    name: 'One die too early',
    advice: 'One die pays only on a nearly empty box.',
  },
  'two-dice-late': {
    name: 'Two dice for too long',
    advice: 'With only a little left standing, one die fits more often.',
  },
  'small-tiles': {
    name: 'Spending small tiles',
    advice: 'Small tiles fit many rolls. Keep them when you can.',
  },
  'ignoring-target': {
    name: 'Ignoring the score to beat',
    advice: 'When you go second, play to get under that one number, not for a low average.',
  },
  'wrong-tiles': {
    name: 'Leaving awkward tiles',
    advice: 'Before you shut, count the rolls that the remaining tiles can make.',
  },
};

export const OPTIONS = {
  names: { dice: 'Ways to roll, best first', tiles: 'Ways to shut, best first' },
  choices: { dice: 'Roll', tiles: 'Shut' },
  survives: 'Next rolls that fit',
  onOneDie: 'one die',
  shutsBox: 'Shuts the box',
  values: { points: 'Expected score', share: 'Chance to win' } satisfies Record<Unit, string>,
  grade: 'Grade',
  played: 'played',
  ties: 'A tie counts as half a win.',
  estimates: 'Each later player is taken to aim at this score alone.',
};

export function canOnlyTie(goal: Goal): boolean {
  return scoreToBeat(goal) === 0;
}

/** With several seats to come, the solver leaves out how they would play against each other. */
export function isEstimate(goal: Goal): boolean {
  return seatsToCome(goal) > 1;
}

export function valueText(value: number, unit: Unit): string {
  return unit === 'points' ? number(value, 2) : percent(value, 1);
}

/** A value as the coach quotes it. Where only a shut box can tie, that is the chance of doing so. */
export function quotedValue({ rules, goal }: Position, value: number): string {
  if (canOnlyTie(goal)) return percent(value / solverFor(rules).finalValue(goal, 0), 1);
  const text = valueText(value, unitOf(goal));
  // "Under" and "over" are estimates already.
  return isEstimate(goal) && /^\d/.test(text) ? `about ${text}` : text;
}

/** A share of a round, as how often it decides one. */
function oftenness(share: number): string {
  if (share < 0.001) return `less than one round in ${number(1000)}`;
  if (share >= 0.95) return share < 0.995 ? 'almost the whole round' : 'the whole round';
  if (share >= 0.55) return `about ${spelt(Math.round(share * 10))} rounds in ten`;
  if (share >= 0.37 && share < 0.45) return 'about two rounds in five';
  // Past twenty, nobody counts in ones.
  const rounds = share > 0.05 ? Math.round(1 / share) : Number((1 / share).toPrecision(1));
  return `about one round in ${spelt(rounds)}`;
}

function roughPoints(points: number): string {
  if (points < 0.08) return 'less than a tenth of a point';
  if (points < 0.17) return 'about a tenth of a point';
  if (points < 0.38) return 'about a quarter of a point';
  if (points < 0.75) return 'about half a point';
  return points < 1.5 ? 'about a point' : `about ${spelt(Math.round(points))} points`;
}

/** An amount of luck or cost within one round: "about five points", or "about one round in three". */
export function amountText(amount: number, unit: Unit): string {
  return unit === 'share' ? oftenness(amount) : roughPoints(amount);
}

/** What follows a mistake's reason. */
export function costText(cost: number, unit: Unit): string {
  return `On average that costs ${amountText(cost, unit)}.`;
}

export function goalText(goal: Goal): string {
  const target = scoreToBeat(goal);
  if (target !== undefined) return `The score to beat is ${target}.`;
  return seatsToCome(goal) > 0
    ? 'You lead the round, and set the score to beat.'
    : 'Play for the lowest score.';
}

/** Three or more in a row read as "9 to 12". */
export function rollRuns(rolls: readonly number[]): string[] {
  return rolls.flatMap((roll, index) => {
    if (rolls[index - 1] === roll - 1) return [];
    const length = rolls.slice(index).filter((each, step) => each === roll + step).length;
    return length > 2
      ? `${roll} to ${roll + length - 1}`
      : rolls.slice(index, index + length).map(String);
  });
}

/** The strip of rolls, for a screen reader. */
export function survivalText(open: Tiles, count: DiceCount): string {
  const all = ROLL_CHANCES[count].map(({ total }) => total);
  const fitting = anyOf(rollRuns(all.filter((roll) => fits(open, roll))));
  const ending = anyOf(rollRuns(endingRolls(open, count)));
  if (count === 1) {
    if (!ending) return 'On one die, every roll fits.';
    return fitting
      ? `On one die, stuck on ${ending}. Survives ${fitting}.`
      : 'On one die, no roll fits.';
  }
  if (!ending) return 'Every roll fits.';
  return fitting ? `Stuck on ${ending}. Survives ${fitting}.` : 'No roll fits.';
}

function worth(position: Position, { choice, value }: Option): string {
  const { goal } = position;
  const [name, amount] = [choiceName(choice), quotedValue(position, value)];
  return {
    tiles: {
      points: `${name} gives an expected score of ${amount}.`,
      share: `${name} gives ${amount} to win.`,
      tie: `${name} gives ${amount} to tie.`,
    },
    dice: {
      points: `Rolling ${name} gives an expected score of ${amount}.`,
      share: `Rolling ${name} gives ${amount} to win.`,
      tie: `Rolling ${name} gives ${amount} to tie.`,
    },
  }[choice.kind][canOnlyTie(goal) ? 'tie' : unitOf(goal)];
}

function risk(position: Position, choice: Choice, whom: string): string {
  const { open, count } = nextRoll(position, choice);
  const rolls = endingRolls(open, count);
  if (rolls.length === 0) return 'The next roll is sure to fit.';
  const list = anyOf(rollRuns(rolls));
  return count === 1
    ? `A next roll of ${list} on one die would leave ${whom} stuck.`
    : `A next roll of ${list} would leave ${whom} stuck.`;
}

export function certaintyText(choice: Choice, certainty: Certainty): string {
  if (certainty.kind === 'shuts-box') return `${choiceName(choice)} shuts the box.`;
  const { score, target } = certainty;
  return choice.kind === 'tiles'
    ? `${choiceName(choice)} is safe: ${score} beats ${target}.`
    : `Any roll is safe: ${score} beats ${target}.`;
}

/** What an option is worth, and what it risks for `whom`: "you", or an opponent's pronoun. */
export function prospects(position: Position, option: Option, whom: string): string {
  const certainty = certaintyOf(position, option.choice);
  if (certainty) return certaintyText(option.choice, certainty);
  return [worth(position, option), risk(position, option.choice, whom)].join(' ');
}

export const NO_RIVAL = {
  'only-choice': 'There is no other choice.',
  'all-alike': 'The other choices are just as good.',
};

export function advice(choice: Choice): string {
  if (choice.kind === 'tiles') return `Shut ${choiceName(choice)}`;
  return choice.count === 1 ? 'Roll one die' : 'Roll two dice';
}
