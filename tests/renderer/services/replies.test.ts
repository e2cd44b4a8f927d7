import { expect, test } from 'vitest';
import { settleReplies } from '../../../renderer/services/play/replies.ts';
import { lineFor, signAs } from '../../../renderer/services/play/sending.ts';
import { FIRST_PERSON, unnamedPerson } from '../../../shared/household/people.ts';
import { unwrap } from '../../../shared/result.ts';
import { dailyCode } from '../../../shared/rules/box-code.ts';
import { challengeLine } from '../../../shared/rules/challenge.ts';
import { parseEntry } from '../../../shared/rules/entry.ts';
import { recordOf } from '../../../shared/rules/game.ts';
import { repliesIn } from '../../../shared/rules/message.ts';
import { replyLine } from '../../../shared/rules/reply.ts';
import { CLASSIC } from '../../../shared/rules/rules.ts';
import { perfectGame, SOLO } from '../../shared/known-games.ts';
import { answered } from '../support/clock.ts';
import { paste, storeDaily, TODAY } from '../support/duels.ts';
import { openPage } from '../support/page.ts';

/** It scores 55. */
const SENT = perfectGame(SOLO);
const ADA = { ...unnamedPerson(FIRST_PERSON), name: 'Ada' };
const CLEO = { ...unnamedPerson('c1e0c1e0c1e0'), name: 'Cleo', colour: 1 };

const replyOf = (name, last, changes = {}) =>
  replyLine({
    rules: CLASSIC,
    code: 'marge1962',
    scores: [10, 10, 10, 10, last],
    total: 40 + last,
    name,
    tag: 'abcdef',
    to: { total: 55, name: 'Ada' },
    ...changes,
  });

async function senderWith(...games) {
  const page = await openPage();
  for (const game of games) unwrap(await page.bridge.saveGame(recordOf(game)));
  return page;
}

/** Gives what the player is told, having checked that nothing was started. */
async function pasteReply(page, text) {
  const { route } = page.navigation;
  const settled = settleReplies(page, repliesIn(text));
  await answered();
  const news = page.questions.current;
  page.questions.answer(true);
  await settled;
  expect(page.navigation.route).toBe(route);
  return news;
}

const rivalsOn = async ({ bridge }, id = SOLO.id) =>
  (await bridge.readChallenges(id)).value.map(({ name, total }) => `${name} ${total}`);

test.each([
  ['Ben', 20, 'You beat Ben', 'You scored 55, and Ben scored 60 on the same dice.'],
  ['Ben', 15, 'You tied with Ben', 'You scored 55, and Ben scored 55 on the same dice.'],
  [undefined, 1, 'Your rival won', 'You scored 55, and your rival scored 41 on the same dice.'],
])('a reply from %s that ends on %i settles the game: %s', async (name, last, heading, body) => {
  const page = await senderWith(SENT);
  expect(await pasteReply(page, replyOf(name, last))).toEqual({ heading, body });
  expect(await rivalsOn(page)).toEqual([`${name} ${40 + last}`]);
});

test('a reply counts once, and a second go at the dice not at all', async () => {
  const page = await senderWith(SENT);
  await pasteReply(page, replyOf('Ben', 20));
  expect((await pasteReply(page, replyOf('BEN', 20))).body).toMatch(/already on the slate/);
  expect(await pasteReply(page, replyOf('ben', 0))).toEqual({
    heading: 'You beat Ben',
    body: expect.stringMatching(/Ben scored 60.*the first stands/),
  });
  expect(await rivalsOn(page)).toEqual(['Ben 60']);
});

test('several friends may reply, with the same scores too', async () => {
  const page = await senderWith(SENT);
  const thread = [replyOf('Ben', 20), replyOf('Di', 20), replyOf(undefined, 1)].join('\n');
  expect((await pasteReply(page, thread)).heading).toBe('3 replies');
  expect(await rivalsOn(page)).toEqual(['undefined 41', 'Di 60', 'Ben 60']);
});

test.each([
  ['other dice', { code: 'pub66' }],
  ['other rules', { rules: { ...CLASSIC, tiles: 10 } }],
  ['another total', { to: { total: 54 } }],
])('a reply to a game with %s changes nothing', async (_, changes) => {
  const page = await senderWith(SENT);
  expect((await pasteReply(page, replyOf('Ben', 20, changes))).heading).toBe(
    'That reply is to another game',
  );
  expect(await rivalsOn(page)).toEqual([]);
});

test('of two games with the very same scores, only the challenger’s takes the reply', async () => {
  const theirs = perfectGame({ ...SOLO, id: crypto.randomUUID() });
  const [sender, writer] = [await senderWith(SENT), await senderWith(theirs)];
  const line = lineFor(writer, theirs, unwrap(parseEntry(lineFor(sender, SENT))) as never);
  expect((await pasteReply(writer, line)).heading).toBe('That is your own reply');
  expect(await rivalsOn(writer, theirs.header.id)).toEqual([]);
  expect((await pasteReply(sender, line)).heading).toBe('It is a tie');
});

test('a game that is struck out keeps its reply for when it is put back', async () => {
  const page = await senderWith(SENT);
  await page.corrections.strikeOut(SOLO.id);
  expect((await pasteReply(page, replyOf('Ben', 20))).body).toMatch(/struck out/);
  expect(await rivalsOn(page)).toEqual(['Ben 60']);
});

test('whoever is playing, a reply goes to the person whom it names', async () => {
  const seats = [{ kind: 'owner', person: CLEO.id }] as const;
  const cleos = perfectGame({ ...SOLO, id: crypto.randomUUID(), seats });
  const page = await senderWith(SENT);
  for (const person of [ADA, CLEO]) await page.household.save(person);
  await page.household.choose(CLEO.id);
  const toStranger = replyOf('Di', 1, { to: { total: 55, name: 'Zed' } });
  expect((await pasteReply(page, toStranger)).heading).toBe('That reply is to another game');

  unwrap(await page.bridge.saveGame(recordOf(cleos)));
  expect((await pasteReply(page, replyOf('Ben', 20))).heading).toBe('Ada beat Ben');
  expect((await pasteReply(page, toStranger)).heading).toBe('Di beat you');
  expect([await rivalsOn(page), await rivalsOn(page, cleos.header.id)]).toEqual([
    ['Ben 60'],
    ['Di 41'],
  ]);
});

test('on a daily box, a friend’s reply and challenge are one result, which can still be answered', async () => {
  const page = await senderWith();
  const id = await storeDaily(page, TODAY);
  const code = dailyCode(TODAY);
  const news = await pasteReply(page, replyOf('Ben', 20, { code, to: { total: 38 } }));
  expect(news.heading).toBe('You beat Ben');
  await paste(page, challengeLine(CLASSIC, code, [10, 10, 10, 10, 20], 'Ben'));
  expect(page.challenges.on(id)).toEqual([
    { gameId: id, name: 'Ben', total: 60, scores: [10, 10, 10, 10, 20] },
  ]);
});

test('the name on a line is the person’s own, until they change it or leave it out', async () => {
  const page = await senderWith(SENT);
  const names = [];
  const look = () => names.push(unwrap(parseEntry(lineFor(page, SENT)))['name']);
  look();
  await page.household.save(ADA);
  look();
  for (const name of ['Mum', '', 'Ada']) {
    signAs(page, name);
    look();
  }
  await page.household.save({ ...ADA, name: 'Adah' });
  look();
  expect(names).toEqual([undefined, 'Ada', 'Mum', undefined, 'Ada', 'Adah']);
});
