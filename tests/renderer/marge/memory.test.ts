// What she remembers and notices, through the real table and store.
import { describe, expect, test } from 'vitest';
import { answerTap } from '../../../renderer/services/marge/aside.ts';
import { arrivalAt } from '../../../renderer/services/marge/greetings.ts';
import { recall } from '../../../renderer/services/marge/recall.ts';
import { GROWN_UP } from '../../../renderer/words/audience.ts';
import { ASIDES, NEWS } from '../../../renderer/words/marge/remarks/afterwards.ts';
import { DAY_MS, dayOf } from '../../../shared/calendar.ts';
import { range } from '../../../shared/lists.ts';
import { refuse } from '../../../shared/result.ts';
import { dailyCode } from '../../../shared/rules/box-code.ts';
import { newGame, recordOf } from '../../../shared/rules/game.ts';
import { CLASSIC } from '../../../shared/rules/rules.ts';
import { friends, MATCH, NOON, SOLO } from '../../shared/known-games.ts';
import { randomGame } from '../../shared/random-games.ts';
import { batchingBridge } from '../support/bridge.ts';
import { answered } from '../support/clock.ts';
import type { Page } from '../support/page.ts';
import { heardBy } from './pools.ts';
import { MINUTE } from './sittings.ts';
import { numbered, Pub } from './visits.ts';

const HOUR = 60 * MINUTE;
/** The tests' noon is one o'clock where they are played. */
const MIDNIGHT = 11 * HOUR;

/** Before she had a memory she made this many remarks in the first ten of these same matches. */
const WITHOUT_MEMORY = 135;

test('over thirty matches with restarts, she does not repeat herself, and is no quieter', async () => {
  const pub = new Pub(batchingBridge());
  const talks = [];
  for (const day of range(1, 30)) {
    const visit = await pub.visit(numbered(MATCH, 1000 + day, `regular1x${day}`), day * DAY_MS);
    const { page, remarks } = await visit.playOut();
    const announced = page.said.filter((line) => line.startsWith('Marge says: '));
    expect(announced).toEqual(
      expect.arrayContaining(remarks.map(({ text }) => `Marge says: ${text}`)),
    );
    talks.push(remarks.map(({ id }) => id));
  }
  const all = talks.flat();
  expect(talks.slice(0, 10).flat().length).toBeGreaterThanOrEqual(WITHOUT_MEMORY);
  expect(talks.slice(-10).flat().length).toBeGreaterThan(100);
  expect(1 - new Set(all).size / all.length).toBeLessThan(0.05);
});

describe('of when she last saw the player', () => {
  const ABOUT_TIME = ['first-meeting', 'straight-on', 'same-day', 'days-away', 'long-absence'];

  /** All that she might say of it at a new match. */
  async function claims(page: Page) {
    const header = numbered(MATCH, 99);
    const { subjects } = arrivalAt(
      newGame(header),
      await recall(page as never, header),
      page.clock.now(),
      GROWN_UP,
    );
    return subjects.map(({ topic }) => topic).filter((topic) => ABOUT_TIME.includes(topic));
  }

  async function pubWith(header = MATCH, when = 0) {
    const pub = new Pub();
    await (await pub.visit(header, when)).rollAndQuit();
    return pub;
  }

  test('abandoning an old match is not a visit', async () => {
    const pub = await pubWith();
    const page = await pub.open(40 * DAY_MS);
    page.games.play(MATCH.id, { kind: 'abandon' });
    expect(await claims(page)).toEqual(['long-absence']);
    expect((await pub.sit(page, numbered(MATCH, 2))).topics).toEqual(['long-absence']);
  });

  test('nor is having the odds up in it', async () => {
    const pub = await pubWith();
    const visit = await pub.visit(undefined, 40 * DAY_MS, { odds: true });
    visit.leave();
    expect(await visit.stored()).toEqual(['roll', 'odds']);
    expect(await claims(visit.page)).toEqual(['long-absence']);
  });

  test('a move in it is', async () => {
    const pub = await pubWith();
    const visit = await pub.visit(undefined, 40 * DAY_MS);
    expect(visit.topics).toEqual(['long-absence']);
    visit.playUntil(() => visit.game.actions.length > 1);
    visit.leave();
    visit.page.games.play(MATCH.id, { kind: 'abandon' });
    expect(await claims(await pub.open(40 * DAY_MS + HOUR))).toEqual(['same-day']);
  });

  test.each([
    ['Solo is a visit', SOLO, 0, HOUR, ['same-day']],
    ['friends may have played without them', friends('Ada', 'Bo'), 0, HOUR, []],
    ['today ends at midnight', MATCH, MIDNIGHT - 20 * MINUTE, MIDNIGHT + MINUTE, []],
    ['a sitting does not', MATCH, MIDNIGHT - MINUTE, MIDNIGHT + MINUTE, ['straight-on']],
    ['a clock set back by days tells her nothing', MATCH, 0, -40 * DAY_MS, []],
    ['nor by an hour', MATCH, 0, -HOUR, []],
  ])('%s', async (_, header, then, now, expected) => {
    expect(await claims(await (await pubWith(header, then)).open(now))).toEqual(expected);
  });

  test('an old game that arrives late, as from a backup, is not a visit', async () => {
    const pub = new Pub();
    expect(await claims(await pub.open())).toEqual(['first-meeting']);
    await pub.bridge.saveGame(
      recordOf(randomGame('old', { rules: CLASSIC, start: NOON.at - 40 * DAY_MS })),
    );
    expect(await claims(await pub.open())).toEqual(['long-absence']);
  });

  test('she introduces herself once, even to someone who left without a roll', async () => {
    const pub = new Pub();
    const first = await pub.visit(MATCH);
    first.leave();
    expect([first.topics, (await pub.visit(numbered(MATCH, 2))).topics]).toEqual([
      ['first-meeting'],
      ['first-match'],
    ]);
  });
});

