import type { Day } from '../../../shared/calendar.ts';
import type { Days } from '../../../shared/duels/daily.ts';
import type { Person } from '../../../shared/household/people.ts';
import type { Services } from '../index.ts';

export interface OthersDaily {
  readonly day: Day;
  readonly person: Person;
  readonly total: number;
}

/** Lowest total first. Main tells only of the days whose box the player has finished. */
export async function readOthersDailies(
  { bridge, games, household }: Pick<Services, 'bridge' | 'games' | 'household'>,
  days: Days,
): Promise<OthersDaily[]> {
  if (household.people.length < 2) return [];
  await games.settled();
  const answer = await bridge.othersDailies(days);
  return (answer.ok ? answer.value : []).flatMap((daily) => {
    const person = household.people.find(({ id }) => id === daily.person);
    return person ? { ...daily, person } : [];
  });
}
