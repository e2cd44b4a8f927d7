// What the Review says of how a game ended.
import { isUsualMood, opponentIn, type Mood } from '../../shared/opponents/index.ts';
import { total } from '../../shared/rules/dice.ts';
import type { Seat } from '../../shared/rules/record.ts';
import { CLASSIC, sameRules, type Rules } from '../../shared/rules/rules.ts';
import { NO_TILES } from '../../shared/rules/tiles.ts';
import type { FallenRecord, Rivalry } from '../../shared/statistics/figures.ts';
import type { Swing } from '../../shared/strategy/highlights.ts';
import { number, plural } from './format.ts';
import { about, choiceName } from './names.ts';

function turningPoint(seat: Seat, swing: Swing): string {
  const { round } = swing.hand;
  if (swing.kind === 'choice') {
    const [made, best] = [choiceName(swing.made), choiceName(swing.best)];
    return about(
      seat,
      `It turned in round ${round}, when you chose ${made} and ${best} was best.`,
      (name) => `It turned in round ${round}, when ${name} chose ${made} and ${best} was best.`,
    );
  }
  const roll = total(swing.turn.dice);
  if (swing.gain > 0)
    return about(
      seat,
      `It turned in round ${round}, on your lucky ${roll}.`,
      (name) => `It turned in round ${round}, on ${name}’s lucky ${roll}.`,
    );
  return swing.turn.shut === NO_TILES
    ? about(
        seat,
        `It turned in round ${round}, when your roll of ${roll} fitted nothing.`,
        (name) => `It turned in round ${round}, when ${name}’s roll of ${roll} fitted nothing.`,
      )
    : about(
        seat,
        `It turned in round ${round}, on your awkward ${roll}.`,
        (name) => `It turned in round ${round}, on ${name}’s awkward ${roll}.`,
      );
}

/** Each mood has a record of its own under each set of rules. */
function rivalry(
  { rules, mood }: { readonly rules: Rules; readonly mood: Mood },
  record: Pick<Rivalry, 'won' | 'lost'>,
): string {
  const [won, lost, { them }] = [number(record.won), number(record.lost), opponentIn(mood).words];
  if (sameRules(rules, CLASSIC))
    return isUsualMood(mood)
      ? `Your matches stand at ${won} to you, and ${lost} to ${them}.`
      : `In this mood, your matches stand at ${won} to you, and ${lost} to ${them}.`;
  return isUsualMood(mood)
    ? `Under these rules, your matches stand at ${won} to you, and ${lost} to ${them}.`
    : `In this mood and under these rules, your matches stand at ${won} to you, and ${lost} to ${them}.`;
}

export const SUMMARY = {
  heading: 'How it ended',
  turningPoint,
  rivalry,
  record: ({ kind, value, previous }: FallenRecord): string =>
    kind === 'solo-total'
      ? `This is your personal best. The next best is ${previous}.`
      : `It made ${value} matches won in a row, which is your personal best.`,
  best: (best: number): string => `Your best is ${best}.`,
  helped: (choices: number): string =>
    plural(choices, 'You had help on # choice.', 'You had help on # choices.'),
  helpedFromBest: (choices: number): string =>
    plural(
      choices,
      'With help on # choice, it sets no personal best.',
      'With help on # choices, it sets no personal best.',
    ),
  helpWithoutChoice: 'Help showed only with nothing to choose, so it counts as unaided.',
};
