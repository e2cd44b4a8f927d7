import { describe, expect, test } from 'vitest';
import { refuse } from '../../../shared/result.ts';
import { currentHand, hasBegun, nextDice, play, replay } from '../../../shared/rules/game.ts';
import { choicesHelped, goalOf, wasHelped } from '../../../shared/rules/game.ts';
import { scoreToBeat } from '../../../shared/rules/goal.ts';
import { winsOf } from '../standings.ts';
import { NO_TILES, tiles } from '../../../shared/rules/tiles.ts';
import { atNoon, gameAfter, HAND_OF, MATCH, NOON, onOwnDice } from '../known-games.ts';
import { rolling, shutting, SOLO } from '../known-games.ts';

const HINT = { kind: 'hint' };
const handsOf = (...scores) => scores.flatMap((score) => HAND_OF[score]);

describe('a hand', () => {
  test('ends on a roll that no open tiles sum to, and keeps that roll', () => {
    const [hand] = gameAfter(SOLO, rolling(4, 6), shutting(1, 2, 3, 4), rolling(1, 2)).hands;
    expect(hand).toMatchObject({ phase: 'over', open: tiles(5, 6, 7, 8, 9), ended: NOON });
    expect(hand.turns.at(-1)).toMatchObject({ dice: [1, 2], shut: NO_TILES });
  });

  test('ends at once when the last tile is shut', () => {
    const { hands } = gameAfter(onOwnDice(SOLO), ...HAND_OF[0]);
    expect(hands).toMatchObject([
      { phase: 'over', open: NO_TILES },
      { phase: 'to-roll', round: 2 },
    ]);
  });

  test('chooses one die or two anew on each roll', () => {
    const noHighTiles = HAND_OF[0].slice(0, -2);
    const deeds = [...noHighTiles, rolling(1), shutting(1), rolling(3, 3), shutting(6), rolling(2)];
    expect(currentHand(gameAfter(onOwnDice(SOLO), ...deeds))).toMatchObject({
      phase: 'to-shut',
      open: tiles(2),
    });
  });
});

describe('a match', () => {
  test('has the player lead odd rounds and Marge even ones', () => {
    const game = gameAfter(onOwnDice(MATCH), ...handsOf(42, 43, 0, 43));
    expect(
      game.hands.map((hand) => [hand.round, hand.seat, scoreToBeat(goalOf(game, hand))]),
    ).toEqual([
      [1, 1, undefined],
      [1, 2, 42],
      [2, 2, undefined],
      [2, 1, 0],
      [3, 1, undefined],
    ]);
  });

  test('has the second player play on after passing the score to beat', () => {
    const game = gameAfter(onOwnDice(MATCH), ...HAND_OF[43], rolling(4, 5), shutting(9));
    expect(currentHand(game)).toMatchObject({ round: 1, seat: 2, phase: 'to-roll' });
  });

  test('counts ties for nobody, and so can run past five rounds', () => {
    const ties = handsOf(0, 0, 42, 42, 43, 43, 0, 0);
    const { status, hands } = gameAfter(onOwnDice(MATCH), ...ties, ...handsOf(0, 42, 42, 0, 0, 42));
    expect([status, hands.length, winsOf(hands, 1), winsOf(hands, 2)]).toEqual([
      'finished',
      14,
      3,
      0,
    ]);
  });
});

test('Solo has no score to beat, and ends after five rounds', () => {
  const game = gameAfter(onOwnDice(SOLO), ...handsOf(0, 42, 43, 0));
  expect([game.status, scoreToBeat(goalOf(game, currentHand(game)))]).toEqual(['open', undefined]);
  expect(gameAfter(onOwnDice(SOLO), ...handsOf(0, 42, 43, 0, 0)).status).toBe('finished');
});

test('no roll depends on a move or on help', () => {
  expect(nextDice(gameAfter(SOLO, rolling(4, 6), shutting(1, 9)), 2)).toEqual([1, 2]);
  expect(nextDice(gameAfter(SOLO, rolling(4, 6), HINT, shutting(4, 6)), 2)).toEqual([1, 2]);
});

test('a game begins with its first roll', () => {
  expect([gameAfter(SOLO, HINT), gameAfter(SOLO, rolling(4, 6))].map(hasBegun)).toEqual([
    false,
    true,
  ]);
});

const ODDS = { kind: 'odds' };
const ONLY_LOW_TILES = [
  rolling(4, 5),
  shutting(9),
  rolling(4, 4),
  shutting(8),
  rolling(3, 4),
  shutting(7),
];

test.each([
  ['before a roll of two dice', [ODDS, rolling(4, 6)], 0],
  ['with one way to shut', [rolling(1, 1), HINT, shutting(2)], 0],
  ['with several ways to shut', [rolling(4, 6), ODDS], 1],
  ['twice at one choice', [rolling(4, 6), ODDS, HINT, shutting(1, 9)], 1],
  ['with one die or two', [...ONLY_LOW_TILES, ODDS, rolling(3), ODDS], 2],
])('help %s counts only where there was a choice', (_, deeds, choices) => {
  const game = gameAfter(onOwnDice(SOLO), ...deeds);
  expect([choicesHelped(game), wasHelped(game)]).toEqual([choices, choices > 0]);
});

test.each([
  ['roll-first', SOLO, [], shutting(1, 9)],
  ['shut-first', SOLO, [rolling(4, 6)], rolling(1, 2)],
  ['two-dice-only', SOLO, [], rolling(4)],
  ['wrong-dice', SOLO, [], rolling(6, 4)],
  ['wrong-sum', SOLO, [rolling(4, 6)], shutting(9)],
  ['already-shut', SOLO, [rolling(4, 6), shutting(1, 9), rolling(1, 2)], shutting(1, 2)],
  ['help-repeated', SOLO, [HINT], HINT],
  ['opponent-needs-no-help', onOwnDice(MATCH), HAND_OF[42], HINT],
  ['game-over', SOLO, [{ kind: 'abandon' }], rolling(4, 6)],
])('refuses as %s, in play and in replay', (refusal, header, before, deed) => {
  expect(play(gameAfter(header, ...before), atNoon(deed))).toEqual(refuse(refusal));
  expect(replay({ header, actions: [...before, deed].map(atNoon) })).toEqual(refuse(refusal));
});
