import { t } from '../../../shared/language/translate.ts';
import type { MatId } from '../../../shared/mats/mats.ts';
import { allOf } from '../formatting/format.ts';

export function matName(id: MatId, isChild: boolean): string {
  const namesADrink = id === 'house-rules' || id === 'three-moods' || id === 'under-15';
  return isChild && namesADrink ? t(`mat-name-${id}-child`) : t(`mat-name-${id}`);
}

/** More names than this are a count. */
const MOST_NAMED = 2;

/** For a result, and for the one notice on Home. */
export function matNews(ids: readonly MatId[], isChild: boolean): string {
  const mats = ids.length;
  if (mats > MOST_NAMED) return t('mats-news-counted', { mats, isChild });
  const names = allOf(ids.map((id) => matName(id, isChild)));
  return t('mats-news-named', { mats, names, isChild });
}
