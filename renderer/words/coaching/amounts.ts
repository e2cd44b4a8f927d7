// How much luck or a choice was worth, as the arguments that pick one of a message's sentences.
import { Figure } from '../../../shared/language/customs.ts';
import { t, type ArgumentsOf } from '../../../shared/language/translate.ts';
import type { Unit } from '../../../shared/rules/goal.ts';

type RoundAmount = ArgumentsOf<'amount-cost'>;

function sized(size: RoundAmount['size'], count = 1): RoundAmount {
  return { size, count, numeral: t('amount-numeral', { count }) };
}

/** A share of a round, as how often it decides one. */
function oftenness(share: number): RoundAmount {
  if (share < 0.001) return sized('under-one-in-thousand', 1000);
  if (share >= 0.95) return sized(share < 0.995 ? 'almost-round' : 'round');
  if (share >= 0.55) return sized('in-ten', Math.round(share * 10));
  if (share >= 0.37 && share < 0.45) return sized('two-in-five');
  // Past twenty, nobody counts in ones.
  return sized('one-in', share > 0.05 ? Math.round(1 / share) : Number((1 / share).toPrecision(1)));
}

function roughPoints(points: number): RoundAmount {
  if (points < 0.08) return sized('under-tenth-point');
  if (points < 0.17) return sized('tenth-point');
  if (points < 0.38) return sized('quarter-point');
  if (points < 0.75) return sized('half-point');
  return points < 1.5 ? sized('point') : sized('points', Math.round(points));
}

/** Luck or cost within one round: "about five points", or "about one round in three". */
export function roundAmount(amount: number, unit: Unit): RoundAmount {
  return unit === 'share' ? oftenness(amount) : roughPoints(amount);
}

/** Each with the share at which the next takes over. */
const PARTS_OF_A_ROUND = [
  [0.08, 'under-tenth'],
  [0.15, 'tenth'],
  [0.225, 'fifth'],
  [0.29, 'quarter'],
  [0.42, 'third'],
  [0.58, 'half'],
  [0.71, 'two-thirds'],
  [0.87, 'three-quarters'],
  [1.05, 'whole'],
] as const;

interface GameAmount<Size> {
  readonly size: Size;
  readonly amount: Figure;
}

/** A whole game's luck or cost, in rounds. */
export function gameRounds(
  rounds: number,
): GameAmount<(typeof PARTS_OF_A_ROUND)[number][1] | 'rounds'> {
  const size = PARTS_OF_A_ROUND.find(([limit]) => rounds < limit)?.[1] ?? 'rounds';
  return { size, amount: new Figure(rounds, 1) };
}

/** The same in points, which are never rounded to nothing. */
export function gamePoints(points: number): GameAmount<'under-points' | 'points'> {
  return points < 0.05
    ? { size: 'under-points', amount: new Figure(0.1, 1) }
    : { size: 'points', amount: new Figure(points, 1) };
}
