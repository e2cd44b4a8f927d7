// A result's buttons, and its news.
import type { ParRecord } from '../../../shared/daily.ts';
import { duelOutcome, type Scorecard } from '../../../shared/duel.ts';
import type { FallenRecord } from '../../../shared/statistics/figures.ts';
import { number, plural } from '../format.ts';
import { friendName } from '../names.ts';

export const RESULTS = {
  name: 'Result',
  shared: 'The win is shared',
  copyResult: 'Copy result',
  league: 'League table',
  record: ({ kind, value, previous }: FallenRecord): string =>
    kind === 'solo-total'
      ? `A new personal best! The old one was ${previous}.`
      : `A new personal best: ${value} matches won in a row!`,
  challenge(total: number, { total: target, name }: Scorecard): string {
    if (name) {
      return {
        won: `You beat ${friendName(name)}’s ${target}.`,
        tied: `You tied with ${friendName(name)} on ${target}.`,
        lost: `${friendName(name)} beat you, with ${target}.`,
      }[duelOutcome(total, target)];
    }
    if (total === target) return `You tied the challenge of ${target}.`;
    return total < target
      ? `You beat the challenge of ${target}.`
      : `The challenge of ${target} stands.`;
  },
  parRecord: ({ atPar, days }: ParRecord): string =>
    `Days at par or better: ${number(atPar)} of ${number(days)}.`,
  streak: (days: number): string => plural(days, 'Streak: # day.', 'Streak: # days.'),
  late: 'Played late, so not for the streak.',
};
