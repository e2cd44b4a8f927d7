// Striking out games, and renaming friends.
import type { Refusal } from '../../../shared/bridge.ts';
import { t } from '../../../shared/language/translate.ts';
import type { Rename } from '../../../shared/household/renames.ts';
import { friendName } from '../names.ts';
import type { News, Question } from '../question.ts';
import { refusalText } from '../refusals.ts';

export function renameText({ from, to }: Rename): string {
  return t('renaming-made', { from: friendName(from), to: friendName(to) });
}

export function joinQuestion(from: string, to: string): Question {
  const names = { from: friendName(from), to: friendName(to) };
  return {
    heading: t('renaming-join-heading', names),
    body: t('renaming-join-body', names),
    answers: { yes: t('renaming-join-yes'), no: t('renaming-cancel') },
  };
}

export function uncorrected(refusal: Refusal): News {
  return { heading: t('corrections-failed'), body: refusalText(refusal) };
}
