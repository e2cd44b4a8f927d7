// Every figure that can be pressed is worked out again from the list that it opens. The presses are
// found in the tabs themselves, so one that `READINGS` does not know fails the test.
import * as v from 'valibot';
import { expect, test, vi } from 'vitest';
import { struckGames } from '../../../main/store/records/corrections.ts';
import { history } from '../../../main/store/figures/lists/games.ts';
import { householdFigures } from '../../../main/store/figures/standings/household.ts';
import { played } from '../../../main/store/figures/played.ts';
import { records } from '../../../main/store/figures/record-book.ts';
import { roundHistory } from '../../../main/store/figures/lists/rounds.ts';
import { statistics } from '../../../main/store/figures/statistics.ts';
import { hasSums } from '../../../main/store/figures/sum-tallies.ts';
import { Reports } from '../../../renderer/screens/statistics/report.ts';
import { StatisticsView, tabsFor } from '../../../renderer/services/navigation/statistics-view.ts';
import { PAYLOADS } from '../../../shared/bridge.ts';
import { DAY_MS } from '../../../shared/calendar.ts';
import { ok } from '../../../shared/result.ts';
import { MODES } from '../../../shared/rules/record.ts';
import { CLASSIC, sameRules } from '../../../shared/rules/rules.ts';
import { MODE_FILTERS } from '../../../shared/statistics/figures.ts';
import { monthStart, yearOf } from '../../../shared/statistics/months.ts';
import { finish } from '../../../shared/steps.ts';
import {
  DAYS,
  FIRST_DAY,
  randomHistory,
  RULE_SETS,
  secondDaily,
} from '../../main/store/figures/histories.ts';
import { factsOf } from '../../main/store/figures/plain-count.ts';
import { addPeople, ANN, CHIYO, MUM } from '../../main/store/known-people.ts';
import { storeOf } from '../../main/store/scratch.ts';
import { pressesIn } from './presses.ts';
import { READINGS } from './readings.ts';
import { FIRST_PERSON } from '../../../shared/household/people.ts';

// Only a picture, and it needs a window to load.
vi.mock('../../../renderer/components/box/box.ts', () => ({}));

const SEEDED = randomHistory('figures and lists', 60);
const GAMES = [...SEEDED, secondDaily(SEEDED)];
const FACTS = new Map(GAMES.map((game) => [game.header.id, factsOf(game)]));
/** They have names that the games were played under. */
const PEOPLE = [{ ...MUM, name: 'Ann Lee' }, { ...ANN, name: 'Björn' }, CHIYO];
const TODAY = FIRST_DAY + DAYS;

/** In each mode, the day of a classic game that has rounds on the day before. */
const EDGES = MODES.map(
  (wanted) =>
    [...FACTS.values()].find(
      ({ mode, rules, hands, day }) =>
        mode === wanted && sameRules(rules, CLASSIC) && hands.some((hand) => hand.day < day),
    ).day,
);
const PERIODS = [
  { kind: 'all' },
  { kind: 'recent', days: 7 },
  { kind: 'month', first: monthStart(FIRST_DAY) },
  ...EDGES.flatMap((day) => [
    { kind: 'dates', since: day, until: day + 1 },
    { kind: 'dates', since: day - 1, until: day - 1 },
  ]),
];

function servicesOn(database, today) {
  const calls = Object.entries({
    hasSums,
    history,
    householdFigures,
    played,
    records,
    roundHistory,
    statistics,
    struckGames,
  });
  const answers = new Map();
  const answer = (name, call) => async (payload) => {
    const key = name + JSON.stringify(payload);
    if (!answers.has(key))
      answers.set(key, call(database, FIRST_PERSON, v.parse(PAYLOADS[name], payload)));
    return ok(answers.get(key));
  };
  const bridge = Object.fromEntries(calls.map(([name, call]) => [name, answer(name, call)]));
  const now = { at: today * DAY_MS, offset: 0 };
  const clock = { today: () => today, now: () => now, gradually: finish };
  addPeople(database, PEOPLE);
  const household = { people: PEOPLE, playing: PEOPLE[0] };
  return { bridge, clock, household, games: { settled() {} }, longWork: { finished: 0 } };
}

