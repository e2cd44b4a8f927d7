// Erasing a part of a household's play.
import { html, type TemplateResult } from 'lit';
import type { Person } from '../../shared/people.ts';
import { nameInSentence } from './household.ts';
import type { Question } from './question.ts';

export const ERASING = {
  whose: {
    heading: 'Erase whose statistics?',
    body: 'You will be asked again before anything goes.',
  },
  friends: { label: 'Friends games' },
  everyone: { label: 'Everyone' },
};

export function afterABackup(consequence: string): TemplateResult {
  return html`<p>${consequence}</p>
    <p>A backup is made first. To undo this, restore it under Your data, in Statistics.</p>`;
}

export function erasePlayQuestion(person: Person): Question {
  return {
    heading: `Erase ${nameInSentence(person)}’s statistics?`,
    body: afterABackup(
      'Their games, practice and beer mats will be erased, and Marge’s story starts again for them. Their settings stay, and so does everyone else’s play.',
    ),
    answers: { yes: 'Erase them', no: 'Keep them' },
    isDrastic: true,
  };
}

export function eraseFriendsQuestion(): Question {
  return {
    heading: 'Erase all Friends games?',
    body: afterABackup('The league goes with them. Each person’s own games stay.'),
    answers: { yes: 'Erase them', no: 'Keep them' },
    isDrastic: true,
  };
}
