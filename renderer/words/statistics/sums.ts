// The page of a person's own sums, for a parent to read.
import { t } from '../../../shared/language/translate.ts';
import {
  timesAsked,
  type Ease,
  type SumId,
  type SumTally,
  type SumsTrend,
} from '../../../shared/statistics/sums.ts';
import { percent, sentences } from '../formatting/format.ts';
import type { Verdict } from './screen.ts';

export function sumName(sum: SumId): string {
  if (sum === 'stuck' || sum === 'score-2' || sum === 'score-3' || sum === 'score-4')
    return t(`sums-record-${sum}`);
  const [first = 0, second] = sum.split('+').map(Number);
  return second
    ? t('sums-record-two-dice', { first, second })
    : t('sums-record-one-die', { face: first });
}

export function sumsVerdict(all: SumTally, ease: Ease, trend: SumsTrend | undefined): Verdict {
  const { firstGo: first, secondGo: second, countedOut: counted } = all;
  return {
    plain: t('sums-record-overall', { ease }),
    detail: sentences(
      t('sums-record-tally', { sums: timesAsked(all), first, second, counted }),
      trend &&
        t('sums-record-trend', {
          trend: trend.kind,
          earlier: percent(trend.earlier),
          later: percent(trend.later),
        }),
    ),
  };
}
