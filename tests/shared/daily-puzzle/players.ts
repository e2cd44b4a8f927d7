// Accounts of a box, made by playing it.
import { DAY_MS } from '../../../shared/calendar.ts';
import { hintFor } from '../../../shared/daily-puzzle/hints.ts';
import { margesTry } from '../../../shared/daily-puzzle/marges-try.ts';
import { afterHelp, afterMove, progressIn } from '../../../shared/daily-puzzle/progress.ts';
import { rowOf } from '../../../shared/daily-puzzle/recipe.ts';
import { openAfter } from '../../../shared/daily-puzzle/row.ts';
import { range } from '../../../shared/lists.ts';
import { moves } from '../../../shared/rules/tiles.ts';
import { seededRandom } from '../../../shared/seeded-random.ts';
import { NEW_YEAR } from './checks.ts';

const noonOn = (day: number, offset = 0) => ({
  at: (day + 0.5) * DAY_MS - offset * 60_000,
  offset,
});
const itsDay = ({ kind, number }) => (kind === 'daily' ? number : NEW_YEAR);

export function finished(puzzle, box, when: { begun?; ended?; offset? } = {}) {
  const { begun = itsDay(puzzle), ended = begun, offset } = when;
  const row = rowOf(puzzle, box);
  let progress = progressIn([], puzzle, box);
  while (progress.doneOn === null) {
    const now = noonOn(progress.steps === 0 ? begun : ended, offset);
    progress = afterMove(progress, row, hintFor(row, progress.moves).move, now);
  }
  return progress;
}

export function hinted(puzzle, box) {
  return afterHelp(progressIn([], puzzle, box), 0, noonOn(itsDay(puzzle)));
}

/** Stuck where Marge was, with nothing taken back. */
export function wrongly(puzzle, box) {
  const row = rowOf(puzzle, box);
  return margesTry(row).reduce(
    (progress, move) => afterMove(progress, row, move, noonOn(itsDay(puzzle))),
    progressIn([], puzzle, box),
  );
}

/** Where several computers might each have left a first box. */
export function wanderings(seed: string, puzzle, count: number) {
  const random = seededRandom(seed);
  const below = (limit: number) => Math.floor(random() * limit);
  const row = rowOf(puzzle, 1);
  return range(1, count).map(() => {
    const now = noonOn(itsDay(puzzle) + below(2), 60 * below(3));
    const [steps, care] = [1 + below(10), random()];
    let progress = progressIn([], puzzle, 1);
    while (progress.steps < steps && progress.doneOn === null) {
      const made = progress.moves;
      const legal = moves(openAfter(row, made), row.rolls[made.length]);
      const hint = hintFor(row, made);
      const move =
        hint.step === 'shut' && random() < 2 * care ? hint.move : legal[below(legal.length)];
      progress =
        move === undefined
          ? afterHelp(progress, below(made.length), now)
          : afterMove(progress, row, move, now);
    }
    return progress;
  });
}
