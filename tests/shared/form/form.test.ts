import { describe, expect, test } from 'vitest';
import { NO_COSTS } from '../../../shared/form/evidence.ts';
import { formOf, HELD_CHOICES, RATED_CHOICES } from '../../../shared/form/form.ts';
import { MARGES_TITLES, TITLES } from '../../../shared/form/titles.ts';
import { range, sumOf } from '../../../shared/lists.ts';
import { MARGES_MOODS } from '../../../shared/opponents/marge.ts';
import { unwrap } from '../../../shared/result.ts';
import { dailyCode } from '../../../shared/rules/box-code.ts';
import { replay } from '../../../shared/rules/game.ts';
import { CLASSIC } from '../../../shared/rules/rules.ts';
import { tiles } from '../../../shared/rules/tiles.ts';
import { atNoon, friends, perfectGame, SOLO } from '../known-games.ts';
import { randomGame } from '../random-games.ts';
import { career, changesIn, evidenceOf, guessing, likeMarge, played } from './players.ts';

/** Games of ten choices each, all with this rating. */
function games(count: number, rating: number, habit = 'small-tiles') {
  const costs = { ...NO_COSTS, [habit]: Math.round(10_000 - 100 * rating) };
  return range(1, count).map(() => ({ choices: 10, stake: 10_000, costs }));
}

const after = (...spells) => formOf(spells.flat().toReversed());
const rankOf = (title) => TITLES.findIndex(({ id }) => id === title);

describe('a title', () => {
  test('is not given on next to nothing', () => {
    expect(after()).toMatchObject({ title: null, rating: null, choices: 0, habit: null });
    expect(after(games(1, 100))).toMatchObject({ title: null, rating: 100 });
  });

  test('is provisional, and climbs a step at a time, until there are enough choices', () => {
    const forms = range(2, 30).map((count) => after(games(count, 100)));
    expect([...new Set(forms.map(({ title }) => title))]).toEqual(
      TITLES.slice(1).map(({ id }) => id),
    );
    expect(forms.map(({ isProvisional }) => isProvisional).lastIndexOf(true)).toBe(27);
  });

  test.each(TITLES.slice(1))(
    '$id comes at its threshold, and not a hair under',
    ({ id, threshold }) => {
      expect(after(games(30, threshold))).toMatchObject({ title: id, rating: threshold });
      expect(rankOf(after(games(30, threshold - 0.01)).title)).toBe(rankOf(id) - 1);
    },
  );

  test('outlasts a bad patch, says for how long, and then lapses', () => {
    const slump = (count) => after(games(30, 80), games(count, 65));
    expect(slump(0)).toMatchObject({ title: 'dark-horse', lapsesIn: null });
    expect(slump(1)).toMatchObject({ title: 'dark-horse', lapsesIn: HELD_CHOICES - 10 });
    expect(slump(59)).toMatchObject({ title: 'dark-horse', rating: 65, lapsesIn: 10 });
    expect(slump(60)).toMatchObject({ title: 'regular', lapsesIn: null });
  });
});

test('the rating forgets old games, and never falls below nothing', () => {
  expect(after(games(500, 10), games(30, 96))).toMatchObject({ rating: 96, games: 30 });
  expect(after(games(30, -40))).toMatchObject({ rating: 0, title: 'glass-collector' });
});

test('the habit is the costliest of late, with the rating that would be left without it', () => {
  const form = after(games(40, 0), games(20, 94, 'one-die-early'), games(10, 91, 'wrong-tiles'));
  expect(form).toMatchObject({ rating: 93, habit: { name: 'one-die-early', ratingWithout: 97 } });
});

test('form reads no further back than it needs, however long the history', () => {
  let read = 0;
  function* endless() {
    for (; ; read++) yield games(1, 50)[0];
  }
  formOf(endless());
  expect(read).toBeLessThanOrEqual((HELD_CHOICES + RATED_CHOICES) / 10);
});

