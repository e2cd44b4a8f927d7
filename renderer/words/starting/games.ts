// What is asked and told when a game is started or opened.
import type { Refusal } from '../../../shared/bridge.ts';
import type { DailyGame } from '../../../shared/duels/daily.ts';
import { t } from '../../../shared/language/translate.ts';
import { hasOwner, modeOf, type GameHeader } from '../../../shared/rules/record.ts';
import { spoken } from '../box.ts';
import { sentences } from '../formatting/format.ts';
import { gameName } from '../names.ts';
import type { News, Question } from '../question.ts';
import { refusalText } from '../refusals.ts';

function whatIsLost(header: GameHeader): News {
  if (header.tie) return { heading: t('abandon-tie-heading'), body: t('abandon-tie-body') };
  if (modeOf(header) === 'match')
    return { heading: t('abandon-match-heading'), body: t('abandon-match-body') };
  return {
    heading: t('abandon-game-heading'),
    body: sentences(!hasOwner(header) && spoken(gameName(header)), t('abandon-game-body')),
  };
}

export function abandonQuestion(header: GameHeader): Question {
  return {
    ...whatIsLost(header),
    answers: { yes: t('abandon-yes'), no: t('abandon-no') },
    isDrastic: true,
  };
}

/** Why a day's box can be neither played nor looked at. */
export function spentDaily({ dice, isStruck }: DailyGame, isToday: boolean): News {
  const day = isToday ? 'today' : 'past';
  const cause = dice === 'given' ? 'given' : 'abandoned';
  return {
    heading: t(`daily-spent-${day}`),
    body: t(isStruck ? 'daily-spent-struck' : `daily-spent-${day}-${cause}`),
  };
}

export function unopenedGame(refusal: Refusal): News {
  return { heading: t('game-unopened'), body: refusalText(refusal) };
}
