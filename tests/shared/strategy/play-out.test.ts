import { expect, test } from 'vitest';
import { range } from '../../../shared/lists.ts';
import { newGame } from '../../../shared/rules/game.ts';
import { CLASSIC } from '../../../shared/rules/rules.ts';
import { scoreIn, totalOf } from '../../../shared/rules/scores.ts';
import { bestChoice } from '../../../shared/strategy/options.ts';
import { winsOf } from '../standings.ts';
import { listTiles } from '../../../shared/rules/tiles.ts';
import { deedFor, soloBy } from '../../../shared/strategy/play-out.ts';
import { MATCH, onOwnDice, perfectGame, rolling, SOLO } from '../known-games.ts';

test('perfect Solo play on marge1962 totals 55', () => {
  const { hands } = soloBy(bestChoice, CLASSIC, 'marge1962');
  const told = ({ dice, shut }) => `${dice.join('+')} → ${listTiles(shut).join(' ') || 'stuck'}`;
  expect(hands.map(({ turns }) => turns.map(told).join('; '))).toEqual([
    '4+6 → 1 9; 1+2 → 3; 5+6 → 5 6; 6+5 → 4 7; 5+4 → stuck',
    '5+4 → 9; 4+4 → 8; 6+6 → 5 7; 1+3 → 4; 3+2 → 2 3; 5+5 → stuck',
    '2+5 → 7; 5+1 → 6; 6+2 → 8; 5+1 → 2 4; 5+6 → stuck',
    '4+1 → 5; 5+6 → 2 9; 6+5 → 4 7; 5+3 → 8; 1+3 → 1 3; 2 → stuck',
    '4+2 → 6; 2+6 → 8; 2+4 → 2 4; 5+6 → 1 3 7; 5+2 → stuck',
  ]);
  expect(range(1, 5).map((round) => scoreIn(hands, round, 1))).toEqual([10, 7, 18, 6, 14]);
  expect(totalOf(hands, 1)).toBe(55);
});

test.each([
  ['marge1962', '10–0, 7–2, 18–1', [0, 3]],
  ['pub66', '21–21, 0–20, 10–4, 11–0, 5–16, 11–22', [3, 2]],
])('a perfect match on %s goes %s', (code, scores, wins) => {
  const { hands } = perfectGame({ ...MATCH, dice: { kind: 'given', code } });
  const rounds = range(1, hands.length / 2).map(
    (round) => `${scoreIn(hands, round, 1)}–${scoreIn(hands, round, 2)}`,
  );
  expect(rounds.join(', ')).toBe(scores);
  expect([winsOf(hands, 1), winsOf(hands, 2)]).toEqual(wins);
});

test('a box code rolls for the player, but real dice do not', () => {
  const twoDice = { kind: 'dice', count: 2 };
  expect(deedFor(newGame(SOLO), twoDice)).toEqual(rolling(4, 6));
  expect(deedFor(newGame(onOwnDice(SOLO)), twoDice)).toBeUndefined();
});
