// What is said of a pasted code or challenge, before its game starts.
import type { Day } from '../../../shared/calendar.ts';
import type { Scorecard } from '../../../shared/duels/duel.ts';
import { t } from '../../../shared/language/translate.ts';
import type { Challenge } from '../../../shared/rules/challenge.ts';
import type { Rules } from '../../../shared/rules/rules.ts';
import { slateScore } from '../formatting/slate-score.ts';
import { dayName } from '../formatting/format.ts';
import { friendName, rulesName } from '../names.ts';
import type { Question } from '../question.ts';

export function challengeNote({ total, name }: Scorecard, rules: Rules): string {
  const terms = { total: slateScore(total), rules: rulesName(rules) };
  return name
    ? t('challenge-note-from', { ...terms, name: friendName(name) })
    : t('challenge-note', terms);
}

export function withoutTheTotal({ total, rules }: Challenge): Question {
  return {
    heading: t('challenge-without-heading'),
    body: t('challenge-without-body', { total: slateScore(total), rules: rulesName(rules) }),
    answers: { yes: t('challenge-without-yes'), no: t('control-cancel') },
  };
}

export function dropTheChallenge(): Question {
  return {
    heading: t('challenge-drop-heading'),
    body: t('challenge-drop-body'),
    answers: { yes: t('challenge-drop-yes'), no: t('challenge-drop-no') },
    isDrastic: true,
  };
}

export function spendTheDay(day: Day, today: Day): Question {
  const other = day > today ? 'coming' : 'past';
  return {
    heading: t('daily-spend-heading'),
    body: t(`daily-spend-${day === today ? 'today' : other}`, { day: dayName(day) }),
    answers: { yes: t('daily-spend-yes'), no: t('control-cancel') },
    isDrastic: true,
  };
}
