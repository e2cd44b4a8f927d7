// Over a history of several months, so that whole months are read as well as days.
import Sqlite from 'better-sqlite3';
import { afterAll, expect, test } from 'vitest';
import { attachFigures, createFigures } from '../../../../main/store/derived/cache.ts';
import { history } from '../../../../main/store/figures/lists/games.ts';
import { played } from '../../../../main/store/figures/played.ts';
import { records } from '../../../../main/store/figures/record-book.ts';
import { roundHistory } from '../../../../main/store/figures/lists/rounds.ts';
import { statistics } from '../../../../main/store/figures/statistics.ts';
import { migrate, MIGRATIONS } from '../../../../main/store/migrations/index.ts';
import { dayOf } from '../../../../shared/calendar.ts';
import { range } from '../../../../shared/lists.ts';
import { CLASSIC } from '../../../../shared/rules/rules.ts';
import { MODE_FILTERS } from '../../../../shared/statistics/figures.ts';
import {
  CATEGORIES,
  HISTORY_PAGE,
  HISTORY_SORTS,
  OUTCOMES,
  RESULTS,
  ROUND_SETS,
  ROUND_SORTS,
  TRAITS,
} from '../../../../shared/statistics/history.ts';
import { firstOfMonth } from '../../../../shared/statistics/months.ts';
import {
  friends,
  gameAfter,
  HAND_OF,
  MARGE_IN_LEAGUE,
  onOwnDice,
  SOLO,
} from '../../../shared/known-games.ts';
import { ALL_TIME, expectSound, firstActions, refusalOf, saveAll, storeOf } from '../scratch.ts';
import { FIRST_DAY, randomHistory, RULE_SETS, secondDaily } from './histories.ts';
import { near } from './near.ts';
import { factsOf, plainStatistics, within } from './plain-count.ts';
import { counted, plainFriends, plainHistory, plainRecords, plainRounds } from './plain-lists.ts';
import { FIRST_PERSON } from '../../../../shared/household/people.ts';

const DEAD_HEAT = gameAfter(
  { ...onOwnDice(friends('Ann Lee', 'Björn')), id: SOLO.id.replace('0', 'f') },
  ...range(1, 10).flatMap(() => HAND_OF[42]),
);
const MONTHS = randomHistory('months', 320, 120);
const GAMES = [...MONTHS, secondDaily(MONTHS), DEAD_HEAT];
const FACTS = GAMES.map(factsOf);
const [FEBRUARY, MARCH, APRIL] = [1, 2, 3].map((month) => firstOfMonth(2025, month));
const PERIODS = [
  { since: null, until: null },
  { since: FEBRUARY - 9, until: APRIL + 3 },
  { since: FEBRUARY, until: MARCH - 1 },
  { since: FEBRUARY + 1, until: APRIL - 2 },
  { since: null, until: FIRST_DAY + 5 },
  { since: APRIL, until: MARCH },
];
const filtersOf = (periods, ruleSets = [CLASSIC]) =>
  MODE_FILTERS.flatMap((mode) =>
    ruleSets.flatMap((rules) => periods.map((dates) => ({ mode, rules, ...dates }))),
  );
const ordersOf = (sorts) =>
  sorts.flatMap((sort) => [true, false].map((descending) => ({ sort, descending })));

const each = (name, values) => values.map((value) => ({ [name]: value }));
const PAIR = { player: 'ANN lee', rival: 'björn' };
const GAME_FILTERS = [
  // The Cup has a test of its own.
  ...each(
    'category',
    CATEGORIES.filter((category) => category !== 'cup'),
  ),
  ...each('result', RESULTS),
  // Challenges have a test of their own.
  ...each(
    'trait',
    TRAITS.filter((trait) => trait !== 'challenge'),
  ),
  ...OUTCOMES.flatMap((result) => [
    { player: 'Björn', result },
    { ...PAIR, result },
  ]),
  PAIR,
  { player: MARGE_IN_LEAGUE, rival: 'marge', result: 'won' },
  { hasShutBox: true },
  { hasShutBox: true, player: 'Björn' },
  { hasShutBox: true, result: 'won', category: 'sleepy' },
];
const ROUND_FILTERS = [
  {},
  ...each('ending', [
    { kind: 'score', value: 0 },
    { kind: 'score', value: 31 },
    { kind: 'standing', value: 9 },
    { kind: 'stuck', value: 7 },
    ...OUTCOMES.map((value) => ({ kind: 'outcome', value })),
  ]),
  { category: 'daily' },
  { category: 'chatty', ending: { kind: 'standing', value: 1 } },
  { player: 'даша' },
  { player: MARGE_IN_LEAGUE },
];

const SET_FILTERS = each('among', ROUND_SETS);

const database = new Sqlite(':memory:');
migrate(database, MIGRATIONS);
attachFigures(database, ':memory:');
createFigures(database);
saveAll(database, GAMES);
afterAll(() => void database.close());

/** Reads a list page by page, and gives the first page with the rows of them all. */
function everyPage(list, query, total) {
  const pages = range(1, Math.max(1, Math.ceil(total / HISTORY_PAGE))).map((page) =>
    list(database, FIRST_PERSON, { ...query, start: { row: (page - 1) * HISTORY_PAGE } }),
  );
  return { ...pages[0], rows: pages.flatMap(({ rows }) => rows) };
}

