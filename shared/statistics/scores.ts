// How scores are counted. Digits run to 123456789, so they are never added up or used as an index.
import { rulesKey, scoreFor, type Rules } from '../rules/rules.ts';
import { everyBoard } from '../rules/tiles.ts';

export function hasAverages(rules: Rules): boolean {
  return rules.scoring === 'sum';
}

/** What a score adds to a sum of points. */
export function pointsOf(rules: Rules, score: number): number {
  return hasAverages(rules) ? score : 0;
}

const known = new Map<string, readonly number[]>();

/** From the lowest. Counts go by place in this list, which under the sum is the score itself. */
export function everyScore(rules: Rules): readonly number[] {
  const scores =
    known.get(rulesKey(rules)) ??
    [...new Set(everyBoard(rules.tiles).map((open) => scoreFor(rules, open)))].sort(
      (one, other) => one - other,
    );
  known.set(rulesKey(rules), scores);
  return scores;
}
