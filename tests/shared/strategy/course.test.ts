import { expect, test } from 'vitest';
import { sumOf } from '../../../shared/lists.ts';
import { ROLL_CHANCES } from '../../../shared/rules/dice.ts';
import { LEAD, reply, SCORE, scoreToBeat } from '../../../shared/rules/goal.ts';
import type { Choice } from '../../../shared/rules/record.ts';
import { CLASSIC, diceChoices } from '../../../shared/rules/rules.ts';
import { fits, listTiles, sum, without } from '../../../shared/rules/tiles.ts';
import { IDEAS, TRIES, type Idea } from '../../../shared/strategy/course.ts';
import { endings, expectation, type Policy } from '../../../shared/strategy/endings.ts';
import {
  bestChoice,
  choicesAt,
  rankOptions,
  type Position,
} from '../../../shared/strategy/options.ts';
import { byRuleOfThumb } from '../../../shared/strategy/rules-of-thumb.ts';
import { solverFor } from '../../../shared/strategy/solver.ts';

const shutBy = (choice: Choice) => (choice.kind === 'tiles' ? listTiles(choice.tiles) : []);
const leftBy = ({ open }: Position, choice: Choice) =>
  choice.kind === 'tiles' ? without(open, choice.tiles) : open;

function chanceToGetUnder(position: Position, choice: Choice): number {
  const [left, target] = [leftBy(position, choice), scoreToBeat(position.goal) ?? 0];
  const counts = choice.kind === 'dice' ? [choice.count] : diceChoices(CLASSIC, left);
  const withDice = (count) =>
    sumOf(ROLL_CHANCES[count as 1 | 2], ({ total, chance }) =>
      fits(left, total) && sum(left) - total < target ? chance : 0,
    );
  return Math.max(...counts.map(withDice));
}

/** How well a choice keeps to each idea as it is worded, with those that overrule others first. */
const AS_WORDED: Record<Idea, (position: Position, choice: Choice) => number> = {
  target: chanceToGetUnder,
  dice: ({ open }, choice) => Number(choice['count'] === (sum(open) <= 6 ? 1 : 2)),
  'common-rolls': (position, choice) =>
    [6, 7, 8].filter((roll) => fits(leftBy(position, choice), roll)).length,
  'few-tiles': (_, choice) => -shutBy(choice).length,
  'big-tile': (_, choice) => Math.max(0, ...shutBy(choice)),
};

function allowedBy(ideas: readonly Idea[], position: Position): Choice[] {
  let choices = choicesAt(position);
  for (const [idea, merit] of Object.entries(AS_WORDED)) {
    if (!ideas.includes(idea as Idea)) continue;
    const most = Math.max(...choices.map((choice) => merit(position, choice)));
    choices = choices.filter((choice) => merit(position, choice) > most - 1e-9);
  }
  return choices;
}

/** Where the course leaves more than one choice, its pupil is taken to make the worst. */
const pupil: Policy = (position) => {
  const allowed = allowedBy(IDEAS, position).map((choice) => JSON.stringify(choice));
  return rankOptions(position).findLast(({ choice }) => allowed.includes(JSON.stringify(choice)))
    .choice;
};

/** Points a round, and the share of rounds against perfect play when leading and replying by turns. */
function measure(policy: Policy) {
  const solver = solverFor(CLASSIC);
  const earned = (goal) =>
    expectation(endings(CLASSIC, goal, policy), (open) => solver.finalValue(goal, sum(open)));
  const replies = solver.scores.map((score) => earned(reply(score)));
  const replying = expectation(endings(CLASSIC, LEAD, bestChoice), (open) => replies[sum(open)]);
  return [earned(SCORE).toFixed(2), (50 * (earned(LEAD) + replying)).toFixed(1)];
}

// docs/reference/coach.md gives these, and the course's ending claims a tenth of a point.
test.each<[string, Policy, string[]]>([
  ['perfect play', bestChoice, ['11.01', '50.0']],
  ['the course alone', pupil, ['11.10', '49.7']],
  [
    'fewest tiles, then highest, on two dice',
    (at) => allowedBy(['few-tiles', 'big-tile'], at)[0],
    ['11.32', '48.6'],
  ],
  ['the rule of thumb', byRuleOfThumb, ['12.27', '44.5']],
])('%s is measured exactly', (_, policy, figures) => {
  expect(measure(policy)).toEqual(figures);
});

test('the course comes within a tenth of a point of perfect play', () => {
  const average = expectation(endings(CLASSIC, SCORE, pupil), sum);
  expect(average - solverFor(CLASSIC).openingValue(SCORE)).toBeLessThan(0.1);
});

test.each(IDEAS)('the tries of %s are solved by the ideas so far, and need this one', (idea) => {
  const place = IDEAS.indexOf(idea);
  for (const position of TRIES[idea]) {
    const best = [bestChoice(position)];
    expect(rankOptions(position).filter(({ cost }) => cost === 0)).toHaveLength(1);
    expect(allowedBy(IDEAS.slice(0, place + 1), position)).toEqual(best);
    expect(allowedBy(IDEAS, position)).toEqual(best);
    expect(allowedBy(IDEAS.slice(0, place), position)).not.toEqual(best);
  }
});
