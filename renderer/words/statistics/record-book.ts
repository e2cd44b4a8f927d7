// The Records tab.
import { t } from '../../../shared/language/translate.ts';
import type {
  Records,
  RoundBest,
  SharedBest,
  Wait,
} from '../../../shared/statistics/record-book.ts';
import { dayName, dayRange, number } from '../formatting/format.ts';
import type { Headline } from './overview.ts';
import type { Verdict } from './screen.ts';

/** The best and the last of some games need not be the best and the last of all. */
export function recordsVerdict(
  { bestTotals: [best], lastShutBox }: Records,
  isFiltered: boolean,
): Verdict {
  const among = isFiltered ? 'records-filtered' : 'records';
  if (best)
    return { plain: t(`${among}-best-game`, { total: best.value, day: dayName(best.day) }) };
  if (lastShutBox) return { plain: t(`${among}-last-shut`, { day: dayName(lastShutBox.day) }) };
  return { plain: t(isFiltered ? 'records-filtered-none' : 'records-none-yet') };
}

function latest({ day, times }: SharedBest): string {
  return t('records-when', { times, day: dayName(day) });
}

function record<Value>(
  kind: 'last-box' | 'most-boxes' | 'comeback' | 'worst-round' | 'wait' | 'busiest-day',
  describe: (value: Value) => [figure: string, note: string],
): (value: Value) => Headline {
  return (value) => {
    const [figure, note] = describe(value);
    return { name: t(`records-${kind}`), figure, notes: [note] };
  };
}

export const RECORDS = {
  lastShutBox: record<RoundBest>('last-box', ({ day, round, times }) => [
    dayName(day),
    t('records-last-box-note', { round, boxes: times }),
  ]),
  mostBoxes: record<SharedBest>('most-boxes', (best) => [number(best.value), latest(best)]),
  comeback: record<SharedBest>('comeback', (best) => [
    t('records-comeback-figure', { rounds: best.value }),
    latest(best),
  ]),
  // Digits are tiles in a row, and take no commas.
  worstRound: record<RoundBest>('worst-round', (best) => [String(best.value), latest(best)]),
  longestWait: record<Wait>('wait', ({ rounds, since, until }) => [
    t('records-rounds', { rounds }),
    dayRange(since, until),
  ]),
  busiestDay: record<NonNullable<Records['busiestDay']>>('busiest-day', ({ rounds, day }) => [
    t('records-rounds', { rounds }),
    t('records-when', { times: 1, day: dayName(day) }),
  ]),
};
