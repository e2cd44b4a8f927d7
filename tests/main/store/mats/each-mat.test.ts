import { expect, test } from 'vitest';
import { mats } from '../../../../main/store/figures/mats.ts';
import { overview } from '../../../../main/store/figures/overview.ts';
import { range } from '../../../../shared/lists.ts';
import { GAME_MAT_IDS, needsFairPlay } from '../../../../shared/mats/mats.ts';
import { friends, perfectGame } from '../../../shared/known-games.ts';
import { firstActions, saveAll, storeOf } from '../scratch.ts';
import {
  daily,
  FIRST_DAY,
  givenUp,
  inTurn,
  match,
  solo,
  withDice,
  withError,
  withHint,
} from './known.ts';
import { FIRST_PERSON } from '../../../../shared/household/people.ts';

const times = (count, game) => Array(count).fill(game);
const dailies = (count) => range(1, count).map((day) => daily(day));
const standingOf = (id, games) =>
  mats(storeOf(games).database, FIRST_PERSON).find((mat) => mat.id === id);

const PLAIN = solo(3); // 10, 13, 6, 18, 9
const ONE_BOX = solo(1); // 10, 0, 5, 3, 3
const FOUR_BOXES = solo(1909);
const WWW = match(14); // The last round is won with a 1.
const LLL = match(4);
const AMONG_FRIENDS = perfectGame(friends('Ada', 'Bo'));
const TWELVE = { rules: { tiles: 12, oneDie: 'tiles', scoring: 'sum' } };

/** What comes before, then the last game that earns it, one that just misses, and how near that gets. */
const CASES = {
  'first-game': [[], PLAIN, givenUp(PLAIN), 0],
  'first-box': [[], ONE_BOX, solo(11), 1],
  'first-daily': [[], daily(1, 'late'), daily(1, 'given'), 0],
  'good-company': [[], AMONG_FRIENDS, givenUp(AMONG_FRIENDS), 0],
  'house-rules': [[], solo(3, { rules: { tiles: 9, oneDie: 'total', scoring: 'sum' } }), PLAIN, 0],
  'real-dice': [[], withDice(PLAIN, 'own'), withDice(PLAIN, 'given'), 0],
  'first-win': [[], match(6), match(23), 2], // WWLW; LLWWL
  whitewash: [[], match(183), match(6), 2], // W, a tie, WW
  comeback: [[match(30)], match(60), match(23), 2], // LWLWW; LLWWW
  'last-tile': [[], match(125), match(6), 1], // The miss shuts the box, but in round 1.
  'three-moods': [[match(14, 'sleepy'), WWW], match(14, 'chatty'), match(4, 'chatty'), 2],
  'hat-trick': [[WWW, givenUp(WWW), WWW, match(4, 'sleepy'), PLAIN, WWW], WWW, LLL, 2],
  flawless: [[], PLAIN, withError(PLAIN, 0, 0.5), 1],
  'clear-head': [times(9, PLAIN), withError(PLAIN, 0, 0.5), withError(PLAIN, 0.5, 2), 9],
  'hard-cheese': [[WWW], LLL, withError(match(23), 0, 1), 1],
  'under-30': [[], solo(60), solo(219), 30],
  'steady-hand': [[], solo(10), ONE_BOX, 4],
  clockwork: [times(24, PLAIN), PLAIN, withError(PLAIN, 0, 0.5), 24],
  double: [[ONE_BOX], solo(2), ONE_BOX, 1],
  'bakers-dozen': [times(3, FOUR_BOXES), ONE_BOX, PLAIN, 12],
  'under-15': [[], solo(1019), solo(56), 15],
  'twelve-tiles': [[ONE_BOX], solo(20, TWELVE), solo(3, TWELVE), 1],
  gross: [times(35, FOUR_BOXES), FOUR_BOXES, solo(56), 143],
  'corner-table': [times(99, WWW), WWW, match(14, 'chatty'), 99],
  'week-of-dailies': [dailies(6), daily(7), daily(9), 6],
  regular: [times(19, PLAIN), PLAIN, givenUp(PLAIN), 19, (index) => 2 * index],
  'hundred-games': [times(99, PLAIN), PLAIN, givenUp(PLAIN), 99],
  'month-of-dailies': [dailies(29), daily(30), daily(0, 'late'), 29],
  'thousand-games': [times(999, PLAIN), PLAIN, givenUp(PLAIN), 999],
  'three-years': [[PLAIN, PLAIN], PLAIN, givenUp(PLAIN), 1094, (index) => [0, 1094, 1095][index]],
};

