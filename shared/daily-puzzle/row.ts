// A row of rolls, all face up, and the ways to use every one.
import { itemAt } from '../lists.ts';
import { fullBox, type Rules } from '../rules/rules.ts';
import { contains, setsSummingTo, sum, union, without, type Tiles } from '../rules/tiles.ts';

export interface RollRow {
  readonly rules: Rules;
  /** Totals of two dice, in the order that they are played. */
  readonly rolls: readonly number[];
}

/** The tiles still open after some moves. */
export function openAfter({ rules }: RollRow, moves: readonly Tiles[]): Tiles {
  return without(fullBox(rules), union(moves));
}

/**
 * Counts no further than `most`. Order cannot matter, since no tile serves two rolls, so the rolls
 * must come sorted: equal ones then take their tiles in turn, and a swap is not counted as a way.
 */
export function countWays(open: Tiles, sorted: readonly number[], most: number): number {
  function from(place: number, left: Tiles, firstSet: number, wanted: number): number {
    if (place === sorted.length) return 1;
    const roll = sorted[place] as number;
    const sets = setsSummingTo(roll);
    let ways = 0;
    for (let index = firstSet; index < sets.length && ways < wanted; index++) {
      const set = sets[index] as Tiles;
      if (!contains(left, set)) continue;
      const nextSet = sorted[place + 1] === roll ? index + 1 : 0;
      ways += from(place + 1, without(left, set), nextSet, wanted - ways);
    }
    return ways;
  }
  return from(0, open, 0, most);
}

export function canUseAll(open: Tiles, rolls: readonly number[]): boolean {
  const sorted = rolls.toSorted((one, other) => one - other);
  return countWays(open, sorted, 1) > 0;
}

/** Whether every roll can still be used after these moves. */
export function isOnCourse(row: RollRow, moves: readonly Tiles[]): boolean {
  return canUseAll(openAfter(row, moves), row.rolls.slice(moves.length));
}

/** Every way to take `count` of the items, keeping their order. The earliest items come first. */
function* selections(items: readonly number[], count: number): Generator<number[], void> {
  if (count === 0) yield [];
  for (let first = 0; count > 0 && first + count <= items.length; first++)
    for (const rest of selections(items.slice(first + 1), count - 1))
      yield [itemAt(items, first), ...rest];
}

/** The fewest of the rolls that none of these boards can make all of. No board may manage the lot. */
export function fewestTooMany(boards: readonly Tiles[], rolls: readonly number[]): number[] {
  for (let count = 1; count < rolls.length; count++)
    for (const some of selections(rolls, count))
      if (!boards.some((open) => canUseAll(open, some))) return some;
  return [...rolls];
}

export interface WrongTurn {
  /** Which roll it was, from 0. */
  readonly place: number;
  readonly roll: number;
  readonly move: Tiles;
  /** Later rolls that the tiles it left cannot all make. */
  readonly spoilt: readonly number[];
}

/** The first move after which the row could no longer be finished. */
export function wrongTurnIn(row: RollRow, moves: readonly Tiles[]): WrongTurn | undefined {
  const place = moves.findIndex((_, index) => !isOnCourse(row, moves.slice(0, index + 1)));
  if (place === -1) return undefined;
  const left = openAfter(row, moves.slice(0, place + 1));
  const spoilt = fewestTooMany([left], row.rolls.slice(place + 1));
  return { place, roll: itemAt(row.rolls, place), move: itemAt(moves, place), spoilt };
}

/** The moves up to the first that is no answer to its roll. Only a file that was tampered with has one. */
export function legalMoves(row: RollRow, moves: readonly Tiles[]): readonly Tiles[] {
  const illegal = moves.findIndex(
    (move, place) =>
      sum(move) !== row.rolls[place] || !contains(openAfter(row, moves.slice(0, place)), move),
  );
  return illegal === -1 ? moves : moves.slice(0, illegal);
}
