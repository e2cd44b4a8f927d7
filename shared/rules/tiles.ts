import { range } from '../lists.ts';

/** An immutable set of tiles: bit n − 1 stands for tile n. */
export type Tiles = number & { readonly brand: 'Tiles' };

export const MOST_TILES = 12;
export const NO_TILES = 0 as Tiles;

export function tiles(...numbers: readonly number[]): Tiles {
  return numbers.reduce((set, tile) => set | (1 << (tile - 1)), 0) as Tiles;
}

export function tilesUpTo(last: number): Tiles {
  return ((1 << last) - 1) as Tiles;
}

/** Every subset of the tiles up to `last`. A board always comes after the boards it can become. */
export function everyBoard(last: number): Tiles[] {
  return range(0, tilesUpTo(last)) as Tiles[];
}

export function has(set: Tiles, tile: number): boolean {
  return (set & (1 << (tile - 1))) !== 0;
}

export function contains(set: Tiles, subset: Tiles): boolean {
  return (set & subset) === subset;
}

export function without(set: Tiles, removed: Tiles): Tiles {
  return (set & ~removed) as Tiles;
}

export function union(sets: readonly Tiles[]): Tiles {
  return sets.reduce<number>((all, set) => all | set, 0) as Tiles;
}

export function toggle(set: Tiles, tile: number): Tiles {
  return (set ^ tiles(tile)) as Tiles;
}

/** 0 for the empty set. */
export function highest(set: Tiles): number {
  return 32 - Math.clz32(set);
}

/** From low to high. */
export function listTiles(set: Tiles): number[] {
  const list = [];
  for (let tile = 1; tile <= highest(set); tile++) if (has(set, tile)) list.push(tile);
  return list;
}

export function sum(set: Tiles): number {
  let total = 0;
  for (let rest: number = set; rest !== 0; rest &= rest - 1) total += 32 - Math.clz32(rest & -rest);
  return total;
}

const setsByTotal: (readonly Tiles[])[] = [];

/** Every set that sums to `total`, those with the highest tiles first. */
export function setsSummingTo(total: number): readonly Tiles[] {
  return (setsByTotal[total] ??= partitions(total, MOST_TILES));
}

function partitions(total: number, largest: number): Tiles[] {
  if (total === 0) return [NO_TILES];
  return range(1, Math.min(total, largest))
    .reverse()
    .flatMap((tile) => partitions(total - tile, tile - 1).map((rest) => toggle(rest, tile)));
}

/** The ways to shut `total` from the open tiles, those with the highest tiles first. */
export function moves(open: Tiles, total: number): Tiles[] {
  return setsSummingTo(total).filter((set) => contains(open, set));
}

export function fits(open: Tiles, total: number): boolean {
  return setsSummingTo(total).some((set) => contains(open, set));
}
