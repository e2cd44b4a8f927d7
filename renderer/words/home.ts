import { Figure } from '../../shared/language/customs.ts';
import { t } from '../../shared/language/translate.ts';
import type { DailyStanding } from '../../shared/statistics/figures.ts';

/** Abandoned, or played as an ordinary box code. */
export function isSpent({ game }: DailyStanding): boolean {
  return game !== null && (!game.counts || game.status === 'abandoned');
}

function progressOf({ game }: DailyStanding): string {
  if (!game) return t('home-daily-unplayed');
  if (game.status === 'open') return t('home-daily-open');
  return t('home-daily-scored', { total: game.total });
}

export function dailyDetail(daily: DailyStanding): string {
  if (isSpent(daily)) return t('home-daily-spent');
  if (daily.streak === 0) return daily.game ? progressOf(daily) : t('home-daily-detail');
  const days = new Figure(daily.streak, 'bare');
  return `${progressOf(daily)} · ${t('home-daily-streak', { days })}`;
}
