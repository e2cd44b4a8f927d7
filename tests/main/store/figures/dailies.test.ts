// The daily box on two computers, and on both sides of the date line.
import { describe, expect, test } from 'vitest';
import { amend } from '../../../../main/store/records/corrections.ts';
import { dailies } from '../../../../main/store/figures/daily/dailies.ts';
import { history } from '../../../../main/store/figures/lists/games.ts';
import { mats } from '../../../../main/store/figures/mats.ts';
import { overview } from '../../../../main/store/figures/overview.ts';
import { parRecord } from '../../../../main/store/figures/daily/par-record.ts';
import { records } from '../../../../main/store/figures/record-book.ts';
import { statistics } from '../../../../main/store/figures/statistics.ts';
import { importBackup } from '../../../../main/store/files/import.ts';
import { DAY_MS } from '../../../../shared/calendar.ts';
import { canBeOpened } from '../../../../shared/duels/daily.ts';
import { parRecordOf } from '../../../../shared/duels/daily.ts';
import { range } from '../../../../shared/lists.ts';
import { unwrap } from '../../../../shared/result.ts';
import { currentRun } from '../../../../shared/statistics/runs.ts';
import { SOLO } from '../../../shared/known-games.ts';
import { daily, FIRST_DAY, givenUp, withError } from '../mats/known.ts';
import { ALL_TIME, backupOf, firstActions, storeOf, unwatched } from '../scratch.ts';
import { FIRST_PERSON } from '../../../../shared/household/people.ts';

const HOUR_MS = DAY_MS / 24;
const [LONDON, LOS_ANGELES, SYDNEY] = [0, -8 * 60, 11 * 60];
let played = 0;

/** Played at this hour of a local day. */
function at({ header, actions }, day, hour, offset = LONDON) {
  const start = (FIRST_DAY + day) * DAY_MS + hour * HOUR_MS - offset * 60_000;
  return {
    header: { ...header, id: `${SOLO.id.slice(0, -6)}${String(++played).padStart(6, '0')}` },
    actions: actions.map((action, index) => ({ ...action, at: start + index, offset })),
  };
}

const atNoonOn = (days, offset?) => days.map((day) => at(daily(day), day, 12, offset));

async function afterImport(here, there) {
  const { folder, database } = storeOf(here);
  await importBackup(database, folder, await backupOf(storeOf(there).database), unwatched);
  return database;
}

/** Everything that a day's box counts in. */
function standing(database, today = FIRST_DAY + 30) {
  const { hasSpareDailies: _, ...book } = records(database, FIRST_PERSON, ALL_TIME);
  const { daily: home, unfinished } = overview(database, FIRST_PERSON, today);
  const card = statistics(database, FIRST_PERSON, ALL_TIME).dailies;
  expect(parRecord(database, FIRST_PERSON, FIRST_DAY + 1000)).toEqual(parRecordOf(card));
  return {
    home,
    unfinished,
    calendar: dailies(database, FIRST_PERSON, { first: today - 30, last: today }),
    card,
    book,
    mats: mats(database, FIRST_PERSON),
  };
}

const matOf = (database, id) => mats(database, FIRST_PERSON).find((mat) => mat.id === id);

describe('a month of daily boxes on the desktop', () => {
  const MONTH = atNoonOn(range(1, 30));
  const BOX = daily(21);
  const WORSE = withError(BOX, 0.5, 9);

  test.each([
    ['one roll, made earlier', at(firstActions(BOX, 1), 21, 8)],
    ['a box given up earlier', at(givenUp(BOX), 21, 8)],
    ['the code played earlier as an ordinary one', at(firstActions(daily(21, 'given'), 1), 21, 8)],
    ['the box finished later', at(WORSE, 21, 20)],
    ['the box played late', at(daily(21, 'late'), 40, 8)],
  ])('is as it was after a laptop brings %s', async (_, laptops) => {
    const { unfinished: none, ...before } = standing(storeOf(MONTH).database);
    const database = await afterImport(MONTH, [laptops]);
    const { unfinished, ...after } = standing(database);
    expect(after).toEqual(before);
    expect(after.home.streak).toBe(30);
    expect(matOf(database, 'month-of-dailies').earned).not.toBeNull();
    expect(unfinished.filter(({ header }) => header.dice.kind === 'daily')).toEqual(none);
  });

  test('takes the laptop’s box if that was finished first, whichever imports the other', async () => {
    const laptops = at(WORSE, 21, 8);
    const expected = standing(storeOf(MONTH.with(20, laptops)).database);
    expect(standing(await afterImport(MONTH, [laptops]))).toEqual(expected);
    const database = await afterImport([laptops], MONTH);
    expect(standing(database)).toEqual(expected);

    const filter = { ...ALL_TIME, since: FIRST_DAY + 21, until: FIRST_DAY + 21 };
    const query = { filter, sort: 'date', descending: false, start: { row: 0 }, only: {} };
    expect(history(database, FIRST_PERSON, query).rows).toMatchObject([
      { id: laptops.header.id, isSpareDaily: false },
      { id: MONTH[20].header.id, isSpareDaily: true },
    ]);
  });

  test('gains nothing from the laptop’s earlier roll being played out on known dice', async () => {
    const { header, actions } = at(WORSE, 21, 20);
    const playedOut = { header, actions: actions.with(0, at(WORSE, 21, 8).actions[0]) };
    expect(standing(await afterImport(MONTH, [playedOut]))).toEqual(
      standing(storeOf(MONTH).database),
    );
  });
});