test('each filter of these tests lets some games through, and stops others', () => {
  const sizes = (list, only) =>
    filtersOf(PERIODS.slice(0, 1)).map(
      (filter) => list(FACTS, { filter, sort: 'date', only }).length,
    );
  const idle = (list, filters) => {
    const unfiltered = sizes(list, {}).join();
    return filters.filter((only) => {
      const left = sizes(list, only);
      return Math.max(...left) === 0 || left.join() === unfiltered;
    });
  };
  expect(idle(plainHistory, GAME_FILTERS)).toEqual([]);
  expect(idle(plainRounds, [...ROUND_FILTERS, ...SET_FILTERS])).toEqual([{}]);
});

test('any period has the figures and records of a plain count, and so has the one before it', () => {
  const earlier = PERIODS[2];
  for (const filter of filtersOf(PERIODS, RULE_SETS.slice(0, 2))) {
    expect(
      statistics(database, FIRST_PERSON, { ...filter, earlier }),
      JSON.stringify(filter),
    ).toEqual({
      ...near(plainStatistics(FACTS, filter)),
      perfect: expect.anything(),
      rivals: [],
      earlier: near(plainStatistics(FACTS, { ...filter, ...earlier })),
    });
    expect(records(database, FIRST_PERSON, filter), JSON.stringify(filter)).toEqual(
      plainRecords(FACTS, filter),
    );
  }
});

test('History pages through each game once, in every order and under every filter', () => {
  const queries = [
    ...filtersOf(PERIODS, RULE_SETS).flatMap((filter) =>
      ordersOf(HISTORY_SORTS).map((order) => ({ filter, only: {}, ...order })),
    ),
    ...filtersOf(PERIODS.slice(0, 2)).flatMap((filter) =>
      GAME_FILTERS.map((only) => ({ filter, only, sort: 'date', descending: true })),
    ),
  ];
  for (const query of queries) {
    const rows = plainHistory(FACTS, query);
    expect(everyPage(history, query, rows.length), JSON.stringify(query)).toEqual({
      games: rows.length,
      hasChallenges: false,
      skipped: 0,
      rows,
      friends: plainFriends(FACTS, query.filter),
    });
  }
});

test('History pages through each round once, in every order and under every filter', () => {
  for (const filter of filtersOf(PERIODS.slice(1, 2)).concat(ALL_TIME)) {
    const queries = ordersOf(ROUND_SORTS).flatMap((order, turn) =>
      [...ROUND_FILTERS, ...SET_FILTERS.filter((_, index) => index % 4 === turn)].map((only) => ({
        filter,
        only,
        ...order,
      })),
    );
    for (const query of queries) {
      const rows = plainRounds(FACTS, query);
      const found = everyPage(roundHistory, query, rows.length);
      expect([found.rounds, found.rows], JSON.stringify(query)).toEqual([rows.length, rows]);
    }
  }
});

test.each([
  ['games', history, plainHistory],
  ['rounds', roundHistory, plainRounds],
])('a jump to a month of %s skips just those that come before it', (_, list, plainList) => {
  for (const descending of [true, false]) {
    const query = { filter: ALL_TIME, sort: 'date', descending, only: {} };
    const rows = plainList(FACTS, query);
    const skipped = rows.filter((row) =>
      descending ? dayOf(row) >= APRIL : dayOf(row) < MARCH,
    ).length;
    expect(list(database, FIRST_PERSON, { ...query, start: { month: MARCH + 9 } })).toMatchObject({
      skipped,
      rows: rows.slice(skipped, skipped + HISTORY_PAGE),
    });
    for (const start of [{ month: descending ? 0 : 99_999 }, { row: rows.length }])
      expect(list(database, FIRST_PERSON, { ...query, start }).rows).toEqual(
        rows.slice(-HISTORY_PAGE),
      );
  }
});

test('the store says under which rules and mode the games are, in all and within a period', () => {
  const found = played(database, FIRST_PERSON, PERIODS[2]);
  // Solo is never scored in digits.
  expect(found).toHaveLength(RULE_SETS.length * 3 - 1);
  for (const { rules, mode, ...figures } of found) {
    const games = within(FACTS, { rules, mode, since: null, until: null });
    const own = games.flatMap(counted);
    const days = [...games, ...own].map(({ day }) => day);
    expect(figures).toEqual({
      first: Math.min(...days),
      last: Math.max(...days),
      games: games.length,
      gamesInPeriod: within(games, { rules, mode, ...PERIODS[2] }).length,
    });
  }
});

test('games saved a part at a time, over midnights and months, leave the totals of a rebuild', () => {
  const games = GAMES.slice(0, 60);
  const own = storeOf(games.map((game) => firstActions(game, 1))).database;
  saveAll(
    own,
    games.map((game) => firstActions(game, Math.ceil(game.actions.length / 2))),
  );
  expectSound(own);
  saveAll(own, games.toReversed());
  expectSound(own);
});

test.each(['{"score":[1', '{"score":["1"]}', '7'])(
  'a running total that reads %s is damage',
  async (text) => {
    const own = storeOf(GAMES.slice(0, 3)).database;
    own.prepare('UPDATE period_counts SET counts = ?').run(text);
    expect(await refusalOf(() => statistics(own, FIRST_PERSON, ALL_TIME))).toBe('damaged');
  },
);
