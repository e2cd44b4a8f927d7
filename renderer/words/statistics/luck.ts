// The Luck and skill tab.
import type { Day } from '../../../shared/calendar.ts';
import { Figure } from '../../../shared/language/customs.ts';
import { t } from '../../../shared/language/translate.ts';
import type { Choice } from '../../../shared/rules/record.ts';
import type { CostliestHabit, Ledger } from '../../../shared/statistics/figures.ts';
import type { Accuracy } from '../../../shared/strategy/analysis.ts';
import { dayName, number, percent, signed } from '../formatting/format.ts';
import { choiceTitle } from '../names.ts';
import type { Headline } from './overview.ts';
import { NO_FIGURE } from './screen.ts';

type Entry = `${'solo' | 'match'}-${'cost' | 'luck'}` | 'opponent';

function card(entry: Entry, figure: string, rounds: number): Headline {
  return { name: t(`luck-${entry}`), figure, notes: [t(`luck-${entry}-note`, { rounds })] };
}

export const LEDGERS = {
  accuracy: ({ graded, best }: Accuracy): Headline => ({
    name: t('luck-accuracy'),
    figure: graded > 0 ? percent(best / graded, 1) : NO_FIGURE,
    notes: [t('luck-accuracy-note', { best, graded })],
  }),
  solo: ({ rounds, cost, luck }: Ledger): Headline[] => [
    card('solo-cost', number(cost / rounds, 2), rounds),
    card('solo-luck', signed(luck, 1), rounds),
  ],
  matches: ({ rounds, cost, luck }: Ledger): Headline[] => [
    card('match-cost', number((100 * cost) / rounds, 1), rounds),
    card('match-luck', signed(luck, 2), rounds),
  ],
  opponent: ({ rounds, luck }: Ledger): Headline => card('opponent', signed(luck, 2), rounds),
};

export function habitCost({ unit, times, cost }: CostliestHabit): string {
  return t(`luck-habit-cost-${unit}`, {
    choices: times,
    cost: new Figure(cost, unit === 'points' ? 1 : 2),
  });
}

export function habitExample(played: Day, made: Choice, best: Choice): string {
  const day = dayName(played);
  return made.kind === 'dice'
    ? t('luck-habit-example-dice', { day, dice: made.count })
    : t('luck-habit-example-tiles', { day, made: choiceTitle(made), best: choiceTitle(best) });
}
