// Adding, renaming, joining and removing people.
import { html } from 'lit';
import { t } from '../../../shared/language/translate.ts';
import { MOST_PEOPLE, type Person } from '../../../shared/household/people.ts';
import type { NameRefusal } from '../../../shared/rules/names.ts';
import { afterABackup } from './erasing.ts';
import { named, nameInSentence } from './playing.ts';
import type { News, Question } from '../question.ts';
import { nameRefusalText } from '../refusals.ts';

export type NameProblem = NameRefusal | 'taken' | 'unchanged' | 'full';

export function nameProblemText(problem: NameProblem): string {
  if (problem === 'long-name' || problem === 'broken-name') return nameRefusalText(problem);
  return t(`people-name-${problem}`, { most: MOST_PEOPLE });
}

export function removeQuestion(person: Person): Question {
  return {
    heading: t('people-remove-question', named(person)),
    body: afterABackup(t('people-remove-question-body')),
    answers: { yes: t('people-remove-yes', named(person)), no: t('people-remove-no') },
    isDrastic: true,
  };
}

export function removedNews(person: Person): News {
  return { heading: t('people-removed', named(person)), body: t('people-removed-body') };
}

export function joinWithWhom(person: Person): News {
  return { heading: t('people-join-whom', named(person)), body: t('people-join-whom-body') };
}

export function joinPeopleQuestion(from: Person, other: Person): Question {
  const into = nameInSentence(other);
  return {
    heading: t('people-join-question', { ...named(from), into }),
    body: t('people-join-question-body', { into }),
    answers: { yes: t('people-join-yes'), no: t('people-join-no') },
  };
}

export function joinedNews(into: Person): News {
  return { heading: t('people-now-one'), body: t('people-now-one-body', named(into)) };
}

export function partedNews(): News {
  return { heading: t('people-parted'), body: t('people-parted-body') };
}

export function namesakeQuestion(known: Person, renamed: Person): Question {
  return {
    heading: t('people-namesake-question', named(known)),
    body: html`<p>${t('people-namesake-cause', named(known))}</p>
      <p>${t('people-namesake-choice', { renamed: nameInSentence(renamed) })}</p>`,
    answers: { yes: t('people-namesake-yes'), no: t('people-namesake-no') },
  };
}

export function whoseGame(): News {
  return { heading: t('people-give-question'), body: t('people-give-question-body') };
}
