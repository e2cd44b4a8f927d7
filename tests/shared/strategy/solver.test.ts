import { describe, expect, test } from 'vitest';
import { range } from '../../../shared/lists.ts';
import { CLASSIC, EVERY_RULE_SET, sameRules } from '../../../shared/rules/rules.ts';
import { everyBoard, listTiles, NO_TILES, tiles } from '../../../shared/rules/tiles.ts';
import { contest, LEAD, reply, SCORE, SHUT } from '../../../shared/rules/goal.ts';
import { bestChoice, optionFor, rankOptions } from '../../../shared/strategy/options.ts';
import { solverFor } from '../../../shared/strategy/solver.ts';
import { plainSolver, rememberingBoards } from './plain-solver.ts';

const classic = solverFor(CLASSIC);

describe('a full box, against values worked out in exact fractions', () => {
  test.each([
    [9, 'tiles', '11.009208593', '0.097613716'],
    [9, 'total', '11.021120546', '0.097613716'],
    [9, 'never', '11.157508444', '0.071431622'],
    [10, 'tiles', '16.572899108', '0.053824961'],
    [12, 'tiles', '35.075479880', '0.004749909'],
  ])('of %i tiles under %s scores %s and shuts %s of the time', (tiles, oneDie, score, shut) => {
    const solver = solverFor({ tiles, oneDie, scoring: 'sum' });
    expect(solver.openingValue(SCORE).toFixed(9)).toBe(score);
    expect(solver.openingValue(SHUT).toFixed(9)).toBe(shut);
  });

  test('shuts as often as the published fractions say', () => {
    const twoDiceOnly = solverFor({ tiles: 9, oneDie: 'never', scoring: 'sum' });
    expect(classic.openingValue(SHUT)).toBeCloseTo(956177159 / 9795520512, 14);
    expect(twoDiceOnly.openingValue(SHUT)).toBeCloseTo(466473281 / 6530347008, 14);
  });

  test('gives the leader a little under half of the round', () => {
    expect(classic.openingValue(LEAD).toFixed(9)).toBe('0.496755672');
  });

  test.each([
    [0, '0.048807'],
    [1, '0.113912'],
    [5, '0.253205'],
    [8, '0.388271'],
    [10, '0.495627'],
    [15, '0.717814'],
    [20, '0.870293'],
    [30, '0.983581'],
  ])('gives the reply to %i a share of %s', (target, share) => {
    expect(classic.openingValue(reply(target)).toFixed(6)).toBe(share);
  });
});

test.each([
  ['tiles', '3.698454587', '0.220817735', '0.491881497'],
  ['tiles-forced', '8.851337449', '0.074588477', '0.499654948'],
  ['never', '4.302035836', '0.133936566', '0.496606922'],
])('the little box under %s agrees with exact fractions', (oneDie, ...expected) => {
  const solver = solverFor({ tiles: 6, oneDie, scoring: 'sum' });
  expect([SCORE, SHUT, LEAD].map((goal) => solver.openingValue(goal).toFixed(9))).toEqual(expected);
});

