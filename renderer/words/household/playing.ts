// Who is playing. The words for changing people are in changes.ts, which loads later.
import { t } from '../../../shared/language/translate.ts';
import type { Person } from '../../../shared/household/people.ts';
import { isolated } from '../names.ts';
import { nameOf } from './people.ts';

export function nameInSentence(person: Person): string {
  return isolated(nameOf(person));
}

/** For a message that has a `$name`. */
export function named(person: Person): { name: string } {
  return { name: nameInSentence(person) };
}

export function playingNow(person: Person): string {
  return t('people-playing-now', named(person));
}

/** Whole, however many code points make it. */
export function initialOf(person: Person): string {
  const [first] = new Intl.Segmenter().segment(nameOf(person));
  return first?.segment ?? '';
}
