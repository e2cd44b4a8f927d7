// What a finished game amounts to, beyond its score.
import { isUsualMood, opponentIn, type Mood } from '../../../shared/opponents/index.ts';
import { total } from '../../../shared/rules/dice.ts';
import type { Seat } from '../../../shared/rules/record.ts';
import { CLASSIC, sameRules, type Rules } from '../../../shared/rules/rules.ts';
import { NO_TILES } from '../../../shared/rules/tiles.ts';
import type { FallenRecord, Rivalry } from '../../../shared/statistics/figures.ts';
import type { Accuracy } from '../../../shared/strategy/analysis.ts';
import type { Swing } from '../../../shared/strategy/highlights.ts';
import { number, percent, plural } from '../format.ts';
import { about, choiceName } from '../names.ts';

export interface Note {
  readonly name: string;
  readonly text: string;
}

function swingText(seat: Seat, swing: Swing): string {
  const { round } = swing.hand;
  if (swing.kind === 'choice') {
    const [made, best] = [choiceName(swing.made), choiceName(swing.best)];
    return about(
      seat,
      `Round ${round}: you chose ${made}, and ${best} was best.`,
      (name) => `Round ${round}: ${name} chose ${made}, and ${best} was best.`,
    );
  }
  const roll = total(swing.turn.dice);
  if (swing.gain > 0)
    return about(
      seat,
      `Round ${round}: your lucky ${roll}.`,
      (name) => `Round ${round}: ${name}’s lucky ${roll}.`,
    );
  return swing.turn.shut === NO_TILES
    ? about(
        seat,
        `Round ${round}: your roll of ${roll} fitted nothing.`,
        (name) => `Round ${round}: ${name}’s roll of ${roll} fitted nothing.`,
      )
    : about(
        seat,
        `Round ${round}: your awkward ${roll}.`,
        (name) => `Round ${round}: ${name}’s awkward ${roll}.`,
      );
}

interface Matchup {
  readonly rules: Rules;
  readonly mood: Mood;
}

/** Each mood has a record of its own under each set of rules. */
function rivalryOpening({ rules, mood }: Matchup): string {
  if (sameRules(rules, CLASSIC))
    return isUsualMood(mood) ? 'That makes it' : 'In this mood, that makes it';
  return isUsualMood(mood)
    ? 'Under these rules, that makes it'
    : 'In this mood and under these rules, that makes it';
}

export const RESULTS = {
  name: 'Result',
  copyChallenge: 'Copy challenge',
  copyResult: 'Copy result',
  record: ({ kind, value, previous }: FallenRecord): string =>
    kind === 'solo-total'
      ? `A new personal best! The old one was ${previous}.`
      : `A new personal best: ${value} matches won in a row!`,
  rivalry(matchup: Matchup, { won, lost }: Pick<Rivalry, 'won' | 'lost'>, hasWon: boolean): string {
    const opening = rivalryOpening(matchup);
    const { them } = opponentIn(matchup.mood).words;
    return hasWon
      ? `${opening} ${number(won)} to you, and ${number(lost)} to ${them}.`
      : `${opening} ${number(lost)} to ${them}, and ${number(won)} to you.`;
  },
  best: (best: number): string => `Your best is ${best}.`,
  accuracy: ({ best, graded }: Accuracy): Note => ({
    name: 'Accuracy',
    text:
      graded === 0
        ? 'No unaided choice to grade.'
        : `${percent(best / graded)}: the best move in ${best} of ${graded}.`,
  }),
  reason: (text: string): Note => ({ name: 'How it was won', text }),
  turningPoint: (seat: Seat, swing: Swing): Note => ({
    name: 'Turning point',
    text: swingText(seat, swing),
  }),
  par: (par: number): string => `Marge would have scored ${par} with these dice.`,
  challenge(total: number, target: number): string {
    if (total === target) return `You tied the challenge of ${target}.`;
    return total < target
      ? `You beat the challenge of ${target}.`
      : `The challenge of ${target} stands.`;
  },
  dailyPar: (par: number): string => `Par, Marge’s score on these dice, is ${par}.`,
  streak: (days: number): string => plural(days, 'Streak: # day.', 'Streak: # days.'),
  late: 'Played late, it counts for the calendar but not the streak.',
  calendar: 'Calendar',
  league: 'League table',
  helped: (choices: number): string =>
    plural(choices, 'With help on # choice.', 'With help on # choices.'),
  helpedFromBest: (choices: number): string =>
    plural(
      choices,
      'With help on # choice, it sets no personal best.',
      'With help on # choices, it sets no personal best.',
    ),
  helpWithoutChoice: 'Help showed only with nothing to choose, so it counts as unaided.',
};