describe('the pub rules, against values worked out in exact fractions', () => {
  const DIGITS = { ...CLASSIC, scoring: 'digits' } as const;

  test.each([
    ['tiles-forced', 'sum', false, '11.663174265', '0.074222753', '0.496315552'],
    ['total-forced', 'sum', false, '11.021120546', '0.097613716', '0.498049942'],
    ['tiles', 'sum', true, '11.009208593', '0.097613716', '0.501489776'],
    ['total', 'sum', true, '11.021120546', '0.097613716', '0.502810354'],
    ['tiles', 'digits', false, '14761.332236646', '0.097613716', '0.477167932'],
  ])('one die by %s, scoring %s, outright %s', (oneDie, scoring, outright, ...expected) => {
    const solver = solverFor({ tiles: 9, oneDie, scoring });
    const goals = [SCORE, SHUT, contest({ target: undefined, later: 1, outright })];
    expect(goals.map((goal) => solver.openingValue(goal).toFixed(9))).toEqual(expected);
  });

  test.each([
    [9, '0.334835821'],
    [18, '0.398595489'],
    [125, '0.668562090'],
    [1259, '0.889741297'],
    [4789, '0.962677977'],
  ])('in digits, the reply to %i has a share of %s', (target, share) => {
    expect(solverFor(DIGITS).openingValue(reply(target)).toFixed(9)).toBe(share);
  });

  test('digits change the leader’s best move', () => {
    const position = { goal: LEAD, open: tiles(1, 2, 3, 4, 5, 7, 8, 9), roll: 11 };
    const options = rankOptions({ ...position, rules: DIGITS });
    const bySum = optionFor(options, bestChoice({ ...position, rules: CLASSIC }));
    expect(
      [options[0], bySum].map(({ choice, value }) => [choice['tiles'], value.toFixed(6)]),
    ).toEqual([
      [tiles(3, 8), '0.472527'],
      [tiles(2, 9), '0.459617'],
    ]);
  });

  test.each([
    [undefined, 2, '0.329730883'],
    [undefined, 3, '0.246257736'],
    [undefined, 7, '0.121363326'],
    [10, 1, '0.369806048'],
    [10, 3, '0.229869253'],
  ])('with %s to beat and %i to come, a full box is worth %s', (target, later, value) => {
    expect(classic.openingValue(contest({ target, later, outright: false })).toFixed(9)).toBe(
      value,
    );
  });
});

test('a shut box scores a plain 0, and only ties with another', () => {
  const goals = [SCORE, SHUT, reply(0), reply(1)];
  expect(goals.map((goal) => classic.value(goal, NO_TILES))).toEqual([0, 1, 0.5, 1]);
});

describe('agrees with the plain solver', () => {
  /** The boards on which the two differ. A value that is no number differs too. */
  function disagreements(rules, boards, goal, plainValue) {
    const solver = solverFor(rules);
    const agrees = (open) => {
      const value = plainValue(listTiles(open));
      return Math.abs(solver.value(goal, open) - value) < 1e-12 * Math.max(1, value);
    };
    return boards.filter((open) => !agrees(open)).map(listTiles);
  }

  const boardOf = rememberingBoards();
  const classicPlain = plainSolver(CLASSIC, boardOf);

  test.each([SCORE, SHUT, LEAD])('on all 512 classic boards, playing for $kind', (goal) => {
    expect(disagreements(CLASSIC, everyBoard(9), goal, classicPlain[goal.kind])).toEqual([]);
  });

  test('on all 512 classic boards, against every score to beat', () => {
    for (const target of range(0, 45)) {
      const plainValue = (open) => classicPlain.reply(open, target);
      expect(disagreements(CLASSIC, everyBoard(9), reply(target), plainValue)).toEqual([]);
    }
  });

  const houseRules = EVERY_RULE_SET.filter((rules) => !sameRules(rules, CLASSIC));

  const plainSolvers = new Map(EVERY_RULE_SET.map((rules) => [rules, plainSolver(rules, boardOf)]));

  test.each(houseRules)('on every board: $tiles tiles, $oneDie, $scoring', (rules) => {
    const [plain, boards] = [plainSolvers.get(rules), everyBoard(rules.tiles)];
    for (const goal of [SCORE, SHUT, LEAD])
      expect(disagreements(rules, boards, goal, plain[goal.kind])).toEqual([]);
    expect(disagreements(rules, boards, reply(12), (open) => plain.reply(open, 12))).toEqual([]);
  });

  test.each(EVERY_RULE_SET)('in any contest: $tiles tiles, $oneDie, $scoring', (rules) => {
    const plain = plainSolvers.get(rules);
    for (const [target, later, outright] of [
      [undefined, 1, false],
      [undefined, 1, true],
      [undefined, 7, false],
      [0, 2, false],
      [12, 3, true],
    ] as const) {
      const goal = contest({ target, later, outright });
      const plainValue = plain.contest(target, later, outright);
      expect(disagreements(rules, everyBoard(rules.tiles), goal, plainValue)).toEqual([]);
    }
  });
});
