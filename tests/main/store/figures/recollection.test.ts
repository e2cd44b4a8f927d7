import Sqlite from 'better-sqlite3';
import { describe, expect, test } from 'vitest';
import { recollection } from '../../../../main/store/figures/recollection.ts';
import { attachFigures } from '../../../../main/store/derived/cache.ts';
import { databasePath, figuresPath } from '../../../../main/store/paths.ts';
import { DAY_MS } from '../../../../shared/calendar.ts';
import { range } from '../../../../shared/lists.ts';
import { opponentChooses } from '../../../../shared/opponents/index.ts';
import { unwrap } from '../../../../shared/result.ts';
import { hasBegun, play, standingOf, type Game } from '../../../../shared/rules/game.ts';
import { hasOwner, modeOf, moodOf, OWNER_SEAT } from '../../../../shared/rules/record.ts';
import { CLASSIC, sameRules } from '../../../../shared/rules/rules.ts';
import { scoresOf } from '../../../../shared/rules/scores.ts';
import { bestChoice } from '../../../../shared/strategy/options.ts';
import { randomGame, randomGameStates, type GameOptions } from '../../../shared/random-games.ts';
import { folderOf, saveAll, storeOf } from '../scratch.ts';
import { FIRST_PERSON } from '../../../../shared/household/people.ts';

const START = Date.UTC(2025, 0, 1);
const NEW_SOLO = { gameId: 'not begun', rules: CLASSIC, mood: null };

const sittingAt = ({ header }: Game) => ({
  gameId: header.id,
  rules: header.rules,
  mood: moodOf(header) ?? null,
});

/** Some are left open, and some of those are abandoned days later. */
function someGame(seed: number) {
  const states = randomGameStates(`recalled ${seed}`, {
    rules: seed % 6 === 0 ? { ...CLASSIC, oneDie: 'never' } : CLASSIC,
    ...(seed % 3 > 0 && { mode: 'match', mood: seed % 7 > 0 ? 'sharp' : 'sleepy' }),
    policy: bestChoice,
    start: START + seed * 2 * DAY_MS,
  });
  if (seed % 5 > 0) return states.at(-1);
  const left = states.filter(hasBegun)[6];
  const at = left.actions.at(-1).at + 7 * DAY_MS;
  return seed % 10 === 0 ? left : unwrap(play(left, { kind: 'abandon', at, offset: 0 }));
}

function plainCount(games: Game[], inHand: Game) {
  const others = games
    .filter((game) => game !== inHand)
    .sort((one, other) => one.actions.at(-1).at - other.actions.at(-1).at);
  const matches = others.filter(({ header }) => modeOf(header) === 'match');
  const here = matches.filter(
    ({ header }) =>
      sameRules(header.rules, inHand.header.rules) && moodOf(header) === moodOf(inHand.header),
  );
  const endings = (some: Game[]) =>
    some
      .map(
        (game) =>
          ({ open: '', abandoned: 'A' })[game.status] ??
          (standingOf(game, OWNER_SEAT).place === 1 ? 'W' : 'L'),
      )
      .join('');
  const record = (some: Game[]) => ({
    won: endings(some).split('W').length - 1,
    lost: endings(some).split('L').length - 1,
  });
  const run = (some: Game[]) =>
    /W*$/.exec(endings(some))[0].length - /L*$/.exec(endings(some))[0].length;
  const moves = others.flatMap(({ header, actions }) =>
    actions
      .filter(({ kind }) => kind === 'roll' || kind === 'shut')
      .map(({ at, offset }) => ({ at, offset, wasOwners: hasOwner(header) })),
  );
  const own = others.filter(({ header }) => hasOwner(header));
  return {
    lastMove: moves.sort((one, other) => one.at - other.at).at(-1) ?? null,
    hasPlayedHer: matches.length > 0,
    record: record(matches),
    recordHere: record(here),
    winsOverSharp: record(matches.filter(({ header }) => moodOf(header) === 'sharp')).won,
    run: run(matches),
    streak: run(here) === run(matches) ? run(here) : 0,
    gamesPlayed: own.filter(({ status }) => status === 'finished').length,
    boxesShut: own
      .flatMap(({ hands }) => scoresOf(hands, OWNER_SEAT))
      .filter((score) => score === 0).length,
    brokenHabits: [],
  };
}

