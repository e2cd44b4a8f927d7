// What a review says when it was opened from a beer mat.
import type { Day } from '../../../shared/calendar.ts';
import { t } from '../../../shared/language/translate.ts';
import type { MatId } from '../../../shared/mats/mats.ts';
import { allOf, dayName } from '../formatting/format.ts';
import { matName } from './mat-names.ts';

export function earnedHere(
  id: MatId,
  day: Day,
  rounds: readonly number[],
  isChild: boolean,
): string {
  const [name, date] = [matName(id, isChild), dayName(day)];
  if (isChild || rounds.length === 0) return t('mats-earned-by-game', { name, date, isChild });
  return t('mats-earned-by-rounds', { name, date, rounds: allOf(rounds), count: rounds.length });
}
