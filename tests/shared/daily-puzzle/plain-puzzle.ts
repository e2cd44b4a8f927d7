// The puzzle by brute force on plain lists, from docs/reference/puzzle.md. It shares no code with the app.
import { createHash } from 'node:crypto';

export const TABLE = [
  { tiles: 9, fewestRolls: 5, mostWays: 2 },
  { tiles: 10, fewestRolls: 7, mostWays: 2 },
  { tiles: 12, fewestRolls: 8, mostWays: 1 },
];

export const upTo = (last: number) => Array.from({ length: last }, (_, index) => index + 1);
export const total = (numbers: readonly number[]) => numbers.reduce((sum, each) => sum + each, 0);
export const less = (open: number[], shut: number[]) => open.filter((tile) => !shut.includes(tile));

const knownMoves = new Map<number, number[][]>();

/** Those with the highest tiles first. */
export function plainMoves(open: number[], roll: number): number[][] {
  if (roll === 0) return [[]];
  const key = open.reduce((bits, tile) => bits | (16 << tile), roll);
  if (!knownMoves.has(key)) knownMoves.set(key, findMoves(open, roll));
  return knownMoves.get(key);
}

function findMoves(open: number[], roll: number) {
  return open
    .filter((tile) => tile <= roll)
    .reverse()
    .flatMap((tile) =>
      plainMoves(
        open.filter((lower) => lower < tile),
        roll - tile,
      ).map((rest) => [...rest, tile]),
    );
}

/** Every way to play the rolls, in their order. */
function* plainPlays(open: number[], rolls: readonly number[]): Generator<number[][]> {
  if (rolls.length === 0) return yield [];
  for (const move of plainMoves(open, rolls[0]))
    for (const rest of plainPlays(less(open, move), rolls.slice(1))) yield [move, ...rest];
}

export const canPlay = (open: number[], rolls: readonly number[]) =>
  !plainPlays(
    open,
    rolls.toSorted((one, other) => one - other),
  ).next().done;

/** Plays that shut the same groups of tiles are one way. */
export function plainWays(tiles: number, rolls: readonly number[]) {
  const named = (play: number[][]) => play.map(String).sort().join(' ');
  return new Set(plainPlays(upTo(tiles), rolls).map(named)).size;
}

const averages = new Map<string, number>();

function average(open: number[]): number {
  if (open.length === 0) return 0;
  if (!averages.has(String(open))) {
    const byRoll = upTo(12).map((roll) => {
      const after = plainMoves(open, roll).map((move) => average(less(open, move)));
      return Math.max(0, 6 - Math.abs(roll - 7)) * Math.min(total(open), ...after);
    });
    averages.set(String(open), total(byRoll) / 36);
  }
  return averages.get(String(open));
}

export function plainMarge(tiles: number, rolls: readonly number[]) {
  const played: number[][] = [];
  for (const roll of rolls) {
    const open = less(upTo(tiles), played.flat());
    const moves = plainMoves(open, roll);
    const lowest = Math.min(...moves.map((move) => average(less(open, move))));
    if (moves.length === 0) break;
    played.push(moves.find((move) => average(less(open, move)) <= lowest + 1e-9));
  }
  return played;
}

const lists = new Map<number, number[][]>();

/** Step 1 of the recipe. */
export function plainSets(box: number) {
  const { tiles, fewestRolls } = TABLE[box - 1];
  if (!lists.has(box)) {
    let sets: number[][] = [[]];
    for (let roll = 2; roll <= 12; roll++) {
      const runs = upTo(Math.ceil(roll / 2) + 1).map((count) => Array(count - 1).fill(roll));
      sets = sets
        .flatMap((set) => runs.map((run) => [...set, ...run]))
        .filter((set) => total(set) <= total(upTo(tiles)));
    }
    const words = sets
      .filter((set) => set.length >= fewestRolls)
      .map((set) => set.map((roll) => roll.toString(16)).join(''));
    lists.set(
      box,
      words.sort().map((word) => Array.from(word, (digit) => parseInt(digit, 16))),
    );
  }
  return lists.get(box);
}

export function plainRow(name: string, number: number, box: number): number[] {
  const { tiles, mostWays } = TABLE[box - 1];
  const pile = plainSets(box).filter((_, place) => place % 101 === number % 101);
  let drawn = 0;
  function draw(below: number) {
    const hash = createHash('sha256').update(`${name}:${box}:${Math.floor(drawn / 8) + 1}`);
    return hash.digest().readUInt32BE(4 * (drawn++ % 8)) % below;
  }
  for (;;) {
    const set = [...pile[draw(pile.length)]];
    const ways = plainWays(tiles, set);
    if (ways < 1 || ways > mostWays) continue;
    const rolls = [];
    while (set.length > 0) rolls.push(...set.splice(draw(set.length), 1));
    if (plainMarge(tiles, rolls).length < rolls.length) return rolls;
  }
}
