import { expect, test } from 'vitest';
import { overview, rulesPlayed } from '../../../main/store/figures/overview.ts';
import { readRecord, saveGame } from '../../../main/store/games.ts';
import { range } from '../../../shared/lists.ts';
import { ok, refuse } from '../../../shared/result.ts';
import { recordOf } from '../../../shared/rules/game.ts';
import { MODES } from '../../../shared/rules/record.ts';
import { CLASSIC } from '../../../shared/rules/rules.ts';
import {
  atNoon,
  friends,
  gameAfter,
  perfectGame,
  rolling,
  shutting,
  SOLO,
} from '../../shared/known-games.ts';
import { randomGame, randomGameStates } from '../../shared/random-games.ts';
import { contents, expectSound, firstActions, recordsIn, storeOf } from './scratch.ts';

const GAME = recordOf(perfectGame(SOLO));
const BEGUN = firstActions(GAME, 2);
const OTHER_ID = '00000000-0000-4000-8000-000000000002';
const after = (record, deed) => ({ ...record, actions: [...record.actions, atNoon(deed)] });

test('saving a record again, or an earlier state of it, changes nothing', () => {
  const { database } = storeOf([GAME]);
  const before = contents(database);
  expect(saveGame(database, GAME)).toEqual(ok(null));
  expect(saveGame(database, BEGUN)).toEqual(ok(null));
  expect(contents(database)).toEqual(before);
  expect(overview(database, 0).gamesPlayed).toBe(1);
});

test('saving action by action leaves the same rows as saving once, or rebuilding', () => {
  const plays = range(1, 12).map((seed) => randomGameStates(seed, { abandon: 0.01 }));
  const { database } = storeOf(plays.flat());
  expect(contents(database)).toEqual(
    contents(storeOf(plays.map((states) => states.at(-1))).database),
  );
  expectSound(database);
});

test('every kind of action, seat and dice comes back as it was saved', () => {
  const games = range(1, 40)
    .map((seed) => recordOf(randomGame(`trip ${seed}`, { help: 0.4, abandon: 0.005 })))
    .filter(({ actions }) => actions.some(({ kind }) => kind === 'roll'));
  const kinds = games
    .flatMap(({ actions }) => actions)
    .map(({ kind, first, dice }) => `${kind} ${first?.kind ?? dice?.length ?? ''}`.trim());
  expect(new Set(kinds)).toEqual(
    new Set(['roll 1', 'roll 2', 'shut', 'hint', 'odds', 'tutor dice', 'tutor tiles', 'abandon']),
  );
  expect(recordsIn(storeOf(games).database)).toStrictEqual(games);
});

test('names and codes stay text, whatever they look like', () => {
  const header = friends("'); DROP TABLE games;--", '千代', 'مريم', '007');
  const game = recordOf(perfectGame({ ...header, dice: { kind: 'given', code: '?);%_:кость🎲' } }));
  expect(readRecord(storeOf([game]).database, header.id)).toEqual(ok(game));
});

test.each([
  ['not-an-extension', 'another move', after(firstActions(GAME, 1), { kind: 'abandon' })],
  [
    'not-an-extension',
    'another time',
    { ...GAME, actions: GAME.actions.map((each) => ({ ...each, at: 1 })) },
  ],
  [
    'not-an-extension',
    'another header',
    perfectGame({ ...SOLO, dice: { kind: 'given', code: 'x' } }),
  ],
  ['mode-in-play', 'a second open game', { ...BEGUN, header: { ...SOLO, id: OTHER_ID } }],
  ['roll-first', 'a Shut with no roll', after(BEGUN, shutting(1))],
  ['shut-first', 'two rolls running', after(firstActions(GAME, 1), rolling(1, 1))],
  ['wrong-sum', 'a Shut of the wrong sum', after(firstActions(GAME, 1), shutting(1))],
  [
    'wrong-dice',
    'faces from another code',
    { ...GAME, header: { ...SOLO, dice: { kind: 'given', code: 'x' } } },
  ],
  ['game-over', 'play after the end', after(GAME, rolling(1, 1))],
])('refuses as %s %s, and changes nothing', (refusal, _, record) => {
  const { database } = storeOf([BEGUN]);
  const before = contents(database);
  expect(saveGame(database, record)).toEqual(refuse(refusal));
  expect(contents(database)).toEqual(before);
});

test('a game with no roll leaves no trace', () => {
  const { database } = storeOf();
  const before = contents(database);
  for (const deeds of [[], [{ kind: 'hint' }], [{ kind: 'odds' }, { kind: 'abandon' }]]) {
    expect(saveGame(database, gameAfter(SOLO, ...deeds))).toEqual(ok(null));
  }
  expect(contents(database)).toEqual(before);
  expect(readRecord(database, SOLO.id)).toEqual(refuse('no-such-game'));
  expect(rulesPlayed(database)).toEqual([]);
});

test('each mode has one unfinished game, whose place is freed by abandoning it', () => {
  const begin = (seed, mode) =>
    firstActions(randomGame(seed, { mode, rules: CLASSIC, help: 0 }), 1);
  const unfinished = MODES.map((mode) => begin(mode, mode));
  const { database } = storeOf(unfinished);
  expect(overview(database, 0).unfinished).toEqual(unfinished);
  for (const old of unfinished) {
    const next = begin(`next ${old.header.mode}`, old.header.mode);
    expect(saveGame(database, next)).toEqual(refuse('mode-in-play'));
    expect(saveGame(database, after(old, { kind: 'abandon' }))).toEqual(ok(null));
    expect(saveGame(database, next)).toEqual(ok(null));
  }
  expect(recordsIn(database)).toHaveLength(6);
});
