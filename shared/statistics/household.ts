// What the store reports of the household. docs/reference/statistics.md defines each figure.
import type { Outcome } from '../formats/format.ts';
import type { PersonId } from '../household/people.ts';
import type { Figures } from './figures.ts';

/** The days whose box both finished, by how `person` did against `rival`. */
export interface DailyPair extends Readonly<Record<Outcome, number>> {
  readonly person: PersonId;
  readonly rival: PersonId;
}

/** Each pair is there both ways round. */
export interface HouseholdFigures extends Pick<Figures, 'league' | 'headToHead'> {
  readonly dailies: readonly DailyPair[];
}
