// Striking out games, and renaming friends.
import type { Refusal } from '../../../shared/bridge.ts';
import type { Person } from '../../../shared/people.ts';
import type { Rename } from '../../../shared/renames.ts';
import { plural } from '../format.ts';
import { friendName } from '../names.ts';
import { nameInSentence } from '../household.ts';
import type { News, Question } from '../question.ts';
import { refusalText } from '../refusals.ts';

export const STRUCK = {
  strike: 'Strike out',
  putBack: 'Put back',
  putBackGame: (when: string): string => `Put back the game of ${when}`,
  count: (games: number): string => plural(games, '1 game struck out', '# games struck out'),
  heading: 'Struck out',
  note: 'These games are in no figure and no export, whatever the filters. Nothing of them is lost.',
  otherWay: 'Another way that it went',
  aboutGame: 'This game is struck out, so it is in no figure and no export.',
  aboutOtherWay:
    'This game was played on in two places, and the other way counts. Put this one back, and it counts instead.',
};

export const RENAMING = {
  open: 'Rename a friend…',
  heading: 'Rename a friend',
  friend: 'Friend',
  name: 'New name',
  note: 'It changes in all their games. To join two spellings, give one the other’s name.',
  unchanged: 'That is their name already.',
  empty: 'Type their new name.',
  rename: 'Rename',
  cancel: 'Cancel',
  list: 'Renamed friends',
  made: ({ from, to }: Rename): string => `${friendName(from)} is now ${friendName(to)}.`,
  undo: 'Undo',
  undoOf: (from: string): string => `Undo the renaming of ${friendName(from)}`,
};

export const CORRECTED = {
  struck: 'The game is struck out. You can put it back from History.',
  putBack: 'The game is put back.',
  given: (person: Person): string => `The game now belongs to ${nameInSentence(person)}.`,
  renamed: RENAMING.made,
  undone: (from: string): string => `${friendName(from)} has their own name again.`,
};

export function joinQuestion(from: string, to: string): Question {
  const [one, other] = [friendName(from), friendName(to)];
  return {
    heading: `Join ${one} with ${other}?`,
    body: `All ${one}’s games will count as ${other}’s, except any that they played together. You can undo it at any time.`,
    answers: { yes: 'Join them', no: 'Cancel' },
  };
}

export function uncorrected(refusal: Refusal): News {
  return { heading: 'That could not be changed', body: refusalText(refusal) };
}
