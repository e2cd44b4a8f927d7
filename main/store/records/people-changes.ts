// Changes to who is in the household, and who is playing.
import type { Database } from 'better-sqlite3';
import { personWith } from '../../../shared/household/company.ts';
import { itemAt } from '../../../shared/lists.ts';
import type { Join } from '../../../shared/household/people-schemas.ts';
import {
  FIRST_PERSON,
  HOUSEHOLD,
  unnamedPerson,
  type Household,
  type Person,
  type PersonId,
} from '../../../shared/household/people.ts';
import { ok, type Result } from '../../../shared/result.ts';
import { PersonIdSchema } from '../../../shared/rules/record-schema.ts';
import { isErased, setErased } from './amendments.ts';
import { annotation, insertAnnotation, nextAnnotation } from './annotations.ts';
import { carryTypedGames } from './friend-names.ts';
import { mergeAnnotation } from './games.ts';
import { everyGamesOwner, readPeople, readPerson, recordedPeople } from './people.ts';
import { readSetting, readSettings, saveSettings, settingsToStore } from './settings.ts';
import { Refused } from '../trouble.ts';
import type { Watcher } from '../watcher.ts';

/** A setting of this computer's. */
export const PLAYING = 'playing';

/** @param chosen a choice of who is playing that may not be stored yet */
export function readHousehold(database: Database, chosen?: PersonId): Household {
  const { people, joined } = readPeople(database);
  const last = chosen ?? readSetting(database, PLAYING, PersonIdSchema);
  const found = last === undefined ? undefined : personWith(last, { people, joined });
  const playing = found ?? itemAt(people, 0);
  return { people, joined, playing: playing.id };
}

export function isInHousehold(database: Database, person: PersonId): boolean {
  return readPeople(database).people.some(({ id }) => id === person);
}

/** Adds them, or changes what is known of them. A newcomer starts in the language of `addedBy`. */
export function savePerson(
  database: Database,
  { id, ...details }: Person,
  addedBy?: PersonId,
): Result<null, never> {
  database
    .transaction(() => {
      // Only one who stands in for a household with nobody left is here while erased.
      if (isInHousehold(database, FIRST_PERSON)) setErased(database, FIRST_PERSON, false);
      if (addedBy && id !== FIRST_PERSON && !recordedPeople(database).includes(id)) {
        const { language } = readSettings(database, addedBy);
        saveSettings(database, settingsToStore(id, { language }));
      }
      const before = readPerson(database, id).name;
      if (before !== null && details.name !== null) carryTypedGames(database, before, details.name);
      mergeAnnotation(database, nextAnnotation(database, 'person', id, details));
    })
    .immediate();
  return ok(null);
}

/** No record changes, so it can be undone. */
export function joinPeople(database: Database, { person, into }: Join, watch: Watcher): void {
  database
    .transaction(() => {
      if (into !== null && ![person, into].every((id) => isInHousehold(database, id)))
        throw new Refused('no-such-person');
      mergeAnnotation(database, nextAnnotation(database, 'joined', person, into), watch);
    })
    .immediate();
}

/**
 * After a merge, which may have brought games of somebody who was removed, or whose own row is
 * lost. The caller owns the transaction. @returns whether there was any such person
 */
export function admitOwners(database: Database): boolean {
  const recorded = [FIRST_PERSON, ...recordedPeople(database)];
  const missing = [...new Set(everyGamesOwner(database).map(({ owner }) => owner))].filter(
    (owner) => owner !== HOUSEHOLD && (isErased(database, owner) || !recorded.includes(owner)),
  );
  for (const { id, ...details } of missing.map(unnamedPerson)) {
    setErased(database, id, false);
    // At no depth, so that any row which has their name stands over it.
    insertAnnotation(database, annotation('person', id, 0, details));
  }
  return missing.length > 0;
}
