// The Luck and skill tab.
import type { Day } from '../../../shared/calendar.ts';
import type { Unit } from '../../../shared/rules/goal.ts';
import type { Choice } from '../../../shared/rules/record.ts';
import type { CostliestHabit, Ledger } from '../../../shared/statistics/figures.ts';
import type { Accuracy } from '../../../shared/strategy/analysis.ts';
import { amountText } from '../coach.ts';
import { dayName, number, percent, plural, signed } from '../format.ts';
import { choiceName } from '../names.ts';
import type { Headline } from './overview.ts';
import { NO_FIGURE } from './screen.ts';

export const LUCK = {
  verdicts: {
    points: {
      kind: 'In Solo, the dice have been kind to you.',
      even: 'In Solo, your luck has been about even.',
      unkind: 'In Solo, the dice have been unkind to you.',
    },
    share: {
      kind: 'In matches, the dice have favoured you.',
      even: 'In matches, luck has been about even.',
      unkind: 'In matches, the dice have favoured Marge.',
    },
  },
  terms: 'Luck is what the dice did. Cost is what your choices gave away.',
  noCost: 'No choice in these rounds cost you anything.',
};

export const LEDGERS = {
  accuracy: ({ graded, best }: Accuracy): Headline => ({
    name: 'Accuracy',
    figure: graded > 0 ? percent(best / graded, 1) : NO_FIGURE,
    notes: [`the best choice in ${number(best)} of ${number(graded)} that mattered`],
  }),
  solo: ({ rounds, cost, luck }: Ledger): Headline[] => [
    {
      name: 'Cost in Solo',
      figure: number(cost / rounds, 2),
      notes: [plural(rounds, 'points a round, over # round', 'points a round, over # rounds')],
    },
    {
      name: 'Luck in Solo',
      figure: signed(luck, 1),
      notes: [
        plural(
          rounds,
          'points in all, over # round; plus is lucky',
          'points in all, over # rounds; plus is lucky',
        ),
      ],
    },
  ],
  matches: ({ rounds, cost, luck }: Ledger): Headline[] => [
    {
      name: 'Cost in matches',
      figure: number((100 * cost) / rounds, 1),
      notes: [
        plural(rounds, 'rounds lost in 100, over # round', 'rounds lost in 100, over # rounds'),
      ],
    },
    {
      name: 'Luck in matches',
      figure: signed(luck, 2),
      notes: [
        plural(
          rounds,
          'rounds in all, over # round of yours',
          'rounds in all, over # rounds of yours',
        ),
      ],
    },
  ],
  opponent: ({ rounds, luck }: Ledger): Headline => ({
    name: 'Marge’s luck',
    figure: signed(luck, 2),
    notes: [
      plural(rounds, 'rounds in all, over # round of hers', 'rounds in all, over # rounds of hers'),
    ],
  }),
};

export const HABIT = {
  headings: {
    points: 'Your most expensive habit in Solo',
    share: 'Your most expensive habit against Marge',
  },
  cost: ({ unit, times, cost }: CostliestHabit): string =>
    unit === 'points'
      ? plural(
          times,
          `It has cost you ${number(cost, 1)} points over # choice.`,
          `It has cost you ${number(cost, 1)} points over # choices.`,
        )
      : plural(
          times,
          `It has cost you ${number(cost, 2)} rounds over # choice.`,
          `It has cost you ${number(cost, 2)} rounds over # choices.`,
        ),
  example: (day: Day, made: Choice, best: Choice): string =>
    `On ${dayName(day)} you chose ${choiceName(made)} here, when the best was ${choiceName(best)}.`,
  exampleCost: (cost: number, unit: Unit): string => `That cost ${amountText(cost, unit)}.`,
  review: 'Review that game',
  practise: 'Practise',
  rounds: 'Rounds with this habit',
};
