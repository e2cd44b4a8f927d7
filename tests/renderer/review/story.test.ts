import { expect, test } from 'vitest';
import { openingSeat, storyOf } from '../../../renderer/screens/review/game-story.ts';
import {
  GRAPH,
  opponentsReason,
  rivalsCost,
  TURNS,
  verdict,
} from '../../../renderer/words/coaching/review.ts';
import { EVERY_FORMAT, KNOCKOUT } from '../../../shared/formats/index.ts';
import { range } from '../../../shared/lists.ts';
import { opponentSeat } from '../../../shared/opponents/index.ts';
import { MARGE } from '../../../shared/opponents/marge.ts';
import { modeOf } from '../../../shared/rules/record.ts';
import { CLASSIC } from '../../../shared/rules/rules.ts';
import { outcomeOf } from '../../shared/standings.ts';
import { totalOf } from '../../../shared/rules/scores.ts';
import {
  friends,
  gameAfter,
  HAND_OF,
  onOwnDice,
  perfectGame,
  rolling,
  SOLO,
} from '../../shared/known-games.ts';
import { randomGame } from '../../shared/random-games.ts';
import { FIRST_PERSON } from '../../../shared/household/people.ts';

const finished = range(1, 60)
  .map((seed) => randomGame(seed))
  .filter(({ status }) => status === 'finished');

test('the graph of a game for points is one unbroken line that ends on the total', () => {
  const games = finished.filter(({ header }) => header.format.kind === 'totals');
  expect(games.length).toBeGreaterThan(5);
  for (const game of games) {
    const seat = game.header.seats.length;
    const { steps, fortune, cost } = storyOf(game, seat);
    steps
      .slice(1)
      .forEach((step, index) => expect(step.heights[0]).toBeCloseTo(steps[index].heights[3], 8));
    expect(steps.at(-1).heights[3]).toBeCloseTo(totalOf(game.hands, seat), 8);
    expect(steps[0].heights[0] - fortune + cost).toBeCloseTo(totalOf(game.hands, seat), 8);
  }
});

test('the graph of a match ends each round on its result', () => {
  const games = finished.filter(({ header }) => modeOf(header) === 'match');
  expect(games.length).toBeGreaterThan(5);
  for (const game of games) {
    for (const [round, steps] of Map.groupBy(storyOf(game, 1).steps, ({ hand }) => hand.round)) {
      expect(steps.at(-1).heights[3]).toBeCloseTo(
        { won: 1, tied: 0.5, lost: 0 }[outcomeOf(game.hands, round, 1)],
        8,
      );
    }
  }
});

test('the opening sentence stays true at its edges', () => {
  expect(verdict(storyOf(perfectGame(SOLO), 1))).toBe(
    'The dice saved you under 0.1 points. Your choices cost nothing.',
  );
  expect(
    verdict({ player: { kind: 'friend', name: 'Ann' }, unit: 'points', fortune: -2, cost: 0.01 }),
  ).toBe('The dice cost Ann 2.0 points. Ann’s choices cost under 0.1 points.');
  expect(
    verdict({
      player: { kind: 'owner', person: FIRST_PERSON },
      unit: 'share',
      fortune: 0.998,
      cost: 0,
    }),
  ).toBe('The dice favoured you by about a whole round. Your choices cost nothing.');
});

test('a game given up in its first hand has nothing to weigh', () => {
  expect(storyOf(gameAfter(SOLO, rolling(4, 6), { kind: 'abandon' }), 1).steps).toEqual([]);
});

const AMONG_FRIENDS = EVERY_FORMAT.flatMap((format) =>
  [2, 3, 8].map((seats) => {
    const rules = {
      ...CLASSIC,
      scoring: format.kind === 'rounds' && seats !== 3 ? 'digits' : 'sum',
    };
    const options = { mode: 'friends', format, seats, rules };
    return randomGame(`told ${JSON.stringify(format)} ${seats}`, options);
  }),
);
const sidesOf = (game) => range(1, game.header.seats.length).map((seat) => storyOf(game, seat));

