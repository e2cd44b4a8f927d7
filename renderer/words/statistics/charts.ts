// What each point of a chart over time is called.
import type { Day } from '../../../shared/calendar.ts';
import { t } from '../../../shared/language/translate.ts';
import { dayName, monthName } from '../formatting/format.ts';

export type Span = 'day' | 'week' | 'month' | 'quarter';

export function spanName(span: Span, start: Day): string {
  switch (span) {
    case 'day':
      return dayName(start);
    case 'week':
      return t('chart-week', { day: dayName(start) });
    case 'month':
      return monthName(start);
    case 'quarter':
      return t('chart-quarter', { month: monthName(start) });
  }
}
