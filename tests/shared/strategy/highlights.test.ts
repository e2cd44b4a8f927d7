import { expect, test } from 'vitest';
import { refereeOf } from '../../../shared/formats/index.ts';
import { range } from '../../../shared/lists.ts';
import { standingOf } from '../../../shared/rules/game.ts';
import { tiles } from '../../../shared/rules/tiles.ts';
import { turningPointOf } from '../../../shared/strategy/highlights.ts';
import { bestChoice } from '../../../shared/strategy/options.ts';
import { playBy } from '../../../shared/strategy/play-out.ts';
import { gameAfter, NOON, rolling, shutting, SOLO } from '../known-games.ts';
import { randomGame } from '../random-games.ts';
import { outcomeOf } from '../standings.ts';

test('a blunder that outweighs every roll is the turning point', () => {
  let game = gameAfter(SOLO, rolling(4, 6), shutting(1, 2, 3, 4));
  while (game.status === 'open') game = playBy(bestChoice, game, NOON);
  expect(turningPointOf(game)).toMatchObject({
    kind: 'choice',
    hand: { round: 1 },
    gain: expect.closeTo(-13.6549, 3),
    made: { tiles: tiles(1, 2, 3, 4) },
    best: { tiles: tiles(1, 9) },
  });
});

test('among friends it is the winner’s good fortune, and never another’s fault', () => {
  const company = { mode: 'friends', seats: 5, rules: SOLO.rules } as const;
  for (const seed of range(1, 12))
    for (const format of [
      { kind: 'rounds', wins: 2 },
      { kind: 'totals', rounds: 3 },
    ] as const) {
      const game = randomGame(seed, { ...company, format });
      const { hand, gain } = turningPointOf(game);
      expect([standingOf(game, hand.seat).place, gain > 0]).toEqual([1, true]);
      if (format.kind === 'rounds')
        expect(refereeOf(game.header).outcomeOf(game.hands, hand.round, hand.seat)).toBe('won');
    }
});

test('in a match it favours the winner, in a round that the winner took', () => {
  for (const seed of range(1, 30)) {
    const game = randomGame(seed, { mode: 'match', rules: SOLO.rules });
    const winner = standingOf(game, 1).place === 1 ? 1 : 2;
    const { hand, gain } = turningPointOf(game);
    expect([outcomeOf(game.hands, hand.round, winner), gain > 0]).toEqual([
      'won',
      hand.seat === winner,
    ]);
  }
});
