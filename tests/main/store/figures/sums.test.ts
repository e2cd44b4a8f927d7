import { expect, test } from 'vitest';
import { amend } from '../../../../main/store/records/corrections.ts';
import { FIGURE_TABLES } from '../../../../main/store/derived/results.ts';
import { dailies, dailyStanding } from '../../../../main/store/figures/daily/dailies.ts';
import { hasSums, sums } from '../../../../main/store/figures/sum-tallies.ts';
import { readRecord } from '../../../../main/store/records/games.ts';
import { savePerson } from '../../../../main/store/records/people-changes.ts';
import { DAY_MS, dayOf } from '../../../../shared/calendar.ts';
import { range } from '../../../../shared/lists.ts';
import { FIRST_PERSON } from '../../../../shared/household/people.ts';
import { dailyCode } from '../../../../shared/rules/box-code.ts';
import { recordOf } from '../../../../shared/rules/game.ts';
import { personOf } from '../../../../shared/rules/record.ts';
import { NOON, perfectGame, SOLO } from '../../../shared/known-games.ts';
import { withOwnSums, type Noted } from '../../../shared/own-sums.ts';
import { randomGame } from '../../../shared/random-games.ts';
import { contents, expectSound, firstActions, saveAll, storeOf } from '../scratch.ts';

const CHILD = 'c0ffeec0ffee';
const DAY = 20_100;
const EVER = { since: null, until: null };

/** Two people's games and some among friends, under any rules. Some run over midnight. */
const PLAYED = range(1, 24).map((number) => {
  const plain = randomGame(`sums ${number}`, {
    dice: 'random',
    person: number % 3 === 0 ? FIRST_PERSON : CHILD,
    start: (DAY + (number % 6)) * DAY_MS - 20_000,
    seats: 2,
  });
  return { plain, ...withOwnSums(plain, String(number)) };
});

function plainCount(person: string, { since, until }) {
  const dayOn = ({ at, offset }: Noted) => Math.floor((at + offset * 60_000) / DAY_MS);
  const done = PLAYED.filter(({ game }) => personOf(game.header) === person)
    .flatMap(({ noted }) => noted)
    .filter(
      (each) => each.sum && dayOn(each) >= (since ?? 0) && dayOn(each) <= (until ?? Infinity),
    );
  const tallies = (name: string, keyOf) =>
    [...new Set(done.map(keyOf))]
      .sort((one, other) => (one < other ? -1 : 1))
      .map((key) => {
        const times = (slips) => done.filter((each) => keyOf(each) === key && each.slips === slips);
        const [firstGo, secondGo, countedOut] = [0, 1, 2].map((slips) => times(slips).length);
        return { [name]: key, firstGo, secondGo, countedOut };
      });
  return { bySum: tallies('sum', ({ sum }) => sum), days: tallies('day', dayOn) };
}

test('each person’s sums equal a plain count, in any period', () => {
  const { database } = storeOf(PLAYED.map(({ game }) => game));
  expect(plainCount(CHILD, EVER).bySum.length).toBeGreaterThan(22);
  for (const person of [CHILD, FIRST_PERSON])
    for (const dates of [EVER, { since: DAY + 3, until: null }, { since: DAY, until: DAY + 1 }])
      expect(sums(database, person, dates)).toEqual(plainCount(person, dates));
});

test('answers change no other figure, so they cost no mat, best or form', () => {
  const others = FIGURE_TABLES.filter((table) => table !== 'sum_results');
  const { database } = storeOf(PLAYED.map(({ plain }) => plain));
  expect(hasSums(database, CHILD)).toBe(false);
  // The last score of each is given a day late.
  const late = PLAYED.map(({ game: { header, actions } }) => ({
    header,
    actions: actions.map((action, index) =>
      action.kind === 'score' && index === actions.length - 1
        ? { ...action, at: action.at + DAY_MS }
        : action,
    ),
  }));
  expect(contents(storeOf(late).database, others)).toEqual(contents(database, others));
});

test('a game saved an answer at a time is read back whole, and its sums follow it', () => {
  const { game } = PLAYED.find((each) => personOf(each.game.header) === CHILD);
  const gameId = game.header.id;
  const { database } = storeOf();
  savePerson(database, { id: CHILD, name: 'Ivy', colour: 1, isChild: true });
  saveAll(
    database,
    range(game.actions.length - 12, game.actions.length).map((count) => firstActions(game, count)),
  );
  expect(readRecord(database, gameId)).toEqual({ ok: true, value: recordOf(game) });
  expectSound(database);

  const hers = sums(database, CHILD, EVER);
  amend(database, { kind: 'give', gameId, person: FIRST_PERSON });
  expect([hasSums(database, CHILD), sums(database, FIRST_PERSON, EVER)]).toEqual([false, hers]);
  amend(database, { kind: 'strike', gameId, isStruck: true });
  expect(hasSums(database, FIRST_PERSON)).toBe(false);
});

test('Home and the calendar give no daily total until its last score has been added up', () => {
  const day = dayOf(NOON);
  const plain = perfectGame({ ...SOLO, dice: { kind: 'daily', code: dailyCode(day) } });
  const { game } = withOwnSums(plain, 'daily');
  expect(game.actions.at(-1).kind).toBe('score');
  const { database } = storeOf([firstActions(game, game.actions.length - 1)]);
  const told = () => [
    dailyStanding(database, FIRST_PERSON, day).game.status,
    dailies(database, FIRST_PERSON, { first: day, last: day }).games[0].status,
  ];
  expect(told()).toEqual(['open', 'open']);
  saveAll(database, [game]);
  expect(told()).toEqual(['finished', 'finished']);
});