test('it matches a plain count as a history grows, and leaves out the game in hand', () => {
  const { database } = storeOf();
  const games = [];
  const streaks = new Set();
  for (const game of range(1, 60).map(someGame)) {
    const expected = plainCount(games, game);
    expect(recollection(database, FIRST_PERSON, sittingAt(game))).toEqual(expected);
    games.push(game);
    saveAll(database, [game]);
    expect(recollection(database, FIRST_PERSON, sittingAt(game))).toEqual(expected);
    streaks.add(Math.sign(expected.streak));
  }
  expect(streaks).toEqual(new Set([-1, 0, 1]));
});

test('it walks indexes and the running totals, and sorts no history', () => {
  const statements = new Set<string>();
  const folder = folderOf(range(1, 4).map(someGame));
  const database = new Sqlite(databasePath(folder), {
    verbose: (text) => statements.add(String(text)),
  });
  attachFigures(database, figuresPath(folder));
  statements.clear();
  const matches = recollection(database, FIRST_PERSON, { ...NEW_SOLO, mood: 'sharp' });
  const steps = [...statements].flatMap((text) =>
    database.prepare(`EXPLAIN QUERY PLAN ${text}`).all(),
  );
  database.close();
  expect(matches.hasPlayedHer).toBe(true);
  expect(
    steps
      .map(({ detail }) => detail)
      .filter((step) => /^SCAN|\(owner=\?\)|TEMP B-TREE FOR (ORDER|GROUP)/.test(step)),
  ).toEqual([
    // The moves of one game are sorted: of theirs, and of the household's.
    ...range(1, 2).flatMap(() => [
      'SEARCH result USING COVERING INDEX latest_games (owner=?)',
      'USE TEMP B-TREE FOR ORDER BY',
    ]),
    'SEARCH game_results USING COVERING INDEX matches (owner=?)',
    'SEARCH game_results USING INDEX match_days (owner=?)',
    'SEARCH rule_totals USING PRIMARY KEY (owner=?)',
    'SEARCH game_results USING INDEX latest_games (owner=?)',
  ]);
});

describe('a habit', () => {
  const sleepy = (position) => opponentChooses('sleepy', position);
  const chatty = (position) => opponentChooses('chatty', position);

  /** The habits that she would call broken after each game of these spells. */
  function verdicts(...spells: [number, GameOptions][]) {
    const { database } = storeOf();
    return spells
      .flatMap(([count, options]) => range(1, count).map(() => options))
      .map((options, index) => {
        const usual = {
          mode: 'solo',
          rules: CLASSIC,
          dice: 'random',
          help: 0,
          start: START + index * DAY_MS,
        } as const;
        saveAll(database, [randomGame(`habit ${index}`, { ...usual, ...options })]);
        return recollection(database, FIRST_PERSON, NEW_SOLO).brokenHabits;
      });
  }

  const IN_THE_HABIT: [number, GameOptions] = [14, { policy: sleepy }];

  test('is broken once enough games have gone by without it, and not before', () => {
    const after = verdicts(IN_THE_HABIT, [10, { policy: bestChoice }]);
    expect(after.slice(0, 21).flat()).toEqual([]);
    expect(after.at(-1)).toContain('small-tiles');
  });

  test('is not broken by a player who has not changed', () => {
    expect(verdicts([120, { policy: chatty }]).flat()).toEqual([]);
  });

  test.each<[string, GameOptions]>([
    ['with help', { help: 0.5 }],
    ['on given codes', { dice: 'given' }],
    ['under other rules', { rules: { ...CLASSIC, oneDie: 'never' } }],
    ['that were given up', { abandon: 0.5 }],
  ])('is not broken by games %s', (_, options) => {
    expect(verdicts(IN_THE_HABIT, [10, { policy: bestChoice, ...options }]).flat()).toEqual([]);
  });

  test('is back after one lapse, in any game', () => {
    const after = verdicts(
      IN_THE_HABIT,
      [10, { policy: bestChoice }],
      [1, { policy: sleepy, dice: 'given' }],
    );
    expect(after.at(-1)).not.toContain('small-tiles');
  });
});
