import type { DiceCount } from './dice.ts';
import { highest, listTiles, sum, tilesUpTo, type Tiles } from './tiles.ts';

export const TILE_COUNTS = [6, 9, 10, 12] as const;
export const ONE_DIE_RULES = ['tiles', 'total', 'never', 'tiles-forced', 'total-forced'] as const;
export const SCORINGS = ['sum', 'digits'] as const;
export type Scoring = (typeof SCORINGS)[number];

export interface Rules {
  readonly tiles: (typeof TILE_COUNTS)[number];
  readonly oneDie: (typeof ONE_DIE_RULES)[number];
  readonly scoring: Scoring;
}

export const CLASSIC: Rules = { tiles: 9, oneDie: 'tiles', scoring: 'sum' };
export const LITTLE_BOX: Rules = { ...CLASSIC, tiles: 6 };

/** Every tile must be one digit. */
export const TILES_FOR_DIGITS = 9;

/** The rule sets that are scored by the sum, which any format can take. */
export const SUM_RULE_SETS: readonly Rules[] = TILE_COUNTS.flatMap((tiles) =>
  ONE_DIE_RULES.map((oneDie): Rules => ({ tiles, oneDie, scoring: 'sum' })),
);

export const EVERY_RULE_SET: readonly Rules[] = [
  ...SUM_RULE_SETS,
  ...ONE_DIE_RULES.map((oneDie): Rules => ({ tiles: TILES_FOR_DIGITS, oneDie, scoring: 'digits' })),
];

/** A stable name for a rule set, such as `9-tiles`. It is stored, and appears in challenges. */
export function rulesKey({ tiles, oneDie, scoring }: Rules): string {
  return scoring === 'sum' ? `${tiles}-${oneDie}` : `${tiles}-${oneDie}-${scoring}`;
}

export function rulesFromKey(key: string): Rules | undefined {
  return EVERY_RULE_SET.find((rules) => rulesKey(rules) === key);
}

export function sameRules(one: Rules, other: Rules): boolean {
  return one.tiles === other.tiles && one.oneDie === other.oneDie && one.scoring === other.scoring;
}

/** Under any rule for one die. */
export function isLittle({ tiles }: Rules): boolean {
  return tiles === LITTLE_BOX.tiles;
}

export function fullBox(rules: Rules): Tiles {
  return tilesUpTo(rules.tiles);
}

/** What a hand scores with these tiles standing. As digits, 1, 2 and 5 score 125. */
export function scoreFor({ scoring }: Rules, open: Tiles): number {
  return scoring === 'sum'
    ? sum(open)
    : listTiles(open).reduce((read, tile) => 10 * read + tile, 0);
}

export function highestScore(rules: Rules): number {
  return scoreFor(rules, fullBox(rules));
}

const ONE: readonly DiceCount[] = [1];
const TWO: readonly DiceCount[] = [2];
const EITHER: readonly DiceCount[] = [1, 2];

/** For each rule: what must be 6 or less, and the dice that may then be rolled. */
const LOW_BOARDS: Readonly<
  Record<Rules['oneDie'], readonly [(open: Tiles) => number, readonly DiceCount[]]>
> = {
  tiles: [highest, EITHER],
  total: [sum, EITHER],
  never: [sum, TWO],
  'tiles-forced': [highest, ONE],
  'total-forced': [sum, ONE],
};

/** The fewest first. */
export function diceChoices({ oneDie }: Rules, open: Tiles): readonly DiceCount[] {
  const [measure, choices] = LOW_BOARDS[oneDie];
  return measure(open) <= 6 ? choices : TWO;
}

export function allowsOneDie(rules: Rules, open: Tiles): boolean {
  return diceChoices(rules, open).includes(1);
}

/** With no tile above 6 to begin with, a compulsory die leaves no roll for two. */
export function everRollsTwo(rules: Rules): boolean {
  return diceChoices(rules, fullBox(rules)).includes(2);
}
