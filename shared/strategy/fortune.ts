import type { Unit } from '../rules/goal.ts';
import { isLittle, type Rules } from '../rules/rules.ts';

export type Fortune = 'kind' | 'even' | 'unkind';

/** About one standard deviation of a hand's luck. */
const USUAL_SWING: Readonly<Record<Unit, number>> = { points: 8, share: 0.35 };
const LITTLE_SWING = { ...USUAL_SWING, points: 3.3 };

/** Luck in a word. It is even within half the usual swing of so many hands, as about 4 in 10 are. */
export function fortuneOf(luck: number, hands: number, unit: Unit, rules: Rules): Fortune {
  const swing = (isLittle(rules) ? LITTLE_SWING : USUAL_SWING)[unit];
  if (Math.abs(luck) <= (swing * Math.sqrt(hands)) / 2) return 'even';
  return luck > 0 ? 'kind' : 'unkind';
}
