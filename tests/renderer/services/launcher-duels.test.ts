import { describe, expect, test } from 'vitest';
import { classicSetup } from '../../../renderer/services/play/launcher.ts';
import { dailyToShare } from '../../../renderer/words/table/duel.ts';
import { DAY_MS } from '../../../shared/calendar.ts';
import { ok, refuse } from '../../../shared/result.ts';
import { dailyCode } from '../../../shared/rules/box-code.ts';
import { challengeLine } from '../../../shared/rules/challenge.ts';
import { parseEntry } from '../../../shared/rules/entry.ts';
import { recordOf } from '../../../shared/rules/game.ts';
import { CLASSIC } from '../../../shared/rules/rules.ts';
import { perfectGame } from '../../shared/known-games.ts';
import { answered } from '../support/clock.ts';
import { onTable, paste, rollOnce, storeDaily, TODAY } from '../support/duels.ts';
import { openPage } from '../support/page.ts';

const SCORES = [9, 8, 7, 6, 5];
const TEN = { tiles: 10, oneDie: 'tiles', scoring: 'sum' } as const;
const line = (code, rules = CLASSIC) => challengeLine(rules, code, SCORES);
const totalsOn = ({ challenges }, id) => challenges.on(id).map(({ total }) => total);
const streakOf = async ({ bridge }) => (await bridge.overview(TODAY)).value.daily.streak;

test('today’s box, a late one and a Solo game each have their own place', async () => {
  const page = await openPage();
  const starts = [
    () => page.launcher.start(classicSetup('solo')),
    () => page.launcher.openDaily(),
    () => page.launcher.openDaily(TODAY - 3),
  ];
  const ids = [];
  for (const start of starts) {
    await start();
    ids.push(rollOnce(page));
    page.clock.advance(1000);
  }
  expect(onTable(page).header.dice).toEqual({ kind: 'late', code: dailyCode(TODAY - 3) });

  const again = await openPage({}, page.bridge);
  expect(again.games.everyUnfinished.map(({ header }) => header.id)).toEqual([ids[0], ids[2]]);
  await again.launcher.openDaily();
  expect(onTable(again)).toMatchObject({
    status: 'open',
    header: { id: ids[1], dice: { kind: 'daily', code: dailyCode(TODAY) } },
  });
});

test('an unfinished box leaves Home after the next day, and can still be resumed', async () => {
  const page = await openPage();
  await page.launcher.openDaily();
  const id = rollOnce(page);
  const offered = [1, 2].map(() => {
    page.clock.advance(DAY_MS);
    return page.games.everyUnfinished.length;
  });
  expect(offered).toEqual([1, 0]);
  await page.launcher.openDaily(TODAY);
  expect(onTable(page).header.id).toBe(id);
});

test('a late box is on the calendar with its par, and mends no streak', async () => {
  const page = await openPage();
  await storeDaily(page, TODAY - 2);
  const id = await storeDaily(page, TODAY - 1, 'late', TODAY);
  await storeDaily(page, TODAY);
  const { games } = (await page.bridge.dailies({ first: TODAY - 1, last: TODAY - 1 })).value;
  expect(games).toMatchObject([{ id, dice: 'late', status: 'finished', par: games[0].total }]);
  expect(await streakOf(page)).toBe(1);
});

test('a box that was opened on its day counts, though its first roll came after midnight', async () => {
  const page = await openPage();
  await storeDaily(page, TODAY - 2);
  await storeDaily(page, TODAY - 1, 'daily', TODAY);
  expect(await streakOf(page)).toBe(2);
});

test('a day that was tried by its code says why it cannot be played', async () => {
  const page = await openPage();
  await storeDaily(page, TODAY, 'given');
  void page.launcher.openDaily();
  await answered();
  expect(page.questions.current.body).toContain('played as an ordinary box code');
});

test('a challenge brings its rules, dice and scores', async () => {
  const page = await openPage();
  expect(await paste(page, `Beat this! ${line('pub66', TEN)}.`)).toEqual([]);
  const { id, rules, dice } = onTable(page).header;
  expect([rules, dice]).toEqual([TEN, { kind: 'given', code: 'pub66' }]);
  expect(await page.bridge.readChallenges(id)).toEqual(
    ok([{ gameId: id, total: 35, scores: SCORES }]),
  );
});

test('a match takes a challenge’s dice only after saying that its total will not count', async () => {
  const page = await openPage();
  const asked = await paste(page, line('pub66', TEN), { mode: 'match', answer: false });
  expect([asked, page.navigation.route.screen]).toEqual([['Play without the challenge?'], 'home']);
  await paste(page, line('pub66', TEN), { mode: 'match' });
  expect(onTable(page).header).toMatchObject({ seats: { length: 2 }, rules: TEN });
  expect(totalsOn(page, onTable(page).header.id)).toEqual([]);
});

test.each([
  [line(dailyCode(TODAY)), 'daily'],
  [line(dailyCode(TODAY - 1)), 'late'],
])('%j is played as that day’s box', async (text, kind) => {
  const page = await openPage();
  expect(await paste(page, text)).toEqual([]);
  expect(onTable(page).header.dice.kind).toBe(kind);
  const id = rollOnce(page);
  await paste(page, challengeLine(CLASSIC, onTable(page).header.dice.code, [12, 12, 12, 12, 12]));
  expect([onTable(page).header.id, totalsOn(page, id)]).toEqual([id, [60, 35]]);
});

