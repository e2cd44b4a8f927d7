// What a review says when it was opened from a beer mat.
import type { Day } from '../../../shared/calendar.ts';
import type { MatId } from '../../../shared/mats/mats.ts';
import { allOf, dayName } from '../format.ts';
import { matName } from './names.ts';

export function earnedHere(
  id: MatId,
  day: Day,
  rounds: readonly number[],
  isChild: boolean,
): string {
  const [name, date] = [matName(id, isChild), dayName(day)];
  if (isChild) return `This game earned the mat “${name}”, on ${date}.`;
  if (rounds.length === 0) return `This game earned the beer mat “${name}”, on ${date}.`;
  return rounds.length === 1
    ? `Round ${rounds[0]} of this game earned the beer mat “${name}”, on ${date}.`
    : `Rounds ${allOf(rounds)} of this game earned the beer mat “${name}”, on ${date}.`;
}
