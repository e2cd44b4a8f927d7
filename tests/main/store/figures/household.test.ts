import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { amend } from '../../../../main/store/records/corrections.ts';
import { history } from '../../../../main/store/figures/lists/games.ts';
import {
  householdFigures,
  othersDailies,
} from '../../../../main/store/figures/standings/household.ts';
import { overview } from '../../../../main/store/figures/overview.ts';
import { mats } from '../../../../main/store/figures/mats.ts';
import { erase } from '../../../../main/store/files/erase.ts';
import { exportRounds } from '../../../../main/store/files/export.ts';
import { friendNames } from '../../../../main/store/records/friend-names.ts';
import { joinPeople, savePerson } from '../../../../main/store/records/people-changes.ts';
import { databasePath } from '../../../../main/store/paths.ts';
import { PAGE_BYTES } from '../../../../main/store/recovery/pages.ts';
import { recover } from '../../../../main/store/recovery/recover.ts';
import { playerName } from '../../../../renderer/words/statistics/league.ts';
import '../../../catalogues.ts';
import { PAYLOADS } from '../../../../shared/bridge.ts';
import { range } from '../../../../shared/lists.ts';
import { dailyCode } from '../../../../shared/rules/box-code.ts';
import { newGame, recordOf } from '../../../../shared/rules/game.ts';
import { friendSeat } from '../../../../shared/rules/record.ts';
import { totalOf } from '../../../../shared/rules/scores.ts';
import { bestChoice, choicesAt } from '../../../../shared/strategy/options.ts';
import { playBy } from '../../../../shared/strategy/play-out.ts';
import { MATCH, NOON, perfectGame, SOLO } from '../../../shared/known-games.ts';
import { sheetsOf } from '../files/workbooks.ts';
import { addPeople, ANN, by, CHIYO, MUM, PEOPLE } from '../known-people.ts';
import {
  ALL_TIME,
  expectSound,
  firstActions,
  folderOf,
  open,
  overwrite,
  recordsIn,
  saveAll,
  storeOf,
  unwatched,
} from '../scratch.ts';

const LATER = { id: 'eeeeeeeeeeee', name: 'Ann', colour: 3, isChild: false };
const DAY = 20_240;

let games = 0;
const newId = () => String(++games).padStart(8, '0') + SOLO.id.slice(8);

/** A person sits by id, and a string is a name that was typed. */
function between(...company) {
  const seats = company.map((who) => (who.id ? friendSeat(who.name, who.id) : friendSeat(who)));
  return recordOf(
    perfectGame({ ...SOLO, format: { kind: 'totals', rounds: 1 }, id: newId(), seats }),
  );
}

function householdOf(records, people = PEOPLE) {
  const store = storeOf();
  addPeople(store.database, people);
  saveAll(store.database, records);
  return store;
}

/** Each player's games, by the name that is shown. Pressing that figure must list as many. */
function leagueIn({ database }) {
  const { league } = householdFigures(database, MUM.id, ALL_TIME);
  const filter = { ...ALL_TIME, mode: 'friends' };
  for (const { name: player, games: count } of league) {
    const query = { filter, sort: 'date', descending: true, start: { row: 0 }, only: { player } };
    expect(history(database, ANN.id, v.parse(PAYLOADS.history, query)).games).toBe(count);
  }
  return Object.fromEntries(league.map((row) => [playerName(row.name), row.games]));
}

const rename = ({ database }, person, name) => savePerson(database, { ...person, name });
const joinTo = ({ database }, { id }, into) =>
  joinPeople(database, { person: id, into: into?.id ?? null }, unwatched);
const remove = ({ database, folder }, { id }) =>
  erase(database, folder, { kind: 'person', person: id }, unwatched);

