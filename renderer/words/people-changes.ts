// Adding, renaming, joining and removing people, and giving them games.
import { html } from 'lit';
import { MOST_PEOPLE, type Person } from '../../shared/people.ts';
import { afterABackup } from './erasing.ts';
import { nameInSentence } from './household.ts';
import type { News, Question } from './question.ts';
import { nameRefusalText } from './refusals.ts';

export const FOR_A_CHILD = {
  label: 'For a child',
  detail: 'A gentler game, and Marge minds her tongue.',
};

export const ADDING = {
  heading: 'Add a person',
  name: { label: 'Name', note: 'They get their own games, statistics and settings.' },
  ownName: {
    label: 'And what shall Marge call you?',
    note: 'The games so far stay yours. You can leave this for later.',
  },
  add: 'Add',
  done: (person: Person): string => `${nameInSentence(person)} has been added.`,
};

export const NAME_PROBLEMS = {
  get 'long-name'(): string {
    return nameRefusalText('long-name');
  },
  get 'broken-name'(): string {
    return nameRefusalText('broken-name');
  },
  'empty-name': 'Type a name.',
  taken: 'Someone here has that name already. Add an initial, or use a nickname.',
  full: `There are ${MOST_PEOPLE} people here, which is the most that there can be. Remove one, or join two, to make room.`,
  unchanged: 'That is their name already.',
};

export const EDITING = {
  open: 'Rename or remove…',
  openAlone: 'Rename…',
  heading: 'Rename, join or remove',
  headingAlone: 'Change your name',
  person: 'Person',
  name: 'New name',
  rename: 'Rename',
  join: 'Join with…',
  joinNote: 'For one person who is here twice.',
  remove: 'Remove…',
  removeNote: 'Their games go too, after a backup.',
  part: 'Part them',
  nowOne: (into: Person): News => ({
    heading: 'They are one person now',
    body: `${nameInSentence(into)} has the games of both. To undo this, press Part them, where people are renamed.`,
  }),
  joined: (person: Person, into: Person): string =>
    `${nameInSentence(person)} has been joined with ${nameInSentence(into)}.`,
  parted: { heading: 'They are two people again', body: 'Each has their own games back.' },
  renamed: (before: Person, after: Person): string =>
    `${nameInSentence(before)} is now ${nameInSentence(after)}.`,
};

export function removeQuestion(person: Person): Question {
  const name = nameInSentence(person);
  return {
    heading: `Remove ${name}?`,
    body: afterABackup(
      'Their games, puzzles, practice and beer mats go with them. Friends games stay.',
    ),
    answers: { yes: `Remove ${name}`, no: 'Keep them' },
    isDrastic: true,
  };
}

export function removedNews(person: Person): News {
  return {
    heading: `${nameInSentence(person)} has been removed`,
    body: 'To bring them back with their games, restore the backup from before erasing, under Your data in Statistics.',
  };
}

export function joinWithWhom(person: Person): News {
  return {
    heading: `Who else is ${nameInSentence(person)}?`,
    body: 'The one that you pick keeps their name.',
  };
}

export function joinPeopleQuestion(from: Person, into: Person): Question {
  const [one, other] = [nameInSentence(from), nameInSentence(into)];
  return {
    heading: `Join ${one} with ${other}?`,
    body: `They will be one person, called ${other}, with the games of both. You can part them again on any later day.`,
    answers: { yes: 'Join them', no: 'Keep them apart' },
  };
}

export function namesakeQuestion(known: Person, renamed: Person): Question {
  return {
    heading: `Is this the same ${nameInSentence(known)}?`,
    body: html`<p>A backup has brought a second person called ${nameInSentence(known)}.</p>
      <p>
        If they are the same person, their games are put together. If not, the newcomer will be
        ${nameInSentence(renamed)}, until you rename them.
      </p>`,
    answers: { yes: 'The same person', no: 'Someone else' },
  };
}

export const GIVING = {
  open: 'Give to…',
  question: {
    heading: 'Whose game was it?',
    body: 'It moves to their history, and counts in their figures. They can give it back from there.',
  },
};
