// Splits what happened in a hand into luck and cost. The definitions are in docs/reference/coach.md.
import { sumOf } from '../lists.ts';
import { total } from '../rules/dice.ts';
import { goalOf, type Game } from '../rules/game.ts';
import type { Hand, Turn } from '../rules/hand.ts';
import type { Choice, Help } from '../rules/record.ts';
import { NO_TILES } from '../rules/tiles.ts';
import { advantage, type Goal } from '../rules/goal.ts';
import {
  optionFor,
  optionsDiffer,
  rankOptions,
  valueAfterRoll,
  type Option,
  type Position,
} from './options.ts';
import { solverFor, type Solver } from './solver.ts';

export interface Decision {
  readonly position: Position;
  /** Best first. */
  readonly options: readonly Option[];
  readonly made: Option;
  /** The player's own first choice: undefined with nothing to get wrong, or the answer showing. */
  readonly unaided: Option | undefined;
  /** For accuracy: whether that choice was best. */
  readonly wasBest: boolean | undefined;
}

export interface TurnAnalysis {
  readonly turn: Turn;
  readonly diceDecision: Decision;
  /** Positive is good for whoever rolled. */
  readonly luck: number;
  /** The value once the dice showed, given the best move. */
  readonly afterRoll: number;
  readonly shutDecision: Decision | undefined;
}

export interface HandAnalysis {
  readonly hand: Hand;
  readonly goal: Goal;
  readonly opening: number;
  readonly turns: readonly TurnAnalysis[];
  /** Those of all its turns, in order. */
  readonly decisions: readonly Decision[];
  readonly luck: number;
  readonly cost: number;
}

export interface Accuracy {
  readonly graded: number;
  readonly best: number;
}

function decision(position: Position, choice: Choice, help: readonly Help[]): Decision {
  const firstHelp = help[0];
  const options = rankOptions(position);
  const made = optionFor(options, choice);
  const sawAnswer = firstHelp !== undefined && firstHelp.kind !== 'tutor';
  const first = firstHelp?.kind === 'tutor' ? optionFor(options, firstHelp.first) : made;
  const unaided = sawAnswer || !optionsDiffer(options) ? undefined : first;
  return { position, options, made, unaided, wasBest: unaided && unaided.cost === 0 };
}

function analyseTurn(solver: Solver, goal: Goal, turn: Turn): TurnAnalysis {
  const at = (roll: number | null): Position => ({
    rules: solver.rules,
    goal,
    open: turn.open,
    roll,
  });
  const roll = total(turn.dice);
  const diceDecision = decision(at(null), { kind: 'dice', count: turn.dice.length }, turn.rollHelp);
  const afterRoll = valueAfterRoll(solver, goal, turn.open, roll);
  const shutDecision =
    turn.shut === NO_TILES
      ? undefined
      : decision(at(roll), { kind: 'tiles', tiles: turn.shut }, turn.shutHelp);
  return {
    turn,
    diceDecision,
    luck: advantage(goal, afterRoll, diceDecision.made.value),
    afterRoll,
    shutDecision,
  };
}

export function decisionsIn(turn: TurnAnalysis): Decision[] {
  return decisionsOf([turn]);
}

function decisionsOf(turns: readonly TurnAnalysis[]): Decision[] {
  const decisions: Decision[] = [];
  for (const { diceDecision, shutDecision } of turns) {
    decisions.push(diceDecision);
    if (shutDecision) decisions.push(shutDecision);
  }
  return decisions;
}

export function analyseHand(game: Game, hand: Hand): HandAnalysis {
  const solver = solverFor(game.header.rules);
  const goal = goalOf(game, hand);
  const turns = hand.turns.map((turn) => analyseTurn(solver, goal, turn));
  return {
    hand,
    goal,
    opening: solver.openingValue(goal),
    turns,
    decisions: decisionsOf(turns),
    luck: sumOf(turns, (turn) => turn.luck),
    cost: sumOf(turns, (turn) => turn.diceDecision.made.cost + (turn.shutDecision?.made.cost ?? 0)),
  };
}

export function accuracyOf(turns: readonly TurnAnalysis[]): Accuracy {
  const graded = decisionsOf(turns).filter(({ wasBest }) => wasBest !== undefined);
  return { graded: graded.length, best: graded.filter(({ wasBest }) => wasBest).length };
}
