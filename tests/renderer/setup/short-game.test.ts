import { expect, test } from 'vitest';
import { MARGE } from '../../../renderer/components/starting/line-up.ts';
import { shortFormat, shortGame } from '../../../renderer/components/starting/short-game.ts';
import { classicSetup } from '../../../renderer/services/play/launcher.ts';
import { range } from '../../../shared/lists.ts';
import { FEWEST_FRIENDS, MOST_FRIENDS } from '../../../shared/rules/record.ts';
import { CLASSIC } from '../../../shared/rules/rules.ts';

test.each(range(FEWEST_FRIENDS, MOST_FRIENDS))(
  'of %i friends, nobody sits through more than seven hands',
  (seats) => {
    expect(shortFormat(seats).rounds * (seats - 1)).toBeLessThanOrEqual(7);
  },
);

test('of the last set-up, a short game keeps only Marge’s mood', () => {
  const last = {
    ...classicSetup('match'),
    rules: { ...CLASSIC, tiles: 12 },
    mood: 'sleepy',
    ownDice: true,
  } as const;
  expect(shortGame(['Ada', MARGE, 'Bo', 'Cy'], last)).toEqual({
    mode: 'friends',
    rules: CLASSIC,
    format: { kind: 'totals', rounds: 1 },
    mood: 'sleepy',
    friends: ['Ada', 'Bo', 'Cy'],
    margeSeat: 2,
    ownDice: false,
  });
});

test('no game starts while a name is missing', () => {
  expect(shortGame(['Ada', ''], null)).toBeUndefined();
});
