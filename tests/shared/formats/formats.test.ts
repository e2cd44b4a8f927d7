import { describe, expect, test } from 'vitest';
import {
  EVERY_FORMAT,
  formatFromKey,
  formatKey,
  KNOCKOUT,
  refereeOf,
} from '../../../shared/formats/index.ts';
import { goalOf, newGame, standingsOf } from '../../../shared/rules/game.ts';
import { contest, LEAD, reply, SCORE } from '../../../shared/rules/goal.ts';
import { friends, gameAfter, HAND_OF, MATCH, onOwnDice, rolling, SOLO } from '../known-games.ts';

const after = (header, ...scores) =>
  gameAfter(onOwnDice(header), ...scores.flatMap((score) => HAND_OF[score]));
const column = (game, name) => standingsOf(game).map((standing) => standing[name]);

test('a format is stored under a name that never changes', () => {
  expect([SOLO, MATCH].map(({ format }) => formatKey(format))).toEqual(['totals-5', 'rounds-3']);
  expect(EVERY_FORMAT.map(formatKey).join(' ')).toBe(
    'totals-1 totals-3 totals-5 totals-10 rounds-1 rounds-1-outright rounds-2 rounds-2-outright ' +
      'rounds-3 rounds-3-outright rounds-5 rounds-5-outright knockout',
  );
  expect(['totals-5', 'rounds-3', 'rounds-4'].map(formatFromKey)).toEqual([
    SOLO.format,
    MATCH.format,
    undefined,
  ]);
});

test('the format decides the game, whoever is seated', () => {
  const header = { ...friends('A', 'B'), format: { kind: 'rounds', wins: 1 } };
  expect(after(header, 42, 43).status).toBe('finished');
  const long = after({ ...MATCH, format: { kind: 'totals', rounds: 1 } }, 42, 43);
  expect([long.status, column(long, 'tally')]).toEqual(['finished', [42, 43]]);
});

describe('Rounds', () => {
  const { outcomeOf } = refereeOf(MATCH);

  test('a round has no outcome until both have played, and then the lower score takes it', () => {
    const half = after(MATCH, 42);
    expect([outcomeOf(half.hands, 1, 1), column(half, 'tally')]).toEqual([undefined, [0, 0]]);
    const { hands } = after(MATCH, 42, 43);
    expect([outcomeOf(hands, 1, 1), outcomeOf(hands, 1, 2)]).toEqual(['won', 'lost']);
  });

  test('a tie counts for nobody', () => {
    const game = after(MATCH, 42, 42);
    expect([1, 2].map((seat) => outcomeOf(game.hands, 1, seat))).toEqual(['tied', 'tied']);
    expect(column(game, 'tally')).toEqual([0, 0]);
  });

  test('the lead passes on, and whoever goes second aims at the score to beat', () => {
    const game = after(MATCH, 42, 43, 0);
    expect(game.hands.map((hand) => [hand.seat, goalOf(game, hand)])).toEqual([
      [1, LEAD],
      [2, reply(42)],
      [2, LEAD],
      [1, reply(0)],
    ]);
  });

  test('whoever takes three rounds comes first', () => {
    const game = after(MATCH, 43, 42, 42, 43, 43, 42);
    expect([game.status, column(game, 'tally'), column(game, 'place')]).toEqual([
      'finished',
      [0, 3],
      [2, 1],
    ]);
  });
});

describe('Rounds among more', () => {
  const three = { ...friends('A', 'B', 'C'), format: { kind: 'rounds', wins: 2 } };

  test('each aims at the best so far, and minds who is still to play', () => {
    const game = after(three, 43, 42);
    expect(game.hands.map((hand) => goalOf(game, hand))).toEqual([
      contest({ target: undefined, later: 2, outright: false }),
      contest({ target: 43, later: 1, outright: false }),
      reply(42),
    ]);
  });

  test('a shut box may take the round outright, and the lead still passes to the next seat', () => {
    const game = after({ ...three, format: { ...three.format, outright: true } }, 42, 0);
    expect(game.hands.map(({ round, seat }) => `${round}:${seat}`)).toEqual(['1:1', '1:2', '2:2']);
    expect(column(game, 'tally')).toEqual([0, 1, 0]);
    expect(refereeOf(game.header).outcomeOf(game.hands, 1, 3)).toBe('lost');
  });
});

describe('Knockout', () => {
  const three = { ...friends('A', 'B', 'C'), format: KNOCKOUT };

  test('nobody goes out until the round is over, and whoever is out plays no more', () => {
    expect(column(after(three, 42, 0, 0, 42, 0), 'outAfter')).toEqual(Array(3).fill(undefined));
    const game = after(three, 42, 0, 0, 42, 0, 0);
    expect(column(game, 'outAfter')).toEqual([2, undefined, undefined]);
    expect(game.hands.at(-1)).toMatchObject({ round: 3, seat: 2 });
  });

  test('to last longer beats a lower total', () => {
    const game = after(three, 42, 43, 0, 42, 0, 0, 43, 0);
    expect([game.status, column(game, 'tally'), column(game, 'place')]).toEqual([
      'finished',
      [84, 86, 0],
      [3, 2, 1],
    ]);
  });

  test('if all go out together, the lowest total wins', () => {
    expect(column(after(three, 43, 42, 43, 43, 42, 42), 'place')).toEqual([3, 1, 2]);
  });
});

describe('a Pub round', () => {
  const format = { kind: 'rounds', wins: 1, outright: true };
  const header = { ...friends('A', 'B', 'C'), format };

  test('is placed by the scores of the round that decided it', () => {
    const game = after(header, 42, 42, 43, 43, 42, 0);
    expect([column(game, 'score'), column(game, 'place')]).toEqual([
      [0, 43, 42],
      [1, 3, 2],
    ]);
  });

  test('that is won outright leaves the rest level, since one of them never played', () => {
    const game = after(header, 42, 0);
    expect([column(game, 'score'), column(game, 'place')]).toEqual([
      [42, 0, undefined],
      [2, 1, 2],
    ]);
  });
});

describe('Totals', () => {
  test('every hand aims at a low score, and no round is won', () => {
    const game = after(friends('A', 'B'), 42, 43);
    expect(game.hands.map((hand) => goalOf(game, hand))).toEqual([SCORE, SCORE, SCORE]);
    expect(refereeOf(game.header).outcomeOf(game.hands, 1, 1)).toBeUndefined();
  });

  test('a hand in play adds nothing to the total', () => {
    const game = gameAfter(onOwnDice(friends('A', 'B')), ...HAND_OF[42], rolling(3, 4));
    expect(column(game, 'tally')).toEqual([42, 0]);
    expect(column(newGame(SOLO), 'tally')).toEqual([0]);
  });

  test('friends with equal totals share a place, and the next place is skipped', () => {
    const game = after(friends('A', 'B', 'C', 'D'), ...Array(5).fill([42, 43, 0, 42]).flat());
    expect(game.status).toBe('finished');
    expect(column(game, 'tally')).toEqual([210, 215, 0, 210]);
    expect(column(game, 'place')).toEqual([2, 4, 1, 2]);
  });
});