describe('what counts', () => {
  const RANDOM = { kind: 'random', code: 'ab'.repeat(16) } as const;
  const GAME = perfectGame({ ...SOLO, dice: RANDOM });
  const PLAIN = evidenceOf(GAME);
  const withActions = (actions) => unwrap(replay({ header: GAME.header, actions }));
  const helpedBy = (help) =>
    evidenceOf(withActions([GAME.actions[0], atNoon(help), ...GAME.actions.slice(1)]));

  test('the daily box does, on its day or late', () => {
    for (const kind of ['daily', 'late'] as const) {
      const daily = perfectGame({ ...SOLO, dice: { kind, code: dailyCode(20_000) } });
      expect(evidenceOf(daily).choices).toBeGreaterThan(5);
    }
  });

  test('a given code, real dice and friends do not', () => {
    expect(evidenceOf(perfectGame(SOLO))).toBeUndefined();
    expect(
      evidenceOf(randomGame(1, { mode: 'solo', dice: 'own', rules: CLASSIC })),
    ).toBeUndefined();
    expect(evidenceOf(perfectGame({ ...friends('A', 'B'), dice: RANDOM }))).toBeUndefined();
  });

  test('a game counts once it has ended, even by being given up', () => {
    const most = GAME.actions.slice(0, -1);
    expect(evidenceOf(withActions(most))).toBeUndefined();
    const givenUp = withActions([...most, atNoon({ kind: 'abandon' })]);
    expect(evidenceOf(givenUp).choices).toBeGreaterThan(5);
  });

  test.each(['hint', 'odds'])('a choice made with the %s showing is left out', (kind) => {
    expect(helpedBy({ kind }).choices).toBe(PLAIN.choices - 1);
    expect(helpedBy({ kind }).stake).toBeLessThan(PLAIN.stake);
  });

  test('a mistake that the tutor caught still counts', () => {
    const roll = sumOf(GAME.hands[0].turns[0].dice, (face) => face);
    const first = { kind: 'tiles', tiles: tiles(1, 2, roll - 3) };
    const caught = helpedBy({ kind: 'tutor', first });
    expect(caught).toMatchObject({ choices: PLAIN.choices, stake: PLAIN.stake });
    expect(PLAIN.costs).toEqual(NO_COSTS);
    expect(caught.costs['small-tiles']).toBeGreaterThan(0);
  });
});

describe('by simulation', () => {
  test('Sleepy, Chatty and Sharp Marge earn three different titles, those on the board', () => {
    for (const mood of MARGES_MOODS) {
      const titles = career(played(likeMarge(mood), 150), 500)
        .slice(100)
        .map(({ title }) => title);
      expect(new Set(titles)).toEqual(new Set([MARGES_TITLES[mood]]));
    }
    expect(new Set(Object.values(MARGES_TITLES)).size).toBe(3);
  });

  test.each([
    ['classic Solo', { mode: 'solo' }],
    ['classic matches', { mode: 'match' }],
    [
      'Solo with ten tiles and two dice',
      { mode: 'solo', rules: { tiles: 10, oneDie: 'never', scoring: 'sum' } },
    ],
    [
      'Solo with twelve tiles',
      { mode: 'solo', rules: { tiles: 12, oneDie: 'total', scoring: 'sum' } },
    ],
    ['the compulsory die', { rules: { tiles: 9, oneDie: 'tiles-forced', scoring: 'sum' } }],
    ['matches in digits', { rules: { tiles: 9, oneDie: 'tiles', scoring: 'digits' } }],
  ] as const)('one who guesses one time in five rates about 80 in %s', (_, options) => {
    const all = played(guessing(0.2), 120, options);
    const cost = sumOf(all, ({ costs }) => sumOf(Object.values(costs), (each) => each));
    expect(Math.abs(100 - (100 * cost) / sumOf(all, ({ stake }) => stake) - 80)).toBeLessThan(4);
  });

  test('a steady player who is right on a threshold keeps one title, though the rating wavers', () => {
    const forms = career(played(guessing(0.2), 300), 2000).slice(100);
    const unheld = forms.map(({ rating }) =>
      TITLES.findLast(({ threshold }) => rating >= threshold),
    );
    expect(changesIn(unheld)).toBeGreaterThan(100);
    expect(changesIn(forms.map(({ title }) => title))).toBeLessThan(forms.length / 100);
  });

  test('one who only now and then reaches a threshold, the worst case, has long spells of it', () => {
    const ranks = career(played(guessing(0.26), 300), 2000).map(({ title }) => rankOf(title));
    const falls = range(100, ranks.length - 1).filter((game) => ranks[game] < ranks[game - 1]);
    expect(falls.length).toBeGreaterThan(5);
    expect(changesIn(ranks.slice(100))).toBeLessThan(ranks.length / 50);
    for (const game of falls) expect(changesIn(ranks.slice(game - 35, game))).toBe(0);
  });
});
