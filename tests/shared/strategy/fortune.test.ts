import { expect, test } from 'vitest';
import { range, sumOf } from '../../../shared/lists.ts';
import { CLASSIC, LITTLE_BOX } from '../../../shared/rules/rules.ts';
import { analyseHand } from '../../../shared/strategy/analysis.ts';
import { fortuneOf } from '../../../shared/strategy/fortune.ts';
import { bestChoice } from '../../../shared/strategy/options.ts';
import { randomGame } from '../random-games.ts';

test('the same luck is news over a few hands, and nothing over many', () => {
  expect([fortuneOf(20, 5, 'points', CLASSIC), fortuneOf(-20, 5, 'points', CLASSIC)]).toEqual([
    'kind',
    'unkind',
  ]);
  expect(fortuneOf(-279.2, 10_000, 'points', CLASSIC)).toBe('even');
});

test.each([
  ['solo', 'points', CLASSIC],
  ['match', 'share', CLASSIC],
  ['solo', 'points', LITTLE_BOX],
] as const)(
  'in %s, for %s under %o, about four games in ten are called even',
  (mode, unit, rules) => {
    const verdicts = range(1, 200).map((seed) => {
      const game = randomGame(seed, {
        mode,
        rules,
        policy: bestChoice,
        help: 0,
        mood: 'sharp',
      });
      const own = game.hands.filter(({ seat }) => seat === 1);
      return fortuneOf(
        sumOf(own, (hand) => analyseHand(game, hand).luck),
        own.length,
        unit,
        rules,
      );
    });
    const even = verdicts.filter((verdict) => verdict === 'even').length / verdicts.length;
    expect(even).toBeGreaterThan(0.25);
    expect(even).toBeLessThan(0.5);
  },
);