test('a box that is under way on one computer can go on, though the other gave it up', async () => {
  const underWay = at(firstActions(daily(2), 3), 2, 12);
  const database = await afterImport([...atNoonOn([1]), underWay], [at(givenUp(daily(2)), 2, 8)]);
  expect(overview(database, FIRST_PERSON, FIRST_DAY + 2).daily).toMatchObject({
    game: { id: underWay.header.id, status: 'open' },
    streak: 1,
  });
});

describe('a week of daily boxes with a day missing', () => {
  const week = (before, after, lost = 1) =>
    afterImport(atNoonOn(range(1, 3), before), atNoonOn(range(4 + lost, 7 + lost), after));
  const streaks = (database, today, offset?) => [
    overview(database, FIRST_PERSON, FIRST_DAY + today, offset).daily.streak,
    currentRun(statistics(database, FIRST_PERSON, ALL_TIME).runs, {
      day: FIRST_DAY + today,
      offset,
    })?.days ?? 0,
    matOf(database, 'week-of-dailies').reached,
  ];

  test('is whole if the day was lost to the date line', async () => {
    const database = await week(LOS_ANGELES, SYDNEY);
    expect(streaks(database, 8)).toEqual([7, 7, 7]);
    expect(matOf(database, 'week-of-dailies').earned.day).toBe(FIRST_DAY + 8);
  });

  test.each([
    ['at home', LONDON, LONDON, 1],
    ['as the clocks went forward', LONDON, LONDON + 60, 1],
    ['on the way back, which gains a day', SYDNEY, LOS_ANGELES, 1],
    ['beside the one that was lost', LOS_ANGELES, SYDNEY, 2],
  ])('is broken if a day was missed %s', async (_, before, after, lost) => {
    expect(streaks(await week(before, after, lost), 7 + lost)).toEqual([4, 4, 4]);
  });

  test('stands on landing, before a die is rolled', () => {
    const { database } = storeOf(atNoonOn(range(1, 3), LOS_ANGELES));
    expect(streaks(database, 5, SYDNEY)).toEqual([3, 3, 3]);
    expect(streaks(database, 5, LOS_ANGELES)).toEqual([0, 0, 3]);
  });
});

test('a daily box that is struck out counts for nothing, and still spends its day', async () => {
  const boxes = atNoonOn([1, 2, 3]);
  const { folder, database } = storeOf(boxes);
  const before = standing(database, FIRST_DAY + 3);
  const strike = (isStruck) =>
    unwrap(amend(database, { kind: 'strike', gameId: boxes[2].header.id, isStruck }));
  strike(true);

  const other = storeOf();
  await importBackup(other.database, folder, await backupOf(database), unwatched);
  for (const each of [database, other.database]) {
    const { home, calendar, card } = standing(each, FIRST_DAY + 3);
    expect(calendar.games.map(canBeOpened)).toEqual([true, true, false]);
    expect(calendar.games[2]).toMatchObject({ isStruck: true, par: null });
    expect(home).toMatchObject({ game: { status: 'abandoned' }, streak: 0 });
    expect(card.won + card.lost + card.tied).toBe(2);
  }
  strike(false);
  expect(standing(database, FIRST_DAY + 3)).toEqual(before);
});
