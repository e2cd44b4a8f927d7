import * as v from 'valibot';
import { expect, test } from 'vitest';
import { lapsesSoFar } from '../../../shared/cup/lapses.ts';
import {
  DRAW,
  moodInTie,
  rulesOfTie,
  tieFromKey,
  tieKey,
  tiesOf,
} from '../../../shared/cup/ties.ts';
import { duelOf, rivalIn } from '../../../shared/duels/duel.ts';
import { range, sumOf } from '../../../shared/lists.ts';
import { GUESTS } from '../../../shared/opponents/guests.ts';
import { opponentChooses, opponentIn, opponentSeat } from '../../../shared/opponents/index.ts';
import { newGame } from '../../../shared/rules/game.ts';
import { SCORE } from '../../../shared/rules/goal.ts';
import { HeaderSchema } from '../../../shared/rules/record-schema.ts';
import { compareRecords, sameChoice } from '../../../shared/rules/record.ts';
import { CLASSIC, fullBox, rulesKey } from '../../../shared/rules/rules.ts';
import { listTiles, tiles } from '../../../shared/rules/tiles.ts';
import { endings } from '../../../shared/strategy/endings.ts';
import { bestChoice, optionFor, rankOptions } from '../../../shared/strategy/options.ts';
import { parOf, playBy } from '../../../shared/strategy/play-out.ts';
import { MATCH, NOON } from '../known-games.ts';
import { playedOut, tieHeader } from './played-ties.ts';

const EVERY_TIE = [1, 2].flatMap(tiesOf);
const GUESTS_TIES = EVERY_TIE.filter(({ against }) => against !== 'marge');

test('five guests, each with a house rule of their own, stand before a final against Marge', () => {
  expect(DRAW).toEqual([...GUESTS.map(({ id }) => id), 'marge']);
  expect(tiesOf(1).map((tie) => rulesKey(rulesOfTie(tie)))).toEqual([
    '9-tiles-forced',
    '12-tiles',
    '9-never',
    '9-total',
    '10-tiles',
    '9-tiles',
  ]);
  for (const tie of EVERY_TIE) {
    expect(opponentIn(moodInTie(tie)).id).toBe(tie.against);
    expect(tieFromKey(tieKey(tie))).toEqual(tie);
  }
  expect(['solo', 'cup-1-len', 'cup--gary', null].map(tieFromKey)).toEqual(
    Array(4).fill(undefined),
  );
});

test.each([
  ['gary', 1, null, 6, [1, 2, 3]],
  ['gary', 1, null, 7, [7]],
  ['gary', 2, null, 6, [6]],
  ['gary', 2, null, 5, [2, 3]],
  ['doreen', 1, [1, 3, 4, 7, 12], 7, [3, 4]],
  ['doreen', 1, [1, 7, 12], 7, [7]],
  ['doreen', 2, [1, 3, 4, 7, 12], 7, [7]],
  ['doreen', 2, null, 7, [1, 6]],
  ['skipper', 1, null, 9, [1, 8]],
  ['skipper', 2, null, 9, [9]],
  ['skipper', 2, null, 12, [1, 2, 9]],
  ['colin', 1, [1], null, 2],
  ['colin', 2, [1], null, 1],
  ['colin', 2, [1, 2], null, 2],
  ['meena', 1, [1, 4, 5, 6], null, 1],
  ['meena', 2, [1, 4, 5, 6], null, 2],
  ['meena', 2, [4, 5, 6], null, 1],
])(
  'as Marge says, %s in Cup %i, with %j open and a roll of %s, chooses %j',
  (against, cup, open, roll, chosen) => {
    const tie = { cup, against } as never;
    const rules = rulesOfTie(tie);
    const position = { rules, goal: SCORE, open: open ? tiles(...open) : fullBox(rules), roll };
    const choice = opponentChooses(moodInTie(tie), position);
    expect(choice.kind === 'dice' ? choice.count : listTiles(choice.tiles)).toEqual(chosen);
  },
);

test('wherever a guest strays from perfect play, it is a mistake', () => {
  for (const tie of GUESTS_TIES) {
    const costs = [];
    endings(rulesOfTie(tie), SCORE, (position) => {
      const choice = opponentChooses(moodInTie(tie), position);
      if (!sameChoice(choice, bestChoice(position)))
        costs.push(optionFor(rankOptions(position), choice).cost);
      return choice;
    });
    expect(costs.length, tieKey(tie)).toBeGreaterThan(0);
    expect(
      costs.filter((cost) => cost === 0),
      tieKey(tie),
    ).toEqual([]);
  }
});

// Every tie that has been played is scored by them.
test('the ways of choosing never change', () => {
  const totals = EVERY_TIE.map((tie) =>
    sumOf(range(1, 10), (code) => rivalIn(moodInTie(tie), rulesOfTie(tie), `cup${code}`).total),
  );
  expect(totals).toMatchInlineSnapshot(`
    [
      790,
      1991,
      675,
      538,
      886,
      531,
      663,
      1792,
      576,
      539,
      879,
      531,
    ]
  `);
});

test('what the lapses cost is all that parts a guest from perfect play on the same dice', () => {
  const costs = GUESTS_TIES.flatMap((tie) =>
    range(1, 6).map((seed) => {
      const game = playedOut(newGame(tieHeader(tie, seed)));
      const cost = sumOf(lapsesSoFar(game), (lapse) => lapse.cost);
      expect(cost).toBe(duelOf(game.header, []).rivals[0].total - parOf(game));
      return Math.sign(cost);
    }),
  );
  expect(new Set(costs)).toEqual(new Set([-1, 0, 1]));
});

test('a lapse is not known until the player has finished its round', () => {
  let game = newGame(tieHeader(EVERY_TIE[0]));
  const all = lapsesSoFar(playedOut(game));
  expect(all.length).toBeGreaterThan(1);
  for (; game.status === 'open'; game = playBy(bestChoice, game, NOON))
    expect(lapsesSoFar(game)).toEqual(all.filter(({ round }) => round < game.hands.length));
});

test('a tie is a Solo game on sealed dice under its house rule, and a guest takes no seat', () => {
  const header = tieHeader({ cup: 1, against: 'meena' });
  const unsound = [
    { ...header, rules: CLASSIC },
    { ...header, dice: { kind: 'given', code: 'marge1962' } },
    { ...header, dice: { kind: 'own' } },
    { ...header, seats: MATCH.seats, format: MATCH.format },
    { ...header, tie: { cup: 0, against: 'meena' } },
    { ...header, tie: { cup: 1, against: 'len' } },
    { ...MATCH, seats: [MATCH.seats[0], opponentSeat('meena')] },
  ];
  expect(v.is(HeaderSchema, header)).toBe(true);
  expect(unsound.filter((each) => v.is(HeaderSchema, each))).toEqual([]);
  const harder = newGame({ ...header, tie: { cup: 2, against: 'meena' } });
  expect(compareRecords(harder, newGame(header))).toBe('diverged');
});