describe('the league', () => {
  test('follows a person to a new name, with the games in which it was typed', () => {
    const store = householdOf([between('ANN', 'Bo'), between(ANN, MUM)]);
    expect(leagueIn(store)).toEqual({ Ann: 2, Bo: 1, Mum: 1 });
    rename(store, ANN, 'Annie');
    rename(store, MUM, 'Jo');
    expect(leagueIn(store)).toEqual({ Annie: 2, Bo: 1, Jo: 1 });
    expect(friendNames(store.database).renames).toEqual([{ from: 'ANN', to: 'Annie' }]);
    rename(store, ANN, 'Ann');
    expect(leagueIn(store)).toEqual({ Ann: 2, Bo: 1, Jo: 1 });
    expect(friendNames(store.database).renames).toEqual([]);
  });

  test('gives none of them to a later person who takes the old name', () => {
    const store = householdOf([between('Ann', 'Bo'), between(ANN, 'Bo')]);
    rename(store, ANN, 'Annie');
    addPeople(store.database, [LATER]);
    saveAll(store.database, [between(LATER, 'Bo')]);
    expect(leagueIn(store)).toEqual({ Annie: 2, Ann: 1, Bo: 3 });
    rename(store, LATER, 'Cy');
    expect(leagueIn(store)).toEqual({ Annie: 2, Cy: 1, Bo: 3 });
  });

  test('lets two people change names with each other', () => {
    const store = householdOf([between(ANN, MUM), between(ANN, 'Bo')]);
    for (const [person, name] of [
      [ANN, 'Spare'],
      [MUM, 'Ann'],
      [ANN, 'Mum'],
    ])
      rename(store, person, name);
    expect(leagueIn(store)).toEqual({ Mum: 2, Ann: 1, Bo: 1 });
  });

  test('makes one of two who are joined, but for the games that they played together', () => {
    const store = householdOf([between(ANN, 'Bo'), between('Ann', 'Bo'), between(ANN, MUM)]);
    const apart = leagueIn(store);
    joinTo(store, ANN, MUM);
    expect(leagueIn(store)).toEqual({ Mum: 3, Ann: 1, Bo: 2 });
    joinTo(store, ANN, null);
    expect(leagueIn(store)).toEqual(apart);
  });

  test('keeps a person who is removed as a friend, and apart from a later one of that name', async () => {
    const store = householdOf([between(ANN, MUM), between(ANN, MUM)]);
    await remove(store, ANN);
    expect(leagueIn(store)).toEqual({ Ann: 2, Mum: 2 });
    addPeople(store.database, [LATER]);
    saveAll(store.database, [between(LATER, MUM)]);
    expect(leagueIn(store)).toEqual({ 'Ann (friend)': 2, Ann: 1, Mum: 3 });
    amend(store.database, { kind: 'rename', from: 'Ann', to: 'Aunt Ann' });
    expect(leagueIn(store)).toEqual({ 'Aunt Ann': 2, Ann: 1, Mum: 3 });
  });

  test('gives a person the games of a friend who is renamed to them', () => {
    const store = householdOf([between('Nan', 'Bo'), between(ANN, 'Bo'), between('Nan', ANN)]);
    amend(store.database, { kind: 'rename', from: 'Nan', to: 'ann' });
    expect(leagueIn(store)).toEqual({ Ann: 3, Nan: 1, Bo: 2 });
  });

  test('follows a first person who sat before they had a name', () => {
    const store = householdOf([between({ ...MUM, name: 'Player 1' }, ANN)], [ANN]);
    expect(leagueIn(store)).toEqual({ 'Player 1': 1, Ann: 1 });
    addPeople(store.database, [MUM]);
    expect(leagueIn(store)).toEqual({ Mum: 1, Ann: 1 });
  });
});

test('people’s seats are salvaged from a file that has lost its first page', async () => {
  const record = between(MUM, 'Bo', ANN);
  const folder = folderOf([record]);
  overwrite(databasePath(folder), 0, Buffer.alloc(PAGE_BYTES));
  expect(await recover(folder, unwatched)).toMatchObject({ lost: 0 });
  expect(recordsIn(open(folder))).toEqual([record]);
});

test('a Friends game earns its mats for the people in it, or else for the first', () => {
  const earners = ({ database }) =>
    PEOPLE.filter(({ id }) => mats(database, id).find((mat) => mat.id === 'good-company').earned);
  expect(earners(householdOf([between('Bo', 'Cy')]))).toEqual([MUM]);
  const store = householdOf([between(ANN, 'Bo', CHIYO)]);
  expect(earners(store)).toEqual([ANN, CHIYO]);
  joinTo(store, ANN, CHIYO);
  expect(earners(store)).toEqual([CHIYO]);
  expectSound(store.database);
});

test('Home counts only the Friends games that a person was in', () => {
  const { database } = householdOf([between('Bo', 'Cy'), between(ANN, 'Bo'), between(ANN, MUM)]);
  expect(PEOPLE.map(({ id }) => overview(database, id, 0).friendsGames)).toEqual([2, 2, 0]);
});

