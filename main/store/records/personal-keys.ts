// A setting, a thing heard or an answer is stored under a key that says whose it is. The first
// person's keys say nothing, and so are those of the older formats.
import { FIRST_PERSON, PERSON_ID_BYTES, type PersonId } from '../../../shared/household/people.ts';

const LATER_PERSON = new RegExp(`^([\\da-f]{${2 * PERSON_ID_BYTES}})@(.*)$`, 's');

export function personalKey(person: PersonId, key: string): string {
  return person === FIRST_PERSON ? key : `${person}@${key}`;
}

export function partsOfKey(stored: string): { person: PersonId; key: string } {
  const [, person = FIRST_PERSON, key = stored] = LATER_PERSON.exec(stored) ?? [];
  return { person, key };
}