describe('coming back to a game', () => {
  test('a reload after any move brings no word, old or new', async () => {
    const pub = new Pub();
    let visit = await pub.visit(MATCH);
    const heard = [];
    for (let moves = 1; visit.game.status === 'open'; moves = visit.game.actions.length + 1) {
      const now = visit;
      now.playUntil(() => now.game.actions.length >= moves && now.table.shown.game === now.game);
      await answered();
      now.leave();
      heard.push(...now.remarks.map(({ id }) => id));
      if (now.game.status !== 'open') break;
      visit = await pub.visit(undefined, now.page.clock.elapsed);
      expect(visit.remarks).toEqual([]);
    }
    expect(heard.length).toBeGreaterThan(3);
    expect(new Set(heard).size).toBe(heard.length);
  });

  test('after a break she has one word for it, however often the page is reloaded', async () => {
    const pub = new Pub();
    await (await pub.visit(MATCH)).rollAndQuit();
    const topics = [];
    for (const reload of range(1, 3))
      topics.push((await pub.visit(undefined, HOUR + reload)).topics);
    expect(topics).toEqual([['resumed'], [], []]);
  });

  test('a result that is looked at again has her face, but not her last word twice', async () => {
    const pub = new Pub();
    const { page } = await (await pub.visit(MATCH)).playOut();
    const again = await pub.sit(page);
    expect(again.remarks).toEqual([]);
    expect(again.model.marge.demeanour.expression).not.toBe('calm');
  });
});

test('she counts the days of a run of daily boxes', async () => {
  const pub = new Pub(batchingBridge());
  const lastWords = [];
  for (const day of range(0, 4)) {
    const dice = { kind: 'daily', code: dailyCode(dayOf(NOON) + day) } as const;
    const visit = await pub.visit({ ...numbered(SOLO, day), dice }, day * DAY_MS);
    lastWords.push({ day, ...(await visit.playOut()).remarks.at(-1) });
  }
  const runs = lastWords.filter(({ topic }) => topic === 'daily-run');
  expect(runs[0].day).toBe(2);
  for (const { day, text } of runs) expect(text.match(/\d+/g)).toEqual([String(day + 1)]);
});

test('with the store out of reach she talks of the game alone, and still does not repeat', async () => {
  const pub = new Pub();
  for (const call of ['readHeard', 'saveHeard', 'recollection', 'mats'])
    pub.bridge[call] = async () => refuse('failed');
  const { remarks, topics } = await (await pub.visit(MATCH)).playOut();
  expect(remarks.length).toBeGreaterThan(5);
  expect(new Set(remarks.map(({ id }) => id)).size).toBe(remarks.length);
  expect(topics.filter((topic) => topic in NEWS || topic.startsWith('first-'))).toEqual([]);
});

test('silent, she says nothing and uses up no lines, and a hint is still read out', async () => {
  const pub = new Pub();
  const visit = await pub.visit(SOLO, 0, { talk: 'silent' });
  visit.next();
  visit.table.hint();
  expect(visit.page.said.at(-1)).toMatch(/^Hint: Shut 1\s\+\s9\. .* leaves the 9 standing/);
  const { remarks, page } = await visit.playOut();
  expect(remarks).toEqual([]);
  expect(page.said.filter((line) => line.startsWith('Marge says'))).toEqual([]);
  expect(
    Object.keys((await pub.bridge.readHeard()).value).filter((item) => item.startsWith('remark:')),
  ).toEqual([]);
});

test('friends are left to talk among themselves', async () => {
  expect((await (await new Pub().visit(friends('Ada', 'Bo'))).playOut()).remarks).toEqual([]);
});

test('tapped, she goes through every aside before the first comes round again', async () => {
  const pub = new Pub();
  const asides = Object.keys(ASIDES).flatMap((topic) => heardBy(GROWN_UP, topic));
  const answers = [];
  for (const _ of range(0, asides.length))
    answers.push((await answerTap((await pub.open()).heard, GROWN_UP)).text);
  expect(new Set(answers).size).toBe(asides.length);
  expect(answers.at(-1)).toBe(answers[0]);
});
