// Whether the dice or the player get the blame for the roll that ends most rounds.
import { expect, test } from 'vitest';
import { range, sumOf } from '../../../shared/lists.ts';
import { ROLL_CHANCES } from '../../../shared/rules/dice.ts';
import { SCORE } from '../../../shared/rules/goal.ts';
import { allowsOneDie, CLASSIC, fullBox } from '../../../shared/rules/rules.ts';
import { fits, NO_TILES, without } from '../../../shared/rules/tiles.ts';
import { bogeyOf } from '../../../shared/statistics/inference.ts';
import { perfectPlay } from '../../../shared/statistics/perfect-play.ts';
import { bestChoice } from '../../../shared/strategy/options.ts';

test('perfect play sticks on each roll as often as a walk down every line of play finds', () => {
  const known = new Map();
  function stuckFrom(open) {
    if (open === NO_TILES) return Array(12).fill(0);
    if (known.has(open)) return known.get(open);
    const choose = (roll) => bestChoice({ rules: CLASSIC, goal: SCORE, open, roll });
    const rolls = ROLL_CHANCES[allowsOneDie(CLASSIC, open) ? choose(null)['count'] : 2];
    const chances = range(1, 12).map((roll) =>
      sumOf<(typeof ROLL_CHANCES)[1][0]>(
        rolls,
        ({ total, chance }) =>
          chance *
          (fits(open, total)
            ? stuckFrom(without(open, choose(total)['tiles']))[roll - 1]
            : Number(total === roll)),
      ),
    );
    return known.set(open, chances).get(open);
  }
  expect(perfectPlay(CLASSIC).stuck).toEqual(
    stuckFrom(fullBox(CLASSIC)).map((chance) => expect.closeTo(chance, 12)),
  );
});

test.each([
  [49, 49, 5, 'too-few'],
  [1000, 125, 100, 'game'],
  [1000, 126, 100, 'dice'],
  [1000, 130, 126, 'choices'],
  [1000, 170, 130, 'both'],
  [1000, 60, 100, 'game'],
])(
  'of %i rounds, %i stuck where chance gives %i and perfect play a tenth: %s',
  (rounds, stuck, byChance, blame) => {
    const spread = { scores: [rounds], standing: [], stuck: [1, stuck] };
    const perfect = { ...spread, stuck: [0, 0.1] };
    expect(bogeyOf({ spread, perfect, stuckByChance: [0, byChance] })).toMatchObject({
      roll: 2,
      blame,
    });
  },
);
