// The recipe is a public format: see docs/reference/puzzle.md. It never changes.
import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';
import { isoDay } from '../calendar.ts';
import { itemAt, range } from '../lists.ts';
import { HIGHEST_ROLL } from '../rules/dice.ts';
import { fullBox, type Rules } from '../rules/rules.ts';
import { sum } from '../rules/tiles.ts';
import type { PuzzleBox, PuzzleId } from './ids.ts';
import { margesTry } from './marges-try.ts';
import { countWays, type RollRow } from './row.ts';

const DEMANDS = {
  1: { tiles: 9, fewestRolls: 5, mostWays: 2 },
  2: { tiles: 10, fewestRolls: 7, mostWays: 2 },
  3: { tiles: 12, fewestRolls: 8, mostWays: 1 },
} as const;

/** The sets of rolls are dealt into this many piles, which take turns. None can come back sooner. */
const PILES = 101;
const LOWEST_ROLL = 2;

/** Every `PILES`th set of rolls that the tiles could add up to, in dictionary order. */
function pileOf(points: number, fewestRolls: number, pile: number): number[][] {
  const sets: number[][] = [];
  const set: number[] = [];
  let toPass = pile;
  function extend(last: number, copies: number, room: number): void {
    if (set.length >= fewestRolls && toPass-- === 0) {
      sets.push([...set]);
      toPass = PILES - 1;
    }
    // No box can make a total more often than half of it, rounded up.
    const lowest = 2 * copies < last ? last : last + 1;
    for (let roll = lowest; roll <= HIGHEST_ROLL && roll <= room; roll++) {
      set.push(roll);
      extend(roll, roll === last ? copies + 1 : 1, room - roll);
      set.pop();
    }
  }
  extend(LOWEST_ROLL, 0, points);
  return sets;
}

/** Gives a function that draws a whole number below its argument. Each hash is good for eight. */
function drawsFrom(text: string): (below: number) => number {
  let hashes = 0;
  let words: number[] = [];
  return (below) => {
    if (words.length === 0) {
      const hash = new DataView(sha256(utf8ToBytes(`${text}:${++hashes}`)).buffer);
      words = range(0, 7).map((word) => hash.getUint32(4 * word));
    }
    return (words.shift() as number) % below;
  };
}

function nameOf({ kind, number }: PuzzleId): string {
  return kind === 'daily' ? `puzzle${isoDay(number).replaceAll('-', '')}` : `extra${number}`;
}

export function rowOf(puzzle: PuzzleId, box: PuzzleBox): RollRow {
  const { tiles, fewestRolls, mostWays } = DEMANDS[box];
  const rules: Rules = { tiles, oneDie: 'never', scoring: 'sum' };
  const pile = pileOf(sum(fullBox(rules)), fewestRolls, puzzle.number % PILES);
  const draw = drawsFrom(`${nameOf(puzzle)}:${box}`);
  // Every pile has a set that ends this, which the tests check.
  for (;;) {
    const set = itemAt(pile, draw(pile.length));
    const ways = countWays(fullBox(rules), set, mostWays + 1);
    if (ways === 0 || ways > mostWays) continue;
    const left = [...set];
    const row = { rules, rolls: set.flatMap(() => left.splice(draw(left.length), 1)) };
    if (margesTry(row).length < set.length) return row;
  }
}
