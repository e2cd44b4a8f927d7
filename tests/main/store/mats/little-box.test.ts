import { expect, test } from 'vitest';
import { range } from '../../../../shared/lists.ts';
import { featsOf } from '../../../../shared/mats/feats.ts';
import { MAT_IDS, MATS, needsBiggerBox } from '../../../../shared/mats/mats.ts';
import { LITTLE_BOX } from '../../../../shared/rules/rules.ts';
import { analyseHand } from '../../../../shared/strategy/analysis.ts';
import { bestChoice } from '../../../../shared/strategy/options.ts';
import { randomGame } from '../../../shared/random-games.ts';

test('perfect play on the little box counts for turning up, a first box and a first win, as the wall says', () => {
  const options = { rules: LITTLE_BOX, dice: 'random', mood: 'sharp', policy: bestChoice, help: 0 };
  const feats = range(1, 40).flatMap((seed) => {
    const game = randomGame(seed, { ...options, mode: seed % 2 ? 'solo' : 'match' } as never);
    const analyses = game.hands.map((hand) => analyseHand(game, hand));
    const { counts, measures } = featsOf(game, analyses);
    return Object.entries({ ...counts, ...measures }).flatMap(([feat, value]) =>
      value === undefined ? [] : feat,
    );
  });
  const advanced = MAT_IDS.filter((id) => feats.includes(MATS[id].feat));
  expect(advanced).toEqual([
    'first-game',
    'first-box',
    'house-rules',
    'first-win',
    'regular',
    'hundred-games',
    'thousand-games',
    'three-years',
  ]);
  expect(advanced.filter(needsBiggerBox)).toEqual([]);
  expect(['bakers-dozen', 'gross'].every(needsBiggerBox)).toBe(true);
});
