import { range } from '../lists.ts';

export const FACES = [1, 2, 3, 4, 5, 6] as const;
export type Face = (typeof FACES)[number];
export type Dice = readonly [Face] | readonly [Face, Face];
export type DiceCount = 1 | 2;

export const HIGHEST_ROLL = 12;

export function total(dice: Dice): number {
  return dice[0] + (dice[1] ?? 0);
}

export interface RollChance {
  readonly total: number;
  readonly chance: number;
}

export const ROLL_CHANCES: Readonly<Record<DiceCount, readonly RollChance[]>> = {
  1: FACES.map((face) => ({ total: face, chance: 1 / 6 })),
  2: range(2, HIGHEST_ROLL).map((roll) => ({ total: roll, chance: (6 - Math.abs(roll - 7)) / 36 })),
};
