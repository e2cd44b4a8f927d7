import { t } from '../../../shared/language/translate.ts';
import { STAND_INS, storedName, type Person } from '../../../shared/household/people.ts';
import { nameKey } from '../../../shared/rules/names.ts';

const STAND_IN_MESSAGES = new Map<string, 'person-first-unnamed' | 'person-unnamed'>([
  [nameKey(STAND_INS.first), 'person-first-unnamed'],
  [nameKey(STAND_INS.later), 'person-unnamed'],
]);

/** A stand-in for a name is read in the language in use. Any other name stays as it was typed. */
export function shownName(name: string): string {
  const key = nameKey(name);
  const message = STAND_IN_MESSAGES.get(key);
  return message && nameKey(t(message)) !== key ? t(message) : name;
}

/** Names that would be stored alike, or would read alike, share it. */
export function shownKey(name: string): string {
  return nameKey(shownName(name));
}

export function nameOf(person: Person): string {
  return shownName(storedName(person));
}