test.each(GAME_MAT_IDS)('%s is earned by a known game, and not by a near miss', (id: string) => {
  const [before, hit, miss, nearness, dayOf = () => 0] = CASES[id];
  const games = inTurn([...before, miss, hit], (index) => dayOf(Math.min(index, before.length)));
  const { database } = storeOf(games.slice(0, -1));
  const standing = () => mats(database, FIRST_PERSON).find((mat) => mat.id === id);
  expect(standing()).toEqual({ id, reached: nearness, earned: null });

  // The miss would have ended a run.
  const hits = id === 'hat-trick' ? inTurn([...games, hit, hit]).slice(-3) : games.slice(-1);
  saveAll(database, hits);
  expect(standing().earned).toEqual({
    gameId: hits.at(-1).header.id,
    day: FIRST_DAY + dayOf(before.length),
  });
});

test.each(GAME_MAT_IDS.filter(needsFairPlay))(
  '%s cannot be had with a given code, real dice or a hint',
  (id: string) => {
    const [before, hit] = CASES[id];
    const spoilt = [withDice(hit, 'given'), withDice(hit, 'own'), withHint(hit)];
    expect(standingOf(id, inTurn([...before, ...spoilt])).earned).toBeNull();
  },
);

test.each(['first-box', 'bakers-dozen', 'gross', 'first-win'])(
  '%s is announced at the table whatever the dice or the help, so it is earned on any',
  (id) => {
    const [before, hit] = CASES[id];
    for (const spoilt of [withDice(hit, 'given'), withDice(hit, 'own'), withHint(hit)])
      expect(standingOf(id, inTurn([...before, spoilt])).earned).not.toBeNull();
  },
);

const earnedIn = (games) =>
  mats(storeOf(games).database, FIRST_PERSON)
    .filter(({ earned }) => earned)
    .map(({ id }) => id);

test('perfect play on dice that could be rehearsed earns only the mats for turning up and for shut boxes', () => {
  const rehearsed = [...dailies(30), daily(31, 'late'), AMONG_FRIENDS];
  expect(earnedIn(inTurn(rehearsed))).toEqual([
    'first-game',
    'first-box',
    'first-daily',
    'good-company',
    'week-of-dailies',
    'month-of-dailies',
  ]);
});

test('a shut box counts once its game has ended, even by being given up', () => {
  expect(earnedIn([firstActions(ONE_BOX, ONE_BOX.actions.length - 1)])).toEqual([]);
  expect(earnedIn([givenUp(ONE_BOX)])).toEqual(['first-box']);
});

test('help ends a run of wins, and a match on a given code is no part of one', () => {
  const run = (between) => standingOf('hat-trick', inTurn([WWW, WWW, between, WWW])).reached;
  expect([run(withHint(LLL)), run(withDice(LLL, 'given'))]).toEqual([2, 3]);
});

test('a day whose code was typed in first is lost to the mat, as it is to the streak', () => {
  const { database } = storeOf(inTurn(dailies(7).with(2, daily(3, 'given'))));
  expect(overview(database, FIRST_PERSON, FIRST_DAY + 7).daily.streak).toBe(4);
  expect(mats(database, FIRST_PERSON)).toContainEqual({
    id: 'week-of-dailies',
    reached: 4,
    earned: null,
  });
});

test('a daily box that is finished days afterwards joins up the days on either side', () => {
  const games = inTurn([1, 2, 3, 5, 6, 7, 4].map((day) => daily(day)));
  expect(standingOf('week-of-dailies', games).earned.gameId).toBe(games[6].header.id);
});

test('of games that end at the same instant the lower id earns, whichever was stored first', () => {
  const [one, other] = inTurn([solo(56), solo(60)]);
  const twin = {
    ...other,
    actions: other.actions.map((action) => ({ ...action, at: one.actions[0].at })),
  };
  for (const games of [
    [one, twin],
    [twin, one],
  ]) {
    const earners = mats(storeOf(games).database, FIRST_PERSON).flatMap(
      ({ earned }) => earned?.gameId ?? [],
    );
    expect(new Set(earners)).toEqual(new Set([one.header.id]));
  }
});
