// An import or a recovery can leave two people with one name. Only the player knows if they are one.
import type { Person } from '../../../shared/household/people.ts';
import { namesakeQuestion } from '../../words/household/changes.ts';
import type { Services } from '../index.ts';
import { joinPeople, savePerson } from './changes.ts';
import { findNamesakes, setApart } from './naming.ts';

async function settle(services: Services, [known, newcomer]: [Person, Person]): Promise<boolean> {
  const { household, questions } = services;
  const renamed = setApart(newcomer, household.people);
  return (await questions.ask(() => namesakeQuestion(known, renamed)))
    ? joinPeople(services, newcomer, known)
    : savePerson(services, renamed);
}

/** Asks about each such pair, once the news of the work that brought them has been read. */
export function askAboutNamesakes(services: Services): void {
  const { household, longWork, storage } = services;
  /** Those who were here before any namesake, and so keep their names. */
  let settled = [household.playing.id];
  /** A change that failed would fail again, so the question waits for the next start. */
  let mayAsk = true;

  async function look(): Promise<void> {
    if (!mayAsk || longWork.isUnderWay) return;
    const isNew = ({ id }: Person): number => Number(!settled.includes(id));
    const pair = findNamesakes(
      household.people.toSorted((one, other) => isNew(one) - isNew(other)),
    );
    if (!pair) return void (settled = household.people.map(({ id }) => id));
    mayAsk = false;
    mayAsk = await settle(services, pair);
    await look();
  }

  for (const source of [longWork, storage]) source.watch(() => void look());
  void look();
}
