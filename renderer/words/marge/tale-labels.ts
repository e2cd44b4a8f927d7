// The words around Marge's tales. The tales themselves load only when one is wanted.
import { number, plural } from '../format.ts';
import type { Tale } from './tales/tale.ts';

export const TELLING = {
  ask: 'Hear a tale',
  heading: ({ title, year }: Tale): string => `${title}, ${year}`,
  aloud: ({ title, year, paragraphs }: Tale): string =>
    `Marge remembers ${year}. ${title}. ${paragraphs.join(' ')}`,
  waiting: 'Marge has a tale to tell.',
};

export const REREADING = {
  title: 'Marge’s tales',
  contents: 'Contents',
  earlier: 'Earlier',
  later: 'Later',
  place: (place: number, count: number): string => `${number(place)} of ${number(count)}`,
  toCome: (count: number): string =>
    plural(
      count,
      'One more to come, after your next match with her.',
      '# more to come, one after each match with her.',
    ),
  allTold: 'That is the whole of it.',
  restWait: 'That is all for now. Marge is keeping the rest until you are older.',
  noneYet: 'Nothing told yet',
  invitation:
    'Marge has had the corner table since 1962, and has not missed much. Finish a match with her, win or lose, and she will tell you a little. Each tale is kept here.',
  play: 'Play Marge',
  unread: 'The tales that you have heard could not be looked up',
  retry: 'Try again',
};