describe('at the daily box', () => {
  const worstChoice = (position) => choicesAt(position).at(-1);
  function daily(person, day, policy = bestChoice, kind = 'daily') {
    let game = newGame({ ...SOLO, id: newId(), dice: { kind, code: dailyCode(day) } });
    while (game.status === 'open') game = playBy(policy, game, NOON);
    return { ...by(person, game), total: totalOf(game.hands, 1) };
  }
  const stored = (records) =>
    householdOf(records.map(({ header, actions }) => ({ header, actions })));

  test('the others’ totals are told only of the days that the asker has finished', () => {
    const anns = range(DAY, DAY + 5).map((day) => daily(ANN, day, worstChoice));
    const begun = (day) => firstActions(daily(MUM, day), 5);
    const givenUp = begun(DAY + 3);
    givenUp.actions.push({ kind: 'abandon', ...NOON });
    const { database } = stored([
      ...anns,
      daily(MUM, DAY),
      daily(MUM, DAY + 1, bestChoice, 'late'),
      begun(DAY + 2),
      givenUp,
      daily(MUM, DAY + 4, bestChoice, 'given'),
      firstActions(daily(CHIYO, DAY), 9),
    ]);
    const days = { first: DAY, last: DAY + 5 };
    expect(othersDailies(database, MUM.id, days)).toEqual(
      [0, 1].map((step) => ({ day: DAY + step, person: ANN.id, total: anns[step].total })),
    );
    expect(othersDailies(database, CHIYO.id, days)).toEqual([]);
  });

  test('a pair’s record counts each day that both finished, once, within the period', () => {
    const days = range(DAY, DAY + 7);
    const mums = days.map((day) => daily(MUM, day));
    const anns = days.map((day) => daily(ANN, day, day % 3 ? worstChoice : bestChoice));
    const { database } = stored([...mums, ...anns, daily(MUM, DAY + 2), daily(CHIYO, DAY + 9)]);
    const signs = range(1, 7).map((step) => Math.sign(anns[step].total - mums[step].total));
    const [won, lost, tied] = [1, -1, 0].map(
      (sign) => signs.filter((each) => each === sign).length,
    );
    expect(Math.min(won, tied)).toBeGreaterThan(0);
    const { dailies } = householdFigures(database, CHIYO.id, { ...ALL_TIME, since: DAY + 1 });
    expect(new Set(dailies)).toEqual(
      new Set([
        { person: MUM.id, rival: ANN.id, won, lost, tied },
        { person: ANN.id, rival: MUM.id, won: lost, lost: won, tied },
      ]),
    );
  });
});

describe('the export', () => {
  const own = (person, header = SOLO) => by(person, perfectGame({ ...header, id: newId() }));

  /** The `person` of each seat of each game. */
  async function peopleIn({ database, folder }, records) {
    const path = join(folder, 'rounds.xlsx');
    await exportRounds(database, path, unwatched);
    const [head, ...rows] = sheetsOf(readFileSync(path)).Rounds;
    expect(head.at(-1)).toBe('person');
    const seat = head.indexOf('seat');
    return records.map(({ header }) =>
      header.seats.map((_, index) =>
        rows.find((row) => row[0] === header.id && row[seat] === index + 1).at(-1),
      ),
    );
  }

  test('has everyone’s rounds, under the names that they have now', async () => {
    const records = [own(MUM), own(ANN, MATCH), own(CHIYO), between(ANN, 'Bo', '千代')];
    const store = householdOf(records, [ANN, CHIYO]);
    expect(await peopleIn(store, records)).toEqual([
      [null],
      ['Ann', 'Ann'],
      ['千代'],
      ['Ann', null, '千代'],
    ]);
    rename(store, MUM, '=1+1');
    rename(store, CHIYO, 'ليلى');
    joinTo(store, ANN, MUM);
    amend(store.database, { kind: 'give', gameId: records[0].header.id, person: CHIYO.id });
    expect(await peopleIn(store, records)).toEqual([
      ['ليلى'],
      ['=1+1', '=1+1'],
      ['ليلى'],
      ['=1+1', null, 'ليلى'],
    ]);
  });

  test.each([
    ['=1+1', "'=1+1"],
    ['007', "'007"],
    ['千代', '千代'],
  ])('keeps %s as text in a CSV file', async (name, cell) => {
    const { database, folder } = householdOf([own(MUM)], [{ ...MUM, name }]);
    const path = join(folder, 'rounds.csv');
    await exportRounds(database, path, unwatched);
    expect(readFileSync(path, 'utf8').split('\r\n')[1].split(',').at(-1)).toBe(cell);
  });
});