test('a Knockout graph ends each round on the total so far', () => {
  for (const game of AMONG_FRIENDS.filter(({ header }) => header.format === KNOCKOUT)) {
    for (const { seat, steps, limit } of sidesOf(game)) {
      expect(limit).toBe(45);
      for (const [round, own] of Map.groupBy(steps, ({ hand }) => hand.round)) {
        const soFar = game.hands.filter((hand) => hand.round <= round);
        expect(own.at(-1).heights[3]).toBeCloseTo(totalOf(soFar, seat), 8);
      }
    }
  }
});

test('a contest of two tells both hands, and a larger one only those of its seat', () => {
  for (const game of AMONG_FRIENDS.filter(({ header }) => header.format.kind === 'rounds')) {
    const isPair = game.header.seats.length === 2;
    for (const { seat, steps, rival } of sidesOf(game).filter(({ steps }) => steps.length > 0)) {
      expect(rival).toBe(isPair ? game.header.seats[2 - seat] : undefined);
      expect(new Set(steps.map(({ hand }) => hand))).toEqual(
        new Set(game.hands.filter((hand) => isPair || hand.seat === seat)),
      );
      const heights = steps.flatMap((step) => step.heights);
      expect(heights.filter((height) => !(height > -1e-9 && height < 1 + 1e-9))).toEqual([]);
    }
  }
});

test('among friends no sentence says "you", or names a Marge who has no seat', () => {
  for (const game of AMONG_FRIENDS) {
    const hasMarge = game.header.seats.some(({ kind }) => kind === 'opponent');
    for (const story of sidesOf(game)) {
      const { player, rival } = story;
      const said = [
        verdict(story),
        GRAPH.heading(story),
        GRAPH.name(story),
        rival ? [GRAPH.noteWithRival(player, rival), rivalsCost(rival, 1)] : [],
      ].join();
      expect(said).not.toMatch(/\byour?s?\b(?! \(friend\))/i);
      if (!hasMarge) expect(said).not.toMatch(/Marge(?! \(friend\))/);
    }
  }
});

test("Marge's reasons, and a hand's aim, follow the format", () => {
  const seats = [...friends('Ann').seats, opponentSeat('sharp'), ...friends('Bo').seats];
  const firstOf = (format) => storyOf(perfectGame({ ...friends(), seats, format }), 2).steps[0];
  const [knockout, contest] = [KNOCKOUT, { kind: 'rounds', wins: 1 }].map(firstOf);
  expect(TURNS.aim(knockout.goal)).toBeUndefined();
  expect(opponentsReason(MARGE, knockout.shutDecision)).toContain('she wants the lowest score');
  const { target } = contest.goal;
  expect(TURNS.aim(contest.goal)).toBe(`The score to beat is ${target}, with 1 still to play.`);
  expect(opponentsReason(MARGE, contest.shutDecision)).toContain(
    `under ${target}, and then not be beaten`,
  );
});

test('a seat whose turn never came has nothing to weigh, and a roll taken back is left out', () => {
  const header = {
    ...onOwnDice(friends('Ann', 'Bo')),
    format: { kind: 'rounds', wins: 1, outright: true },
  };
  const game = gameAfter(header, rolling(1, 1), { kind: 'take-back' }, ...HAND_OF[0]);
  expect(sidesOf(game).map(({ steps }) => steps.length)).toEqual([4, 0]);
  expect(storyOf(game, 1).steps.at(-1).heights[3]).toBe(1);
});

test('a review opens on a person, though Marge led', () => {
  const seats = [opponentSeat('sharp'), ...friends('Ann', 'Bo').seats];
  const game = perfectGame({ ...friends(), seats, format: { kind: 'rounds', wins: 2 } });
  expect(openingSeat(game)).toBe(2);
});