test('a challenge on a box that has been played is set against that game', async () => {
  const page = await openPage();
  const id = await storeDaily(page, TODAY);
  await paste(page, line(dailyCode(TODAY)));
  expect([onTable(page).header.id, totalsOn(page, id), await streakOf(page)]).toEqual([
    id,
    [35],
    1,
  ]);
});

test.each([line(dailyCode(TODAY + 1)), line(dailyCode(TODAY), TEN)])(
  '%j would spend a day, and asks first',
  async (text) => {
    const page = await openPage();
    expect(await paste(page, text, { answer: false })).toEqual(['Spend a daily box?']);
    expect(page.navigation.route.screen).toBe('home');
  },
);

test.each([-3, 0, 1])(
  'the code of the day %i from today asks before any game spends it',
  async (away) => {
    const page = await openPage();
    const code = dailyCode(TODAY + away);
    for (const mode of ['solo', 'match', 'friends'])
      expect(await paste(page, code, { mode, answer: false })).toEqual(['Spend a daily box?']);
    expect(page.navigation.route.screen).toBe('home');

    await paste(page, code);
    expect(onTable(page).header.dice).toEqual({ kind: 'given', code });
    rollOnce(page);
    expect(await paste(page, code, { mode: 'match' })).toEqual([]);
  },
);

test('a daily’s copied result is known for what it is, whole or in part, unless a challenge comes with it', () => {
  const result = {
    day: TODAY,
    own: SCORES,
    hers: SCORES,
    wasHelped: true,
    isLate: false,
    streak: 3,
  };
  const text = dailyToShare(result);
  const [opening, ...rest] = text.split('\n');
  for (const part of [text, opening, rest.join(' ')])
    expect(parseEntry(part)).toEqual(refuse('daily-result'));
  expect(parseEntry(`${text}\n${line('pub66')}`)).toMatchObject(ok({ code: 'pub66' }));
});

describe('a challenge that has not been rolled', () => {
  const offered = ({ games }) => games.everyUnfinished.map(({ header }) => header.id);

  async function leftAtHome(text) {
    const page = await openPage();
    await paste(page, text);
    const { header } = onTable(page);
    await page.navigation.go({ screen: 'home' });
    return { page, header };
  }

  test('is on the table after a restart, and is no game yet', async () => {
    const page = await openPage();
    await paste(page, line('pub66', TEN));
    const { header } = onTable(page);
    const again = await openPage({}, page.bridge);
    expect([onTable(again).header, totalsOn(again, header.id)]).toEqual([header, [35]]);
    expect(await page.bridge.readGame(header.id)).toEqual(refuse('no-such-game'));
  });

  test('waits on Home through other games and a restart, until its first roll makes it a game', async () => {
    const { page, header } = await leftAtHome(line('pub66'));
    await page.launcher.start(classicSetup('match'));
    const again = await openPage({}, page.bridge);
    expect(offered(again)).toEqual([header.id]);
    await again.navigation.go({ screen: 'table', gameId: header.id });
    rollOnce(again);
    const last = await openPage({}, page.bridge);
    expect([last.challenges.unrolled, offered(last)]).toEqual([[], [header.id]]);
    expect([onTable(last).actions.length, totalsOn(last, header.id)]).toEqual([1, [35]]);
  });

  test('gives way to another Solo game only after a question', async () => {
    const { page, header } = await leftAtHome(line('pub66'));
    expect(await paste(page, 'pub67', { answer: false })).toEqual(['Drop the challenge?']);
    expect(offered(page)).toEqual([header.id]);
    await paste(page, 'pub67');
    expect(offered(await openPage({}, page.bridge))).toEqual([]);
  });

  test('never hides a game that was stored under its id', async () => {
    const { page, header } = await leftAtHome(line('pub66'));
    await page.bridge.saveGame(recordOf(perfectGame(header)));
    await page.navigation.go({ screen: 'table', gameId: header.id });
    expect([onTable(page).status, offered(page)]).toEqual(['finished', []]);
  });

  test.each([
    [0, 'daily', 1],
    [1, 'late', 1],
    [2, 'late', 0],
  ])('is still on its daily box %i days later, which is then %s', async (days, kind, onHome) => {
    const { page, header } = await leftAtHome(line(dailyCode(TODAY)));
    page.clock.advance(days * DAY_MS);
    expect(offered(page)).toHaveLength(onHome);
    await page.launcher.openDaily(TODAY);
    expect(onTable(page).header).toMatchObject({ id: header.id, dice: { kind } });
    expect(totalsOn(page, header.id)).toEqual([35]);
  });

  test('goes when its day is spent', async () => {
    const { page } = await leftAtHome(line(dailyCode(TODAY)));
    expect(await paste(page, dailyCode(TODAY), { mode: 'match' })).toEqual(['Spend a daily box?']);
    expect(offered(page)).toEqual([]);
  });
});
