import * as fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { PAYLOADS } from '../../../shared/bridge.ts';
import { range } from '../../../shared/lists.ts';
import { ok, refuse } from '../../../shared/result.ts';
import { LONGEST_CODE, parseBoxCode } from '../../../shared/rules/box-code.ts';
import { challengeLine } from '../../../shared/rules/challenge.ts';
import { parseEntry } from '../../../shared/rules/entry.ts';
import { readMessage, repliesIn } from '../../../shared/rules/message.ts';
import { MOST_NAME_UNITS, parseName } from '../../../shared/rules/names.ts';
import { replyLine } from '../../../shared/rules/reply.ts';
import { CLASSIC, rulesKey, SUM_RULE_SETS } from '../../../shared/rules/rules.ts';
import { anyCode, anyName, anyScores, chat, damage, wrapped } from './chat.ts';

const REPLY = {
  rules: CLASSIC,
  code: 'marge1962',
  scores: [12, 0, 21, 8, 15],
  total: 56,
  name: 'Ben',
  tag: '3fa9c1',
  to: { total: 55, name: 'Ada' },
};
const LINE =
  'shut-the-box:9-tiles/reply/from/%42en/to/%41da/3fa9c1/55/12+0+21+8+15/marge1962/2430b44ea5';
const CHALLENGE = challengeLine(CLASSIC, 'marge1962', [10, 7, 18, 6, 14], 'Ada');

const anyReply = fc
  .record({
    rules: fc.constantFrom(...SUM_RULE_SETS),
    code: anyCode,
    scores: anyScores,
    name: anyName,
    to: fc.record({ total: fc.nat(225), name: anyName }),
  })
  .map((reply) => ({
    ...reply,
    tag: '3fa9c1',
    total: reply.scores.reduce((sum, each) => sum + each),
  }));

test('a reply is one line, which is no way to start a game', () => {
  expect(replyLine(REPLY)).toBe(LINE);
  expect(parseEntry(LINE)).toEqual(refuse('reply'));
});

test('any reply is found in any message, however it was wrapped and quoted', async () => {
  await fc.assert(
    fc.property(anyReply, chat, wrapped, (reply, say, wrap) => {
      expect(repliesIn(say(wrap(replyLine(reply))))).toEqual([reply]);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('a damaged reply is the same reply or none, and never starts a game', async () => {
  let stopped = 0;
  await fc.assert(
    fc.property(anyReply, chat, wrapped, damage, (reply, say, wrap, harm) => {
      const text = say(wrap(harm(replyLine(reply))));
      const found = repliesIn(text);
      if (found.length > 0) expect(found).toEqual([reply]);
      else stopped++;
      expect(parseEntry(text).ok).toBe(false);
    }),
    { seed: 2, numRuns: 1500 },
  );
  expect(stopped).toBeGreaterThan(1200);
});

test('nor does one that has lost its end, or its beginning', () => {
  const stumps = [
    ...range('shut-the-box:'.length, LINE.length - 1).map((end) => LINE.slice(0, end)),
    ...range(1, LINE.lastIndexOf('+')).map((start) => LINE.slice(start)),
  ];
  expect(stumps.filter((text) => parseEntry(text).ok || repliesIn(text).length > 0)).toEqual([]);
});

test.each([
  ['the challenge quoted above it', `> ${CHALLENGE}\nHa! ${LINE}`],
  ['the challenge quoted below it', `${LINE}\n\nOn Monday, Ada wrote:\n> ${CHALLENGE}`],
  ['the beginning of the challenge', `> ${CHALLENGE.slice(0, 35)}…\n${LINE}`],
  ['a preview of itself', `> ${LINE.slice(0, 40)}…\n${LINE}`],
  ['being said twice', `${LINE} again ${LINE}`],
])('a reply survives %s', (_, text) => {
  expect(repliesIn(text)).toEqual([REPLY]);
});

test('several friends’ replies are found in the order that they came', () => {
  const replies = ['Zed', 'Ben', 'Cy'].map((name) => ({ ...REPLY, name }));
  expect(repliesIn([CHALLENGE, ...replies.map(replyLine)].join('\n'))).toEqual(replies);
});

test.each([
  [LINE.replace('%42en', '%42an'), 'broken-reply'],
  [`> ${CHALLENGE}\n${LINE.slice(0, -3)}`, 'broken-reply'],
  [`> ${CHALLENGE}\n${LINE.slice(4)}`, 'broken-reply'],
  [`${LINE} Now try ${challengeLine(CLASSIC, 'x', [1, 2, 3, 4, 5])}`, 'reply-and-challenge'],
  [replyLine({ ...REPLY, scores: [46, 0, 0, 0, 0] }), 'impossible-total'],
  [replyLine({ ...REPLY, to: { total: 55, name: 'x'.repeat(25) } }), 'unfit-name'],
])('%j is refused as %s', (text, refusal) => {
  expect(parseEntry(text)).toEqual(refuse(refusal));
});

test('the longest lines can be copied, and pasted together', () => {
  // Each code unit of this name is three bytes, and each character of this code is four.
  const [name, code] = ['李'.padEnd(MOST_NAME_UNITS, '\u20d7'), '🎲'.repeat(LONGEST_CODE)];
  expect([parseName(name), parseBoxCode(code)]).toEqual([ok(name), ok(code)]);
  const [rules] = SUM_RULE_SETS.toSorted(
    (one, other) => rulesKey(other).length - rulesKey(one).length,
  );
  const scores = [45, 45, 45, 45, 45];
  const reply = { ...REPLY, rules, code, scores, total: 225, name, to: { total: 225, name } };
  const lines = [challengeLine(rules, code, scores, name), replyLine(reply)];
  expect(lines.map((line) => v.is(PAYLOADS.copyText, line))).toEqual([true, true]);
  expect(readMessage(lines.join('\n'))).toEqual(ok({ replies: [reply] }));
});
