// The coach's sentences. Every figure in them comes from the solver.
import { Figure } from '../../../shared/language/customs.ts';
import { t } from '../../../shared/language/translate.ts';
import { ROLL_CHANCES, type DiceCount } from '../../../shared/rules/dice.ts';
import {
  scoreToBeat,
  seatsToCome,
  TOLERANCE,
  unitOf,
  type Goal,
  type Unit,
} from '../../../shared/rules/goal.ts';
import type { Choice } from '../../../shared/rules/record.ts';
import { fits, type Tiles } from '../../../shared/rules/tiles.ts';
import { certaintyOf, type Certainty } from '../../../shared/strategy/hint.ts';
import {
  endingRolls,
  nextRoll,
  type Option,
  type Position,
} from '../../../shared/strategy/options.ts';
import { solverFor } from '../../../shared/strategy/solver.ts';
import { slateScore } from '../formatting/slate-score.ts';
import { roundAmount } from './amounts.ts';
import { anyOf, number, percent, sentences } from '../formatting/format.ts';
import { choiceName } from '../names.ts';

/** For a message that has a sentence for each kind of choice. */
export function chosen(choice: Choice): {
  choice: 'tiles' | 'one-die' | 'two-dice';
  tiles: string;
} {
  if (choice.kind === 'tiles') return { choice: 'tiles', tiles: choiceName(choice) };
  return { choice: choice.count === 1 ? 'one-die' : 'two-dice', tiles: '' };
}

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

/** A chance that would round to 0% or 100% is written as "under" or "over", and so hedged already. */
function needsHedge(goal: Goal, chance: number): boolean {
  const margin = Math.min(chance, 1 - chance);
  return isEstimate(goal) && (margin < TOLERANCE || margin >= 0.0005);
}

/** A value as the coach quotes it. Where only a shut box can tie, that is the chance of doing so. */
export function quotedValue({ rules, goal }: Position, value: number): string {
  if (canOnlyTie(goal)) return percent(value / solverFor(rules).finalValue(goal, 0), 1);
  const figure = valueText(value, unitOf(goal));
  return needsHedge(goal, value) ? t('coach-estimate', { figure }) : figure;
}

/** What follows a mistake's reason. */
export function costText(cost: number, unit: Unit): string {
  return t('amount-costs', roundAmount(cost, unit));
}

export function goalText(goal: Goal): string {
  const target = scoreToBeat(goal);
  if (target !== undefined) return t('coach-goal-target', { target: slateScore(target) });
  return t(seatsToCome(goal) > 0 ? 'coach-goal-lead' : 'coach-goal-score');
}

/** Three or more in a row read as "9 to 12". */
export function rollRuns(rolls: readonly number[]): string[] {
  return rolls.flatMap((roll, index) => {
    if (rolls[index - 1] === roll - 1) return [];
    const length = rolls.slice(index).filter((each, step) => each === roll + step).length;
    return length > 2
      ? t('coach-run-of-rolls', { first: roll, last: roll + length - 1 })
      : rolls.slice(index, index + length).map(String);
  });
}

/** The strip of rolls, for a screen reader. */
export function survivalText(open: Tiles, count: DiceCount): string {
  const all = ROLL_CHANCES[count].map(({ total }) => total);
  const fitting = anyOf(rollRuns(all.filter((roll) => fits(open, roll))));
  const ending = anyOf(rollRuns(endingRolls(open, count)));
  if (!ending) return t('coach-all-fit', { dice: count });
  return fitting
    ? t('coach-some-fit', { dice: count, ending, fitting })
    : t('coach-none-fit', { dice: count });
}

function worth(position: Position, { choice, value }: Option): string {
  const { goal } = position;
  if (unitOf(goal) === 'points')
    return t('coach-worth-points', { ...chosen(choice), score: new Figure(value, 2) });
  if (canOnlyTie(goal))
    return t('coach-worth-tie', { ...chosen(choice), chance: quotedValue(position, value) });
  const id = needsHedge(goal, value) ? 'coach-worth-estimate' : 'coach-worth-share';
  return t(id, { ...chosen(choice), chance: valueText(value, 'share') });
}

function risk(position: Position, choice: Choice, who: 'she' | 'he'): string {
  const { open, count } = nextRoll(position, choice);
  const rolls = endingRolls(open, count);
  if (rolls.length === 0) return t('coach-no-risk');
  return t('coach-risk', { who, dice: count, rolls: anyOf(rollRuns(rolls)) });
}

export function certaintyText(choice: Choice, certainty: Certainty): string {
  if (certainty.kind === 'shuts-box') return t('hint-shuts-box', chosen(choice));
  return t(choice.kind === 'tiles' ? 'hint-move-is-safe' : 'hint-any-roll-is-safe', {
    ...chosen(choice),
    score: slateScore(certainty.score),
    target: slateScore(certainty.target),
  });
}

/** What an opponent's option is worth, and what it risks. */
export function prospects(position: Position, option: Option, who: 'she' | 'he'): string {
  const certainty = certaintyOf(position, option.choice);
  if (certainty) return certaintyText(option.choice, certainty);
  return sentences(worth(position, option), risk(position, option.choice, who));
}

export function advice(choice: Choice): string {
  return t('hint-advice', chosen(choice));
}
