import { t } from '../../shared/language/translate.ts';
import { FIRST_PERSON, type Person } from '../../shared/people.ts';

/** A later person lacks a name only if every file that had it was lost. */
export function nameOf({ id, name }: Person): string {
  return name ?? t(id === FIRST_PERSON ? 'person-first-unnamed' : 'person-unnamed');
}
