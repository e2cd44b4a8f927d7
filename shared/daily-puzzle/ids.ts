// Which puzzle, and which of its three boxes.

/** A day's puzzle has that day for its number. The extra ones, which have no day, count from 1. */
export interface PuzzleId {
  readonly kind: 'daily' | 'extra';
  readonly number: number;
}

export const PUZZLE_BOXES = [1, 2, 3] as const;
export type PuzzleBox = (typeof PUZZLE_BOXES)[number];

export function isSamePuzzle(one: PuzzleId, other: PuzzleId): boolean {
  return one.kind === other.kind && one.number === other.number;
}
