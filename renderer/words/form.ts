// The Form screen's sentences.
import { HELD_CHOICES, RATED_CHOICES, type Form } from '../../shared/form/form.ts';
import type { Title, TitleId } from '../../shared/form/titles.ts';
import type { MargesMood } from '../../shared/opponents/marge.ts';
import { number, plural } from './format.ts';
import { TITLE_NAMES } from './titles.ts';

export function ratingText(rating: number): string {
  return number(rating, Number.isInteger(rating) ? 0 : 1);
}

/** What Marge makes of someone who holds each title. */
export const VERDICTS: Readonly<Record<TitleId, string>> = {
  'glass-collector': 'Everybody starts somewhere, dear. I started by the door.',
  'passing-trade': 'You play as I do after a big dinner.',
  regular: 'The dog has stopped getting up when you come in. That’s an honour.',
  'dark-horse': 'I’ve stopped knitting when it’s your go.',
  'old-hand': 'People have begun to stand behind your stool and nod.',
  'pub-champion': 'There’s only one in this pub can teach you anything, and she’s busy knitting.',
  'marges-equal': 'Well. I never thought I’d say it. Sit on my side, if you like.',
};

export const LIKE_MARGE: Readonly<Record<MargesMood, string>> = {
  sleepy: 'Like Sleepy Marge',
  chatty: 'Like Chatty Marge',
  sharp: 'Like Sharp Marge',
};

export const FORM = {
  title: 'Form',
  unread: 'Your form could not be read',
  retry: 'Try again',

  ladder: 'House titles',
  you: 'You',
  mark: ({ mark }: Title): string => (mark === 0 ? '' : `from ${ratingText(mark)}`),

  standing: 'Where you stand',
  untitled: 'No title yet',
  unseen: 'I’ve not seen enough of you to say. Sit down and play.',
  provisional: 'Provisional',
  outOf: 'out of 100',
  scale: 'Luck plays no part: guessing rates 0, and perfect play 100.',
  basis: ({ games, choices }: Form): string =>
    games === 1
      ? plural(choices, 'From one choice in one game.', 'From # choices in one game.')
      : `From ${number(choices)} choices in your last ${number(games)} games.`,
  firmIn: ({ choices }: Form): string =>
    plural(
      RATED_CHOICES - choices,
      'It is provisional for one choice more.',
      'It is provisional for # choices more.',
    ),
  lapsing: ({ mark }: Title, choices: number): string =>
    plural(
      choices,
      `To keep the title, get back to ${ratingText(mark)} in your next game.`,
      `To keep the title, get back to ${ratingText(mark)} within # choices.`,
    ),

  wayUp: ({ id }: Title): string => `The way to ${TITLE_NAMES[id]}`,
  firstTitle: 'The way to a title',
  ratingWanted: ({ mark }: Title, rating: number): string =>
    `It takes a rating of ${ratingText(mark)}, so you have ${number(mark - rating, 1)} to find.`,
  onlyChoicesWanted: (choices: number): string =>
    plural(
      choices,
      'Your rating is good enough. Keep it up for one choice more.',
      'Your rating is good enough. Keep it up for # choices more.',
    ),
  firstChoicesWanted: (choices: number): string =>
    plural(
      choices,
      'Make one more choice without help, on a box of nine tiles or more.',
      'Make # more choices without help, on a box of nine tiles or more. A game has about fifteen.',
    ),
  top: 'The top of the board',
  nothingHigher: 'There is nothing higher. All that is left is to stay there.',

  habit: (name: string): string => `Your costliest habit: ${name.toLowerCase()}`,
  without: (rating: number): string =>
    `Without the habit, your rating would be ${ratingText(rating)}.`,
  practice: 'Practice',
  play: 'Play Marge',

  method: 'How form is worked out',
  explanation: [
    `Each of your last ${RATED_CHOICES} or so choices is set beside the best one. The rating is how much you saved of what guessing would have thrown away.`,
    'Solo, matches and the daily box count. Games with friends, on the little box, on a box code or with real dice do not. Nor does a choice made with a hint or the odds showing; with the tutor, your first thought counts.',
    `A title is yours as soon as you reach its mark. You lose it only by staying under the mark for ${HELD_CHOICES} choices, which is about forty games.`,
  ],
};
