// What periods are called, and how a figure has changed since the one before.
import { dateOf, type Day } from '../../../shared/calendar.ts';
import { Figure } from '../../../shared/language/customs.ts';
import { t, type ArgumentsOf } from '../../../shared/language/translate.ts';
import { itemAt } from '../../../shared/lists.ts';
import { monthStart, type Period } from '../../../shared/statistics/months.ts';
import { dayRange, monthName, monthNames } from '../formatting/format.ts';

export function periodName(period: Period, today: Day): string {
  switch (period.kind) {
    case 'all':
      return t('period-all');
    case 'recent':
      return t('period-recent', { days: period.days });
    case 'month':
      if (period.first === monthStart(today)) return t('period-this-month');
      return period.first === monthStart(today, -1)
        ? t('period-last-month')
        : monthName(period.first);
    case 'year':
      return String(period.year);
    case 'dates':
      return dayRange(period.since, period.until);
  }
}

/** When the period before another was, as a message chooses its sentence by it. */
export type Earlier = ArgumentsOf<'period-change-same'>;

export function earlierThan(period: Exclude<Period, { kind: 'all' }>): Earlier {
  const unused = { days: 0, month: '', year: 0 };
  switch (period.kind) {
    case 'recent':
      return { ...unused, earlier: period.days > 1 ? 'days' : 'yesterday', days: period.days };
    case 'month': {
      const month = itemAt(monthNames('long'), dateOf(period.first - 1).getUTCMonth());
      return { ...unused, earlier: 'month', month };
    }
    case 'year':
      return { ...unused, earlier: 'year', year: new Figure(period.year - 1, 'bare') };
    case 'dates': {
      const days = period.until - period.since + 1;
      return { ...unused, earlier: days > 1 ? 'days' : 'day', days };
    }
  }
}

export interface Change {
  readonly text: string;
  readonly tone: 'good' | 'bad' | 'soft';
}

export interface ComparedFigure {
  readonly format: (value: number) => string;
  /** Left out where more is neither better nor worse. */
  readonly better?: 'higher' | 'lower';
  /** For a share that is not its card's own figure, and so must be named. */
  readonly share?: 'won' | 'par';
}

export function changeOf(
  now: number,
  before: number,
  earlier: Earlier,
  { format, better, share }: ComparedFigure,
): Change {
  const [isUp, facts] = [now > before, { ...earlier, was: format(before) }];
  if (format(now) === facts.was) return { text: t('period-change-same', earlier), tone: 'soft' };
  // "Up" would sound like good news of a score.
  if (better === 'lower')
    return isUp
      ? { text: t('period-change-worse', facts), tone: 'bad' }
      : { text: t('period-change-better', facts), tone: 'good' };
  const way = isUp ? 'up' : 'down';
  const text = t(share ? `period-change-${share}-${way}` : `period-change-${way}`, facts);
  return { text, tone: better ? (isUp ? 'good' : 'bad') : 'soft' };
}
