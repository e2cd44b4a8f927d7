// Which verdict opens a tab. Only a verdict on all time may speak of now, or of ever.
import { t } from '../../../../shared/language/translate.ts';
import type { Statistics } from '../../../../shared/statistics/figures.ts';
import { changeBetween, combineDays, trendOf } from '../../../../shared/statistics/inference.ts';
import type { Records } from '../../../../shared/statistics/record-book.ts';
import { hasAverages } from '../../../../shared/statistics/scores.ts';
import type { View } from '../../../services/navigation/statistics-view.ts';
import {
  changeVerdict,
  digitsVerdict,
  periodVerdict,
  trendVerdict,
} from '../../../words/statistics/overview.ts';
import { earlierThan } from '../../../words/statistics/periods.ts';
import { recordsVerdict } from '../../../words/statistics/record-book.ts';
import type { Verdict } from '../../../words/statistics/screen.ts';
import { yearVerdict } from '../../../words/statistics/year.ts';

type Filters = Pick<View, 'mode' | 'period' | 'rules'>;

export function verdictOnScores(
  { period, rules }: Filters,
  { spread, days, earlier }: Statistics,
): Verdict {
  if (!hasAverages(rules)) return digitsVerdict(spread.scores[0] ?? 0, combineDays(0, days).rounds);
  if (period.kind === 'all') return trendVerdict(trendOf(days));
  const change = changeBetween(earlier?.days ?? [], days);
  return change.kind === 'too-few'
    ? periodVerdict(trendOf(days))
    : changeVerdict(change, earlierThan(period));
}

export function verdictOnRecords({ mode, period, rules }: Filters, records: Records): Verdict {
  const isEverything = mode === 'own' && period.kind === 'all';
  return {
    ...recordsVerdict(records, !isEverything),
    detail: hasAverages(rules) ? undefined : t('statistics-no-averages'),
  };
}

export function verdictOnYear(
  { rules }: Filters,
  year: number,
  { days, earlier, spread }: Statistics,
): Verdict {
  const boxes = spread.scores[0] ?? 0;
  return hasAverages(rules)
    ? yearVerdict(year, changeBetween(earlier?.days ?? [], days), boxes)
    : { ...yearVerdict(year, { kind: 'too-few' }, boxes), detail: t('statistics-no-averages') };
}
