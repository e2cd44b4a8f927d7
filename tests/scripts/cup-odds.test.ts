import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { chanceInTie, chanceToGoThrough, PLAYERS } from '../../scripts/cup/chances.ts';
import { tiesOf, type Tie } from '../../shared/cup/ties.ts';
import { duelOf, isSuccess } from '../../shared/duels/duel.ts';
import { range } from '../../shared/lists.ts';
import { newGame } from '../../shared/rules/game.ts';
import { CLASSIC } from '../../shared/rules/rules.ts';
import { bestChoice } from '../../shared/strategy/options.ts';
import { byRuleOfThumb } from '../../shared/strategy/rules-of-thumb.ts';
import { playedOut, tieHeader } from '../shared/cup/played-ties.ts';

const known = new Map();
function chancesIn(cup: number) {
  const inTie = (tie: Tie) => ({
    guesser: chanceInTie(tie, PLAYERS.guesser),
    thumb: chanceInTie(tie, PLAYERS.thumb),
    perfect: chanceInTie(tie, PLAYERS.perfect),
  });
  if (!known.has(cup)) known.set(cup, tiesOf(cup).map(inTie));
  return known.get(cup);
}

test.each([1, 2])(
  'Cup %i stops a guesser, tries the rule of thumb, and lets perfect play by',
  (cup) => {
    const chances = chancesIn(cup);
    expect(chances.filter(({ guesser }) => guesser >= 0.5)).toEqual([]);
    expect(chances.filter(({ perfect }) => perfect < 0.75)).toEqual([]);
    // Even without the final.
    const testing = chances.slice(0, -1).filter(({ thumb, perfect }) => perfect - thumb >= 0.1);
    expect(testing.length).toBeGreaterThanOrEqual(2);
    expect(chances.at(-1).perfect).toBeCloseTo(1, 9);
  },
);

test('each guest is harder to pass by rule of thumb the second time', () => {
  for (const place of range(0, 4))
    expect(chancesIn(2)[place].thumb).toBeLessThan(chancesIn(1)[place].thumb - 0.03);
});

test('the manual has these chances', () => {
  const manual = readFileSync(new URL('../../docs/reference/cup.md', import.meta.url), 'utf8');
  const chances = range(0, 5).flatMap((place) =>
    [1, 2].flatMap((cup) => Object.values<number>(chancesIn(cup)[place])),
  );
  expect(manual.match(/[\d.]+%(?= \|)/g)).toEqual(
    chances.map((each) => `${(100 * each).toFixed(1)}%`),
  );
});

test('the method agrees, within two points, with a separate simulation of 4,000 classic duels', () => {
  const oneDieAtOnce = (position) =>
    (position.roll === null ? byRuleOfThumb : bestChoice)(position);
  const thumb = (position) => PLAYERS.thumb(position)[0];
  for (const [player, opponent, simulated] of [
    [PLAYERS.perfect, byRuleOfThumb, 0.77],
    [PLAYERS.perfect, thumb, 0.74],
    [PLAYERS.perfect, oneDieAtOnce, 0.82],
    [PLAYERS.thumb, oneDieAtOnce, 0.66],
    [PLAYERS.thumb, bestChoice, 0.58],
    [PLAYERS.guesser, byRuleOfThumb, 0.02],
  ] as const)
    expect(Math.abs(chanceToGoThrough(CLASSIC, player, opponent) - simulated)).toBeLessThan(0.02);
});

test('the engine, on sealed dice, sends through as many as the method says', () => {
  const tie: Tie = { cup: 1, against: 'meena' };
  const games = range(1, 400).map((seed) =>
    playedOut(newGame(tieHeader(tie, seed)), (position) => PLAYERS.thumb(position)[0]),
  );
  const through = games.filter((game) => isSuccess(duelOf(game.header, []), game));
  // Two standard errors.
  expect(Math.abs(through.length / games.length - chancesIn(1)[4].thumb)).toBeLessThan(0.048);
});
