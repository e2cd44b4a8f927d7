// Taking back a roll of real dice, and the question before one that could not be.
import { t } from '../../../shared/language/translate.ts';
import type { Dice } from '../../../shared/rules/dice.ts';
import type { Turn } from '../../../shared/rules/hand.ts';
import { NO_TILES } from '../../../shared/rules/tiles.ts';
import { listed } from '../box.ts';
import { allOf } from '../formatting/format.ts';
import type { Question } from '../question.ts';

export function takenBackText({ dice, shut }: Turn): string {
  const faces = allOf(dice);
  return shut === NO_TILES
    ? t('real-dice-taken-back', { faces })
    : t('real-dice-taken-back-tiles', { faces, ...listed(shut) });
}

export function lastRollQuestion(dice: Dice, ending: 'stuck' | 'shut'): Question {
  return {
    heading: t('real-dice-last-heading', { faces: allOf(dice), count: dice.length }),
    body: t(`real-dice-last-${ending}`),
    answers: { yes: t('real-dice-last-yes'), no: t('real-dice-last-no') },
    isDrastic: true,
  };
}
