// The tips in How to play. Their figures are in points or in shares of rounds, as the goal is.
import { Figure } from '../../../shared/language/customs.ts';
import { t, type ArgumentsOf } from '../../../shared/language/translate.ts';
import { unitOf, type Goal } from '../../../shared/rules/goal.ts';
import type { OneDieFacts, TipFacts, Trap } from '../../../shared/strategy/tips.ts';
import { goalText } from './coach.ts';
import { percent, sentences } from '../formatting/format.ts';
import { choiceName } from '../names.ts';

function comparison({ position, best, tempting }: Trap): ArgumentsOf<'tips-digits'> {
  return {
    unit: unitOf(position.goal),
    best: choiceName(best.choice),
    tempting: choiceName(tempting.choice),
    cost: new Figure(tempting.cost, 1),
    bestShare: percent(best.value),
    temptingShare: percent(tempting.value),
  };
}

function compulsory({ allowed, better }: OneDieFacts): string {
  return t(better === allowed ? 'tips-compulsory-is-best' : 'tips-compulsory', { allowed, better });
}

export const TIPS = {
  bigFirst: (share: number, trap: Trap): string =>
    t('tips-big-first', { ...comparison(trap), share: percent(share) }),
  smallTiles(goal: Goal, { roll, small, kept, spent }: TipFacts['smallTiles']): string {
    const unit = unitOf(goal);
    const figure = (value: number): Figure | string =>
      unit === 'points' ? new Figure(value, 1) : percent(value);
    return t(`tips-small-tiles-${unit}`, {
      roll,
      small: choiceName({ kind: 'tiles', tiles: small }),
      kept: figure(kept),
      spent: figure(spent),
    });
  },
  oneDie: (goal: Goal, { allowed, better, mostOpen }: OneDieFacts): string =>
    t('tips-one-die', { unit: unitOf(goal), allowed, better, mostOpen }),
  compulsory,
  keepTwoDice: (facts: OneDieFacts, trap: Trap): string =>
    sentences(compulsory(facts), t('tips-keep-two-dice', comparison(trap))),
  match: (trap: Trap): string =>
    sentences(
      t('tips-match'),
      goalText(trap.position.goal),
      t('tips-match-example', comparison(trap)),
    ),
  digits: (trap: Trap): string => t('tips-digits', comparison(trap)),
};
