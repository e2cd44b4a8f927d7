// The tips in How to play. Their figures are in points or in shares of rounds, as the goal is.
import { unitOf, type Goal } from '../../shared/rules/goal.ts';
import type { OneDieFacts, TipFacts, Trap } from '../../shared/strategy/tips.ts';
import { goalText } from './coach.ts';
import { number, percent } from './format.ts';
import { choiceName } from './names.ts';

function comparison({ position, best, tempting }: Trap): string {
  const [wise, unwise] = [choiceName(best.choice), choiceName(tempting.choice)];
  return unitOf(position.goal) === 'points'
    ? `${wise} beats ${unwise} by ${number(tempting.cost, 1)} points`
    : `${wise} takes ${percent(best.value)} of rounds, and ${unwise} only ${percent(tempting.value)}`;
}

function compulsory({ allowed, better }: OneDieFacts): string {
  return better === allowed
    ? `One die is compulsory on ${allowed} boards, and on every one it is what perfect play would choose.`
    : `One die is compulsory on ${allowed} boards, and would be the better choice on only ${better}.`;
}

export const TIPS = {
  heading: 'Tips, worked out exactly',
  aboutShares:
    'Digits are played for the round, so these figures are your share of rounds when you lead against one perfect player. A tie counts as half.',
  titles: {
    bigFirst: 'Big tiles first, usually',
    smallTiles: 'Small tiles keep options open',
    oneDie: 'One die only on a nearly empty box',
    keepTwoDice: 'A big tile keeps you two dice',
    noHarm: 'The single die does no harm',
    neverTwo: 'One die makes a hard box',
    match: 'In a match, beat one number',
    digits: 'In digits, every tile counts',
  },
  bigFirst: (share: number, trap: Trap): string =>
    `The highest tile is right in ${percent(share)} of the positions where it matters. But here ${comparison(trap)}.`,
  smallTiles: (goal: Goal, { roll, small, kept, spent }: TipFacts['smallTiles']): string =>
    unitOf(goal) === 'points'
      ? `Spend a first roll of ${roll} on the ${roll}, and you average ${number(kept, 1)}. Spend it on ${choiceName({ kind: 'tiles', tiles: small })}, and you average ${number(spent, 1)}.`
      : `Spend a first roll of ${roll} on the ${roll}, and you take ${percent(kept)} of rounds. Spend it on ${choiceName({ kind: 'tiles', tiles: small })}, and you take ${percent(spent)}.`,
  oneDie: (goal: Goal, { allowed, better, mostOpen }: OneDieFacts): string =>
    `One die is allowed on ${allowed} boards. It gives the ${unitOf(goal) === 'points' ? 'lower average' : 'better chance'} on ${better} of them, and never when the open tiles add up to more than ${mostOpen}.`,
  compulsory,
  keepTwoDice: (facts: OneDieFacts, trap: Trap): string =>
    `${compulsory(facts)} So be slow to shut your last tile above 6: here ${comparison(trap)}.`,
  match: ({ position, best, tempting }: Trap): string =>
    [
      'Solo rewards a low average; a match does not.',
      goalText(position.goal),
      `Here ${choiceName(tempting.choice)} averages lowest and takes ${percent(tempting.value)} of such rounds, but ${choiceName(best.choice)} takes ${percent(best.value)}, counting a tie as half.`,
    ].join(' '),
  digits: (trap: Trap): string =>
    `Fewer open tiles always score lower, whatever they are. Here ${comparison(trap)}, though it would be right for the sum.`,
};
