import { expect, test } from 'vitest';
import { refereeOf } from '../../../shared/formats/index.ts';
import { range } from '../../../shared/lists.ts';
import { standingOf, standingsOf } from '../../../shared/rules/game.ts';
import { tiles } from '../../../shared/rules/tiles.ts';
import { highlightsOf } from '../../../shared/strategy/highlights.ts';
import { bestChoice } from '../../../shared/strategy/options.ts';
import { playBy } from '../../../shared/strategy/play-out.ts';
import { gameAfter, NOON, rolling, shutting, SOLO } from '../known-games.ts';
import { randomGame } from '../random-games.ts';
import { outcomeOf } from '../standings.ts';

test('a blunder that outweighs every roll is the turning point, and counts against accuracy', () => {
  let game = gameAfter(SOLO, rolling(4, 6), shutting(1, 2, 3, 4));
  while (game.status === 'open') game = playBy(bestChoice, game, NOON);
  const { accuracy, turningPoint } = highlightsOf(game);
  expect(accuracy.graded - accuracy.best).toBe(1);
  expect(turningPoint).toMatchObject({
    kind: 'choice',
    hand: { round: 1 },
    gain: expect.closeTo(-13.6549, 3),
    made: { tiles: tiles(1, 2, 3, 4) },
    best: { tiles: tiles(1, 9) },
  });
});

test('among many it lies in a round that the winner took, or with the first two on totals', () => {
  for (const seed of range(1, 12)) {
    const company = { mode: 'friends', seats: 5, rules: SOLO.rules } as const;
    const rounds = randomGame(seed, { ...company, format: { kind: 'rounds', wins: 2 } });
    const winner = standingsOf(rounds).find(({ place }) => place === 1).seat;
    const { round } = highlightsOf(rounds).turningPoint.hand;
    expect(refereeOf(rounds.header).outcomeOf(rounds.hands, round, winner)).toBe('won');

    const totals = randomGame(seed, { ...company, format: { kind: 'totals', rounds: 3 } });
    const { hand, gain } = highlightsOf(totals).turningPoint;
    expect(standingOf(totals, hand.seat).place).toBe(gain > 0 ? 1 : 2);
  }
});

test('in a match it favours the winner, in a round that the winner took', () => {
  for (const seed of range(1, 30)) {
    const game = randomGame(seed, { mode: 'match', rules: SOLO.rules });
    const winner = standingOf(game, 1).place === 1 ? 1 : 2;
    const { hand, gain } = highlightsOf(game).turningPoint;
    expect([outcomeOf(game.hands, hand.round, winner), gain > 0]).toEqual([
      'won',
      hand.seat === winner,
    ]);
  }
});
