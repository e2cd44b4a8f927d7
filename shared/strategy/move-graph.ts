import { allowsOneDie, fullBox, type Rules } from '../rules/rules.ts';
import { setsSummingTo, sum, type Tiles } from '../rules/tiles.ts';
import { range } from '../lists.ts';

export const HIGHEST_ROLL = 12;

/** Every legal move from every board, in flat arrays that all of a rule set's tables share. */
export interface MoveGraph {
  readonly scores: Uint8Array;
  readonly oneDie: Uint8Array;
  /** The moves from a board are numbered `firstMove[board]` up to `firstMove[board + 1]`. */
  readonly firstMove: Uint32Array;
  /** For each move, the roll that it answers and the board that it leaves. */
  readonly rolls: Uint8Array;
  readonly leaves: Uint16Array;
}

export function moveGraph(rules: Rules): MoveGraph {
  const boards = fullBox(rules) + 1;
  const sets = Uint16Array.from(range(1, HIGHEST_ROLL).flatMap(setsSummingTo));
  const totals = Uint8Array.from(sets, (set) => sum(set as Tiles));
  const scores = new Uint8Array(boards);
  const oneDie = new Uint8Array(boards);
  const firstMove = new Uint32Array(boards + 1);
  const rolls = new Uint8Array(boards * sets.length);
  const leaves = new Uint16Array(boards * sets.length);

  // A function of its own, since a small one is optimised sooner than the middle of a long loop.
  function addBoard(board: Tiles): void {
    let move = firstMove[board] as number;
    for (let index = 0; index < sets.length; index++) {
      const set = sets[index] as number;
      if ((board & set) !== set) continue;
      rolls[move] = totals[index] as number;
      leaves[move++] = board ^ set;
    }
    firstMove[board + 1] = move;
    scores[board] = sum(board);
    oneDie[board] = Number(allowsOneDie(rules, board));
  }

  for (let board = 0; board < boards; board++) addBoard(board as Tiles);
  const end = firstMove[boards];
  return { scores, oneDie, firstMove, rolls: rolls.slice(0, end), leaves: leaves.slice(0, end) };
}
