// Counts that can be added up over any days, and taken away again. All are whole numbers, so the
// order in which games come and go cannot change them.
import * as v from 'valibot';
import { damaged } from '../trouble.ts';

/** Each is a list, and a place that it lacks holds 0. A change here is a new `WAY_OF_COUNTING`. */
const SERIES = [
  // The owner's rounds, by place in `everyScore`, each tile left standing, and the roll that would not go.
  'score',
  'standing',
  'stuck',
  // How often fair dice would have stuck on each roll, in 36ths.
  'risk',
  // Rounds, by place in OUTCOMES.
  'outcome',
  // By place in STATUSES.
  'games',
  // By face.
  'ownerFaces',
  'opponentFaces',
  // Rounds, luck and cost.
  'ownerLedger',
  'opponentLedger',
  // By place in EVERY_HABIT.
  'habitTimes',
  'habitCosts',
] as const;
export type Series = (typeof SERIES)[number];
export type Counts = Partial<Record<Series, number[]>>;

/** Luck and cost are counted in parts this small. */
export const PARTS = 1e10;

export function countAt(counts: Counts, series: Series, place: number): number {
  return counts[series]?.[place] ?? 0;
}

export function count(counts: Counts, series: Series, place: number, amount = 1): void {
  const list = (counts[series] ??= []);
  while (list.length <= place) list.push(0);
  list[place] = (list[place] ?? 0) + amount;
}

export function addCounts(counts: Counts, more: Counts, sign: 1 | -1 = 1): void {
  for (const series of SERIES) {
    const amounts = more[series];
    if (!amounts) continue;
    const list = (counts[series] ??= []);
    for (let place = 0; place < amounts.length; place++)
      list[place] = (list[place] ?? 0) + sign * (amounts[place] ?? 0);
  }
}

/** The same counts always give the same text, and none at all if they are all 0. */
export function countsText(counts: Counts): string | undefined {
  const kept: Counts = {};
  for (const series of SERIES) {
    const list = counts[series] ?? [];
    const length = list.findLastIndex((amount) => amount !== 0) + 1;
    if (length > 0) kept[series] = list.slice(0, length);
  }
  return Object.keys(kept).length > 0 ? JSON.stringify(kept) : undefined;
}

const isList = (list: unknown): boolean => Array.isArray(list) && list.every(Number.isInteger);
const CountsText = v.pipe(
  v.string(),
  v.parseJson(),
  v.record(v.string(), v.custom<number[]>(isList)),
);

export function countsFrom(text: string): Counts {
  const counts = v.safeParse(CountsText, text);
  if (counts.success) return counts.output;
  throw damaged('A running total cannot be read');
}
