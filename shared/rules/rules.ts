import type { DiceCount } from './dice.ts';
import { highest, sum, tilesUpTo, type Tiles } from './tiles.ts';

export const TILE_COUNTS = [9, 10, 12] as const;
export const ONE_DIE_RULES = ['tiles', 'total', 'never'] as const;

export interface Rules {
  readonly tiles: (typeof TILE_COUNTS)[number];
  readonly oneDie: (typeof ONE_DIE_RULES)[number];
}

export const CLASSIC: Rules = { tiles: 9, oneDie: 'tiles' };

export const EVERY_RULE_SET: readonly Rules[] = TILE_COUNTS.flatMap((tiles) =>
  ONE_DIE_RULES.map((oneDie) => ({ tiles, oneDie })),
);

/** A stable name for a rule set, such as `9-tiles`. It is stored, and appears in challenges. */
export function rulesKey({ tiles, oneDie }: Rules): string {
  return `${tiles}-${oneDie}`;
}

export function rulesFromKey(key: string): Rules | undefined {
  return EVERY_RULE_SET.find((rules) => rulesKey(rules) === key);
}

export function sameRules(one: Rules, other: Rules): boolean {
  return one.tiles === other.tiles && one.oneDie === other.oneDie;
}

export function fullBox(rules: Rules): Tiles {
  return tilesUpTo(rules.tiles);
}

export function allowsOneDie({ oneDie }: Rules, open: Tiles): boolean {
  if (oneDie === 'never') return false;
  return (oneDie === 'tiles' ? highest(open) : sum(open)) <= 6;
}

export function diceChoices(rules: Rules, open: Tiles): readonly DiceCount[] {
  return allowsOneDie(rules, open) ? [1, 2] : [2];
}
