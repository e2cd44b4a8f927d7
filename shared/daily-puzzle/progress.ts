// How far a person has got with one box of a puzzle. Two accounts of it join into one, in any order.
import { dayOf, type Day, type Moment } from '../calendar.ts';
import type { Tiles } from '../rules/tiles.ts';
import { isSamePuzzle, type PuzzleBox, type PuzzleId } from './ids.ts';
import { isOnCourse, type RollRow } from './row.ts';

export interface BoxProgress {
  readonly puzzle: PuzzleId;
  readonly box: PuzzleBox;
  /** Counts every move, take-back and hint, so that no clock is needed to tell the later position. */
  readonly steps: number;
  readonly moves: readonly Tiles[];
  /** Whether a move was ever taken back, or a hint asked for. */
  readonly isHelped: boolean;
  /** Whether a move was ever wrong. Only a take-back undoes that, even on another computer. */
  readonly hasErred: boolean;
  /** The offset of the clock, if a day's box was begun on its day. */
  readonly promptOffset: number | null;
  readonly doneOn: Day | null;
}

export type Medal = 'gold' | 'silver';

export function medalOf({ doneOn, isHelped, hasErred }: BoxProgress): Medal | undefined {
  if (doneOn === null) return undefined;
  return isHelped || hasErred ? 'silver' : 'gold';
}

/** It is the same for two accounts of the same box, and is what they are stored under. */
export function boxKey({ puzzle, box }: Pick<BoxProgress, 'puzzle' | 'box'>): string {
  return `${puzzle.kind}-${puzzle.number}-${box}`;
}

export function progressIn(
  known: readonly BoxProgress[],
  puzzle: PuzzleId,
  box: PuzzleBox,
): BoxProgress {
  return (
    known.find((each) => each.box === box && isSamePuzzle(each.puzzle, puzzle)) ?? {
      puzzle,
      box,
      steps: 0,
      moves: [],
      isHelped: false,
      hasErred: false,
      promptOffset: null,
      doneOn: null,
    }
  );
}

function stepped(progress: BoxProgress, now: Moment): BoxProgress {
  const { puzzle, steps, promptOffset } = progress;
  const isItsDay = puzzle.kind === 'daily' && puzzle.number === dayOf(now);
  return {
    ...progress,
    steps: steps + 1,
    promptOffset: promptOffset ?? (isItsDay ? now.offset : null),
  };
}

/** The move must be a legal one for the next roll. */
export function afterMove(
  progress: BoxProgress,
  row: RollRow,
  move: Tiles,
  now: Moment,
): BoxProgress {
  const moves = [...progress.moves, move];
  return {
    ...stepped(progress, now),
    moves,
    hasErred: progress.hasErred || !isOnCourse(row, moves),
    doneOn: moves.length === row.rolls.length ? dayOf(now) : null,
  };
}

/** Goes back to when `kept` moves had been made. A hint keeps them all. */
export function afterHelp(progress: BoxProgress, kept: number, now: Moment): BoxProgress {
  return { ...stepped(progress, now), moves: progress.moves.slice(0, kept), isHelped: true };
}

function least(one: number | null, other: number | null): number | null {
  return one === null || other === null ? (one ?? other) : Math.min(one, other);
}

/** A finish stands over any position, and then the deeper does. Nothing that spoils gold is forgotten. */
export function joinProgress(one: BoxProgress, other: BoxProgress): BoxProgress {
  const lead =
    Number(one.doneOn !== null) - Number(other.doneOn !== null) ||
    one.steps - other.steps ||
    (one.moves.join() < other.moves.join() ? 1 : -1);
  return {
    ...(lead > 0 ? one : other),
    isHelped: one.isHelped || other.isHelped,
    hasErred: one.hasErred || other.hasErred,
    promptOffset: least(one.promptOffset, other.promptOffset),
    doneOn: least(one.doneOn, other.doneOn),
  };
}

/** One account of each box. */
export function joinedByBox(accounts: readonly BoxProgress[]): BoxProgress[] {
  return [...Map.groupBy(accounts, boxKey).values()].map((same) => same.reduce(joinProgress));
}