/** Follows a figure as the screen does, and turns every page. */
async function listBehind(reports, view, drill) {
  const where = Object.assign(new StatisticsView(), { view });
  where.drill(drill);
  const rows = [];
  for (let total = 1; rows.length < total;) {
    where.change({ listing: { ...where.view.listing, start: { row: rows.length } } });
    const { list } = (await reports.read(where.view)).contents.value;
    total = list.games ?? list.rounds;
    rows.push(...list.rows);
  }
  return rows.map(({ id, round, seat }) => {
    const game = FACTS.get(id);
    return round ? game.hands.find((hand) => hand.round === round && hand.seat === seat) : game;
  });
}

/** @returns the readings that were used */
async function checkView(services, view) {
  const reports = new Reports(services);
  const report = await reports.read(view);
  const used = [];
  for (const press of pressesIn(report, services)) {
    const about = `${press.name}: ${press.texts.join(' | ')} in ${JSON.stringify(view)}`;
    const reading = READINGS.find(([name]) => name.test(press.name));
    expect(reading, `No reading for ${about}`).toBeDefined();
    const list = press.drill
      ? await listBehind(reports, view, press.drill)
      : [FACTS.get(press.game.gameId)];
    expect(list.length, about).toBeGreaterThan(0);
    const shown = press.texts.map((text) => ` ${text} `).join('');
    for (const figure of [reading[1](list, { ...press, filter: report.filter })].flat())
      expect(shown.replaceAll(/[;,.] /g, ' '), about).toContain(` ${figure} `);
    used.push(reading);
  }
  return used;
}

test('every figure that can be pressed equals the list that it opens, under every filter', async () => {
  const services = servicesOn(storeOf(GAMES).database, TODAY);
  const opening = new StatisticsView().view;
  const used = new Set();
  for (const mode of MODE_FILTERS) {
    const tabs = tabsFor(mode).filter((tab) => !['sums', 'history', 'data'].includes(tab));
    const views = RULE_SETS.slice(0, 2).flatMap((rules) =>
      PERIODS.flatMap((period) => tabs.map((tab) => ({ ...opening, mode, rules, period, tab }))),
    );
    for (const view of views) for (const each of await checkView(services, view)) used.add(each);
  }
  expect(READINGS.filter((reading) => !used.has(reading)).map(([name]) => name)).toEqual([]);
});

test('the household’s page opens Friends games, whatever the mode was', async () => {
  const services = servicesOn(storeOf(GAMES).database, TODAY);
  const view = { ...new StatisticsView().view, mode: 'solo', tab: 'household' };
  const used = (await checkView(services, view)).map(([name]) => name.source);
  expect(used).toEqual(expect.arrayContaining([': Wins, ', ': Behind, ']));
});

test('no days in a row lead nowhere', async () => {
  const services = servicesOn(storeOf(SEEDED.slice(0, 5)).database, TODAY + 30);
  const report = await new Reports(services).read(new StatisticsView().view);
  const names = pressesIn(report, services).map(({ name }) => name);
  expect(names).toContain('Rounds played');
  expect(names).not.toContain('Days in a row');
});

test('Your year is that of the period, until another is chosen', async () => {
  const reports = new Reports(servicesOn(storeOf(SEEDED.slice(0, 5)).database, TODAY + 800));
  const where = new StatisticsView();
  const yearAfter = async (changes) => {
    where.change(changes);
    return (await reports.read(where.view)).view.period.year;
  };
  const first = yearOf(FIRST_DAY);
  const laterMonth = { kind: 'month', first: monthStart(FIRST_DAY, 14) };
  expect(await yearAfter({ tab: 'year' })).toBe(first);
  expect(await yearAfter({ year: first + 2 })).toBe(first + 2);
  expect(await yearAfter({ period: laterMonth })).toBe(first + 1);
  expect(await yearAfter({ period: PERIODS[3] })).toBe(first);
});

test('a child’s Overview sets them against par only once they ask', async () => {
  const services = servicesOn(storeOf(GAMES).database, TODAY);
  services.household.playing = { ...PEOPLE[0], isChild: true };
  async function showsPar(isGradingAskedFor) {
    const view = { ...new StatisticsView().view, isGradingAskedFor };
    const presses = pressesIn(await new Reports(services).read(view), services);
    return presses.some(({ drill }) => drill?.listing.only.trait === 'counted-daily');
  }
  expect([await showsPar(false), await showsPar(true)]).toEqual([false, true]);
});
