import { expect, test } from 'vitest';
import { opponentChooses } from '../../../shared/opponents/index.ts';
import { CLASSIC, SUM_RULE_SETS } from '../../../shared/rules/rules.ts';
import { tiles } from '../../../shared/rules/tiles.ts';
import { LEAD, reply, SCORE } from '../../../shared/rules/goal.ts';
import { optionFor, rankOptions } from '../../../shared/strategy/options.ts';
import { instructivePuzzles, puzzleFromKey, puzzleKey } from '../../../shared/strategy/puzzles.ts';

test.each([
  ['9-tiles/reply8/47/7', reply(8), 7],
  ['9-tiles/reply0/47/7', reply(0), 7],
  ['9-tiles/lead/47/10', LEAD, 10],
  ['9-tiles/score/47/dice', SCORE, null],
])('the key %s names its position', (key, goal, roll) => {
  const position = { rules: CLASSIC, goal, open: tiles(1, 2, 3, 4, 6), roll };
  expect(puzzleKey(position)).toBe(key);
  expect(puzzleFromKey(key)).toEqual(position);
});

test.each([
  ['nothing in it', ''],
  ['unknown rules', '11-tiles/score/47/7'],
  ['a goal that no game has', '9-tiles/shut/47/7'],
  ['a second spelling', '9-tiles/reply08/47/7'],
  ['a score to beat that no hand can make', '9-tiles/reply46/47/7'],
  ['a tile that the box lacks', '9-tiles/score/1023/7'],
  ['an impossible roll', '9-tiles/score/511/13'],
  ['only one move', '9-tiles/score/511/2'],
  ['no choice of dice', '9-never/score/47/dice'],
])('a key with %s names no puzzle', (_, key) => {
  expect(puzzleFromKey(key)).toBeUndefined();
});

test.each(SUM_RULE_SETS)('puzzles catch out the rule of thumb: $tiles, $oneDie', (rules) => {
  const puzzles = instructivePuzzles(rules, 'today', 8);
  expect(new Set(puzzles.map(puzzleKey)).size).toBe(8);
  expect(puzzles.filter(({ goal }) => goal.kind === 'score')).toHaveLength(4);
  for (const puzzle of puzzles) {
    const { cost } = optionFor(rankOptions(puzzle), opponentChooses('chatty', puzzle));
    expect(cost).toBeGreaterThanOrEqual(puzzle.goal.kind === 'score' ? 0.5 : 0.02);
    expect(puzzleFromKey(puzzleKey(puzzle))).toEqual(puzzle);
  }
});

test('the seed decides which puzzles are dealt', () => {
  const dealt = (seed) => instructivePuzzles(CLASSIC, seed, 5);
  expect(dealt('monday')).toEqual(dealt('monday'));
  expect(dealt('monday')).not.toEqual(dealt('tuesday'));
});
