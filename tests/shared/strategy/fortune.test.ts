import { expect, test } from 'vitest';
import { range, sumOf } from '../../../shared/lists.ts';
import { CLASSIC } from '../../../shared/rules/rules.ts';
import { analyseHand } from '../../../shared/strategy/analysis.ts';
import { fortuneOf } from '../../../shared/strategy/fortune.ts';
import { bestChoice } from '../../../shared/strategy/options.ts';
import { randomGame } from '../random-games.ts';

test('the same luck is news over a few hands, and nothing over many', () => {
  expect([fortuneOf(20, 5, 'points'), fortuneOf(-20, 5, 'points')]).toEqual(['kind', 'unkind']);
  expect(fortuneOf(-279.2, 10_000, 'points')).toBe('even');
});

test.each([
  ['solo', 'points'],
  ['match', 'share'],
] as const)('in %s, about four games in ten are called even', (mode, unit) => {
  const verdicts = range(1, 200).map((seed) => {
    const game = randomGame(seed, {
      mode,
      rules: CLASSIC,
      policy: bestChoice,
      help: 0,
      mood: 'sharp',
    });
    const own = game.hands.filter(({ seat }) => seat === 1);
    return fortuneOf(
      sumOf(own, (hand) => analyseHand(game, hand).luck),
      own.length,
      unit,
    );
  });
  const even = verdicts.filter((verdict) => verdict === 'even').length / verdicts.length;
  expect(even).toBeGreaterThan(0.25);
  expect(even).toBeLessThan(0.5);
});
