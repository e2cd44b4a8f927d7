// Who is playing. The words for changing people are in people-changes.ts, which loads later.
import type { Person } from '../../shared/people.ts';
import { isolated } from './names.ts';
import { nameOf } from './people.ts';

export const WHO = {
  heading: 'Who is playing',
  door: (playing: Person): string => `Who is playing: ${nameOf(playing)}`,
};

export function nameInSentence(person: Person): string {
  return isolated(nameOf(person));
}

export function playingNow(person: Person): string {
  return `${nameInSentence(person)} is playing.`;
}

/** Whole, however many code points make it. */
export function initialOf(person: Person): string {
  const [first] = new Intl.Segmenter().segment(nameOf(person));
  return first?.segment ?? '';
}
