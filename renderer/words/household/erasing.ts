// Erasing a part of a household's play.
import { html, type TemplateResult } from 'lit';
import { t } from '../../../shared/language/translate.ts';
import type { Person } from '../../../shared/household/people.ts';
import { nameInSentence } from './playing.ts';
import type { Question } from '../question.ts';

export function afterABackup(consequence: string): TemplateResult {
  return html`<p>${consequence}</p>
    <p>${t('erase-after-backup')}</p>`;
}

export function erasePlayQuestion(person: Person): Question {
  const name = nameInSentence(person);
  return {
    heading: t('erase-person-heading', { name }),
    body: afterABackup(t('erase-person-body', { name })),
    answers: { yes: t('erase-person-yes'), no: t('erase-person-no') },
    isDrastic: true,
  };
}

export function eraseFriendsQuestion(): Question {
  return {
    heading: t('erase-friends-heading'),
    body: afterABackup(t('erase-friends-body')),
    answers: { yes: t('erase-friends-yes'), no: t('erase-friends-no') },
    isDrastic: true,
  };
}
