import { expect, test } from 'vitest';
import { overview } from '../../../main/store/figures/overview.ts';
import { readRecord } from '../../../main/store/records/games.ts';
import { DERIVED_TABLES } from '../../../main/store/derived/results.ts';
import { range } from '../../../shared/lists.ts';
import { ok, refuse } from '../../../shared/result.ts';
import { dailyCode } from '../../../shared/rules/box-code.ts';
import { recordOf } from '../../../shared/rules/game.ts';
import { MODES } from '../../../shared/rules/record.ts';
import { CLASSIC } from '../../../shared/rules/rules.ts';
import { atNoon, friends, gameAfter, perfectGame, SOLO } from '../../shared/known-games.ts';
import { randomGame, randomGameStates } from '../../shared/random-games.ts';
import {
  contents,
  expectSound,
  firstActions,
  recordsIn,
  refusalOf,
  save,
  storeOf,
} from './scratch.ts';
import { FIRST_PERSON } from '../../../shared/household/people.ts';

const GAME = recordOf(perfectGame(SOLO));
const BEGUN = firstActions(GAME, 2);
const after = (record, deed) => ({ ...record, actions: [...record.actions, atNoon(deed)] });

test('saving a record again, or an earlier state of it, changes nothing', () => {
  const { database } = storeOf([GAME]);
  const before = contents(database);
  expect(save(database, GAME)).toEqual(ok(null));
  expect(save(database, BEGUN)).toEqual(ok(null));
  expect(contents(database)).toEqual(before);
  expect(overview(database, FIRST_PERSON, 0).gamesPlayed).toBe(1);
});

test('saving action by action leaves the same rows as saving once, or rebuilding', () => {
  const plays = range(1, 12).map((seed) => randomGameStates(seed, { abandon: 0.01 }));
  const { database } = storeOf(plays.flat());
  const once = storeOf(plays.map((states) => states.at(-1))).database;
  const tables = ['games', 'seats', 'actions', ...DERIVED_TABLES];
  expect(contents(database, tables)).toEqual(contents(once, tables));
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
    new Set([
      'roll 1',
      'roll 2',
      'shut',
      'hint',
      'odds',
      'tutor dice',
      'tutor tiles',
      'take-back',
      'abandon',
    ]),
  );
  expect(recordsIn(storeOf(games).database)).toStrictEqual(games);
});

test('names and codes stay text, whatever they look like', () => {
  const header = friends("'); DROP TABLE games;--", '千代', 'مريم', '007');
  const game = recordOf(perfectGame({ ...header, dice: { kind: 'given', code: '?);%_:кость🎲' } }));
  expect(readRecord(storeOf([game]).database, header.id)).toEqual(ok(game));
});

test.each([
  ['another move', after(firstActions(GAME, 1), { kind: 'abandon' })],
  ['another time', { ...GAME, actions: GAME.actions.map((each) => ({ ...each, at: 1 })) }],
  ['another header', perfectGame({ ...SOLO, dice: { kind: 'given', code: 'x' } })],
])('refuses a game with %s than the one held, and changes nothing', (_, record) => {
  const { database } = storeOf([BEGUN]);
  const before = contents(database);
  expect(save(database, record)).toEqual(refuse('not-an-extension'));
  expect(contents(database)).toEqual(before);
});

test.each([
  ['a time', 'UPDATE actions SET at = at + 1 WHERE number = 3'],
  ['its id', "UPDATE games SET id = replace(id, '1', '2')"],
  ['its last moves', 'DELETE FROM actions WHERE number > 6'],
])('a stored game that would still replay is damaged if %s changed', async (_, change) => {
  const { database } = storeOf([GAME]);
  database.exec(change);
  expect(await refusalOf(() => recordsIn(database))).toBe('damaged');
});

test('a game with no roll leaves no trace', () => {
  const { database } = storeOf();
  const before = contents(database);
  for (const deeds of [[], [{ kind: 'hint' }], [{ kind: 'odds' }, { kind: 'abandon' }]]) {
    expect(save(database, gameAfter(SOLO, ...deeds))).toEqual(ok(null));
  }
  expect(contents(database)).toEqual(before);
  expect(readRecord(database, SOLO.id)).toEqual(refuse('no-such-game'));
});

test('any number of games may be unfinished, and the overview has the latest of each kind', () => {
  const begin = (mode, hour) => {
    const options = { mode, rules: CLASSIC, help: 0, start: Date.UTC(2025, 0, 1, hour) };
    return firstActions(randomGame(`${mode} ${hour}`, options), 1);
  };
  const [earlier, later] = [1, 2].map((hour) => MODES.map((mode) => begin(mode, hour)));
  const daily = firstActions(
    perfectGame({ ...SOLO, dice: { kind: 'daily', code: dailyCode(9) } }),
    1,
  );
  const { database } = storeOf([daily, ...later, ...earlier]);
  expect(overview(database, FIRST_PERSON, 0).unfinished).toEqual([...later, daily]);
  for (const game of later)
    expect(save(database, after(game, { kind: 'abandon' }))).toEqual(ok(null));
  expect(overview(database, FIRST_PERSON, 0).unfinished).toEqual([...earlier, daily]);
  expect(recordsIn(database)).toHaveLength(7);
});
