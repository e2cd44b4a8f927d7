// What the box and the row of rolls show.
import { hintFor } from '../../../shared/daily-puzzle/hints.ts';
import { boxKey } from '../../../shared/daily-puzzle/progress.ts';
import { openAfter, type RollRow } from '../../../shared/daily-puzzle/row.ts';
import { t } from '../../../shared/language/translate.ts';
import { itemAt } from '../../../shared/lists.ts';
import type { Face } from '../../../shared/rules/dice.ts';
import { NO_TILES, type Tiles } from '../../../shared/rules/tiles.ts';
import type { BoxView, ShownRoll } from '../../components/box/view.ts';
import { outOfPlay } from '../../components/box/views.ts';
import { storyOf } from './marges-story.ts';
import type { PuzzleSitting } from './sitting.ts';

export interface RowView {
  readonly row: RollRow;
  readonly moves: readonly Tiles[];
  /** Whether the roll after those moves cannot be made. */
  readonly isStuck: boolean;
  /** The place of a move that is known to be wrong. */
  readonly wrong: number | undefined;
}

/** Only a roll's total matters, so its place in the row chooses among the faces that make it. */
export function facesAt({ rolls }: RollRow, place: number): readonly [Face, Face] {
  const roll = itemAt(rolls, place);
  const lowest = Math.max(1, roll - 6);
  const first = lowest + ((place + roll) % (Math.min(6, roll - 1) - lowest + 1));
  return [first as Face, (roll - first) as Face];
}

export function rowViewOf({ row, progress, isStuck, hint, showsMarge }: PuzzleSitting): RowView {
  if (showsMarge) {
    const { moves, wrong } = storyOf(row);
    return { row, moves, isStuck: true, wrong: wrong.place };
  }
  const wrong = hint?.step === 'take-back' ? hint.place : undefined;
  return { row, moves: progress.moves, isStuck, wrong };
}

export function boxViewOf(sitting: PuzzleSitting, marksOutOfPlay: boolean): BoxView {
  const { row, progress, position, hint, isStuck } = sitting;
  const lying = (place: number, state: ShownRoll['state']): ShownRoll => ({
    key: `${boxKey(progress)}:${place}`,
    faces: facesAt(row, place),
    state,
  });
  const count = row.rules.tiles;
  if (sitting.showsMarge) {
    // The moment that she went wrong: her tiles are lifted, and those that would have done are marked.
    const { moves, wrong } = storyOf(row);
    const before = moves.slice(0, wrong.place);
    const better = hintFor(row, before);
    return {
      count,
      open: openAfter(row, before),
      selected: wrong.move,
      marked: better.move,
      roll: lying(wrong.place, 'live'),
      plate: t('puzzle-marges-box'),
      cloth: 'var(--baize-opponent)',
    };
  }
  const { open, roll } = position;
  const showsIdle = marksOutOfPlay && !isStuck && !sitting.leavesSums;
  return {
    count,
    open,
    selected: sitting.selection.tiles,
    idle: showsIdle && roll !== null ? outOfPlay(open, roll) : NO_TILES,
    marked: hint?.step === 'shut' ? hint.move : NO_TILES,
    fallen: progress.moves.at(-1) ?? NO_TILES,
    roll:
      roll === null
        ? lying(row.rolls.length - 1, 'spent')
        : lying(progress.moves.length, isStuck ? 'stuck' : 'live'),
    plate: t(`puzzle-box-${sitting.box}`),
  };
}
