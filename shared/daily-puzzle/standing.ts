// What a person's puzzles add up to.
import type { Day } from '../calendar.ts';
import { currentRun, isNextDay, type LocalDay, type Run } from '../statistics/runs.ts';
import { PUZZLE_BOXES, type PuzzleId } from './ids.ts';
import { medalOf, progressIn, type BoxProgress, type Medal } from './progress.ts';

export function dailyPuzzle(day: Day): PuzzleId {
  return { kind: 'daily', number: day };
}

/** One for each box, in order. */
export function medalsOf(known: readonly BoxProgress[], puzzle: PuzzleId): (Medal | undefined)[] {
  return PUZZLE_BOXES.map((box) => medalOf(progressIn(known, puzzle, box)));
}

/** The day that a box keeps in a streak: its own, if it was begun then and has been finished. */
export function dayKept({ puzzle, promptOffset, doneOn }: BoxProgress): LocalDay | undefined {
  if (promptOffset === null || doneOn === null) return undefined;
  return { day: puzzle.number, offset: promptOffset };
}

export function puzzleStreak(known: readonly BoxProgress[], today: LocalDay): number {
  const kept = known
    .flatMap((progress) => dayKept(progress) ?? [])
    .sort((one, other) => one.day - other.day || one.offset - other.offset);
  const runs: Run[] = [];
  for (const last of kept) {
    const run = runs.at(-1);
    if (run?.last.day === last.day) continue;
    if (run && isNextDay(run.last, last)) runs.splice(-1, 1, { ...run, days: run.days + 1, last });
    else runs.push({ days: 1, since: last.day, last });
  }
  return currentRun(runs, today)?.days ?? 0;
}

/** After an extra puzzle, the next. After a day's, the latest that was begun, unless it is all done. */
export function extraAfter(known: readonly BoxProgress[], from: PuzzleId): PuzzleId {
  const extra = (number: number): PuzzleId => ({ kind: 'extra', number });
  if (from.kind === 'extra') return extra(from.number + 1);
  const latest = known.reduce(
    (most, { puzzle }) => (puzzle.kind === 'extra' ? Math.max(most, puzzle.number) : most),
    1,
  );
  return extra(latest + Number(medalsOf(known, extra(latest)).every(Boolean)));
}
