// One step towards using every roll, with a reason that can be checked on the box.
import { itemAt, sumOf } from '../lists.ts';
import { has, listTiles, moves, sum, union, without, type Tiles } from '../rules/tiles.ts';
import {
  canUseAll,
  fewestTooMany,
  openAfter,
  wrongTurnIn,
  type RollRow,
  type WrongTurn,
} from './row.ts';

type Reason =
  /** No other tiles make this roll; or others do, and any of them would serve. */
  | { readonly why: 'only-move' | 'any-move' }
  /** Too few points are spare to leave `tile` standing, and no other move, now or later, has it. */
  | { readonly why: 'only-taker'; readonly tile: number }
  /** After any move but those that `work`, the `needy` rolls cannot all be made. */
  | {
      readonly why: 'needed-later';
      readonly work: readonly Tiles[];
      readonly needy: readonly number[];
    };

export type RowHint =
  | ({ readonly step: 'shut'; readonly roll: number; readonly move: Tiles } & Reason)
  | ({ readonly step: 'take-back'; readonly count: number } & WrongTurn);

function onlyTaken(open: Tiles, roll: number, later: readonly number[]): number | undefined {
  const spare = sum(open) - roll - sumOf(later, (each) => each);
  const takenLater = union(later.flatMap((each) => moves(open, each)));
  return listTiles(without(open, takenLater)).findLast(
    (tile) => tile > spare && moves(open, roll).filter((move) => has(move, tile)).length === 1,
  );
}

/** The row must not be finished. */
export function hintFor(row: RollRow, made: readonly Tiles[]): RowHint {
  const wrong = wrongTurnIn(row, made);
  if (wrong) return { step: 'take-back', count: made.length - wrong.place, ...wrong };

  const open = openAfter(row, made);
  const roll = itemAt(row.rolls, made.length);
  const later = row.rolls.slice(made.length + 1);
  const legal = moves(open, roll);
  const work = legal.filter((move) => canUseAll(without(open, move), later));
  const step = { step: 'shut', roll, move: itemAt(work, 0) } as const;
  if (legal.length === 1) return { ...step, why: 'only-move' };
  if (legal.length === work.length) return { ...step, why: 'any-move' };
  const tile = onlyTaken(open, roll, later);
  if (tile !== undefined) return { ...step, why: 'only-taker', tile };
  const failing = legal.filter((move) => !work.includes(move)).map((move) => without(open, move));
  return { ...step, why: 'needed-later', work, needy: fewestTooMany(failing, later) };
}
