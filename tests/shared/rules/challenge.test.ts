import { createHash } from 'node:crypto';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { range } from '../../../shared/lists.ts';
import { ok, refuse } from '../../../shared/result.ts';
import { foldText } from '../../../shared/rules/box-code.ts';
import { challengeLine } from '../../../shared/rules/challenge.ts';
import { parseEntry } from '../../../shared/rules/entry.ts';
import { newGame } from '../../../shared/rules/game.ts';
import { sendable } from '../../../shared/rules/line-fields.ts';
import { LONGEST_MESSAGE } from '../../../shared/rules/message.ts';
import { CLASSIC, SUM_RULE_SETS } from '../../../shared/rules/rules.ts';
import { AWKWARD_CODE } from '../awkward-code.ts';
import { MATCH, perfectGame, SOLO } from '../known-games.ts';
import { anyCode, anyName, anyScores, chat, damage, wrapped } from './chat.ts';

const CHALLENGE = { rules: CLASSIC, code: 'marge1962', total: 55, scores: [10, 7, 18, 6, 14] };
const PREFIX = 'shut-the-box:';
const LINE = 'shut-the-box:9-tiles/10+7+18+6+14/marge1962/7e9a1161aa';
const NAMED = checked(`${checked('shut-the-box:9-tiles/010+7+18+6+14/marge1962')}/from/%41da`);

function checked(body) {
  return `${body}/${createHash('sha256').update(foldText(body)).digest('hex').slice(0, 10)}`;
}

const anyChallenge = fc
  .tuple(fc.constantFrom(...SUM_RULE_SETS), anyCode, anyScores, anyName)
  .map(([rules, code, scores, name]) => ({
    line: challengeLine(rules, code, scores, name),
    challenge: { rules, code, scores, name, total: scores.reduce((total, score) => total + score) },
  }));

test('a finished Solo game is one line: prefix, rules, scores, code and check', () => {
  expect(sendable(perfectGame(SOLO))).toEqual(CHALLENGE);
  expect(challengeLine(CLASSIC, 'marge1962', CHALLENGE.scores)).toBe(LINE);
  expect(checked(LINE.slice(0, -11))).toBe(LINE);
  expect([newGame(SOLO), perfectGame(MATCH)].map(sendable)).toEqual([undefined, undefined]);
});

test('a name follows the check with a check of its own, and a nought before the scores promises it', () => {
  expect(challengeLine(CLASSIC, 'marge1962', CHALLENGE.scores, 'Ada')).toBe(NAMED);
  expect(parseEntry(NAMED)).toEqual(ok({ ...CHALLENGE, name: 'Ada' }));
});

test('version 1.1 finds the same game in a line with a name', async () => {
  // Its pattern and its reading of the scores, as released.
  const whole = /^shutthebox:((\d+[a-z]+)\/([\d+]+)\/([\da-z%]+))\/([\da-f]{10})/;
  await fc.assert(
    fc.property(anyChallenge, ({ line, challenge }) => {
      const [found, body, , rounds, code] = whole.exec(foldText(line));
      expect(found).toBe(checked(`shutthebox:${body}`));
      expect(rounds.split('+').map((digits) => Number.parseInt(digits, 10))).toEqual(
        challenge.scores,
      );
      expect(decodeURIComponent(code)).toBe(challenge.code);
    }),
    { seed: 8, numRuns: 200 },
  );
});

test('a line with a name survives a preview that ends at its first check', () => {
  const preview = NAMED.slice(0, NAMED.indexOf('/from'));
  expect(parseEntry(`> ${preview}…\n${NAMED}`)).toEqual(ok({ ...CHALLENGE, name: 'Ada' }));
});

test('after its prefix, a line has only letters, digits and four marks that chats leave alone', async () => {
  expect(challengeLine(CLASSIC, 'zoë:*', [1, 2, 3, 4, 5])).toContain('/zo%c3%ab%3a%2a/');
  await fc.assert(
    fc.property(anyChallenge, ({ line }) => /^shut-the-box:\d+-[\da-z+/%-]+$/.test(line)),
    { seed: 3, numRuns: 300 },
  );
});

test('any line is found in any message, however it was wrapped and quoted', async () => {
  await fc.assert(
    fc.property(anyChallenge, chat, wrapped, ({ line, challenge }, say, wrap) => {
      expect(parseEntry(say(wrap(line)))).toEqual(ok(challenge));
    }),
    { seed: 4, numRuns: 2000 },
  );
});

test('a damaged line in a message gives the same dice and scores, or starts nothing', async () => {
  let stopped = 0;
  await fc.assert(
    fc.property(anyChallenge, chat, wrapped, damage, ({ line, challenge }, say, wrap, harm) => {
      const entry = parseEntry(say(wrap(harm(line))));
      if (entry.ok) expect(entry).toEqual(ok(challenge));
      else stopped++;
    }),
    { seed: 5, numRuns: 5000 },
  );
  expect(stopped).toBeGreaterThan(4000);
});

test('nor does any amount of damage after its prefix give other dice', async () => {
  await fc.assert(
    fc.property(anyChallenge, chat, fc.array(damage), ({ line, challenge }, say, harms) => {
      const body = harms.reduce((text, harm) => text && harm(text), line.slice(PREFIX.length));
      const entry = parseEntry(say(PREFIX + body));
      if (entry.ok) expect(entry).toEqual(ok(challenge));
    }),
    { seed: 7, numRuns: 2000 },
  );
});

test('a line cut short at any point after its prefix never plays other dice', async () => {
  await fc.assert(
    fc.property(anyChallenge, chat, ({ line, challenge }, say) => {
      for (const length of range(PREFIX.length, line.length - 1)) {
        const stump = line.slice(0, length);
        expect(parseEntry(stump).ok).toBe(false);
        // The next word may happen to begin with the digit that was lost.
        const entry = parseEntry(say(stump));
        if (entry.ok) expect(entry).toEqual(ok(challenge));
      }
    }),
    { seed: 6, numRuns: 100 },
  );
});

test('nor does a line that has lost its beginning, for as long as it has a score', () => {
  const line = challengeLine(CLASSIC, AWKWARD_CODE, [1, 2, 3, 4, 5]);
  const ends = range(1, line.lastIndexOf('+')).map((start) => line.slice(start));
  expect(ends.filter((end) => parseEntry(end).ok)).toEqual([]);
});

test.each([
  ['the game’s name before it', `Shut the Box: 55! ${LINE}.`],
  ['a preview of itself', `> ${LINE.slice(0, 30)}…\n${LINE}`],
  ['being said twice', `${LINE} ${LINE}`],
  ['Markdown’s escapes', LINE.replaceAll(/[+-]/g, '\\$&')],
  ['an outdated line beside it', `shut-the-box:9-tiles:55:marge1962 is now ${LINE}`],
  ['half an emoji', `${LINE} \ud83c`],
])('a line survives %s', (_, text) => {
  expect(parseEntry(text)).toEqual(ok(CHALLENGE));
});

test.each([
  [LINE.slice(0, -1), 'broken-challenge'],
  ['shut-the-box:', 'broken-challenge'],
  [NAMED.slice(0, NAMED.indexOf('/from')), 'broken-challenge'],
  [NAMED.slice(NAMED.indexOf('from')), 'broken-challenge'],
  [NAMED.replace('%41da', '%41va'), 'altered-challenge'],
  [NAMED.replace('/010', '/10'), 'altered-challenge'],
  ...['x'.repeat(25), '%00', '%ff', '%20'].map((name) => [
    checked(NAMED.slice(0, -11).replace('%41da', name)),
    'unfit-name',
  ]),
  [LINE.replace('1962', '1963'), 'altered-challenge'],
  [LINE.replace('9-tiles', '11-tiles'), 'altered-challenge'],
  [checked('shut-the-box:11-tiles/1+2+3+4+5/x'), 'unknown-rules'],
  [checked('shut-the-box:9-tiles/46+2+3+4+5/x'), 'impossible-total'],
  [checked('shut-the-box:9-tiles/1+2+3+4/x'), 'impossible-total'],
  [checked('shut-the-box:9-tiles/1+2++4+5/x'), 'impossible-total'],
  [checked('shut-the-box:9-tiles/1+2+3+4+5/%ff'), 'broken-code'],
  [`${LINE} or ${challengeLine(CLASSIC, 'x', [1, 2, 3, 4, 5])}`, 'several-challenges'],
  ['9-tiles/10+7+18+6+14/marge', 'broken-challenge'],
  ['shut-the-box:9-tiles:55:marge1962', 'outdated-challenge'],
  ['> Try “Shut–the–\n> Box:12-never:7:pub 66”!', 'outdated-challenge'],
  ['shut-the-box:9-tiles💯pub66', 'outdated-challenge'],
  ['""', 'empty-code'],
  ['x'.repeat(65), 'long-code'],
])('%j is refused as %s', (text, refusal) => {
  expect(parseEntry(text)).toEqual(refuse(refusal));
});

test('a message may be as long as the limit, and no longer', () => {
  const message = LINE.padStart(LONGEST_MESSAGE, 'What a game! ');
  expect([message, `${message}!`].map(parseEntry)).toEqual([ok(CHALLENGE), refuse('long-entry')]);
});

test.each([
  ['beginnings of itself', 'shut-the-box:9-tiles/10+7 '],
  ['accents', '\u0301\u0316'],
])('a line is found after a whole message of %s', (_, filler) => {
  const clutter = filler.repeat((LONGEST_MESSAGE - LINE.length) / filler.length);
  expect(parseEntry(clutter + LINE)).toEqual(ok(CHALLENGE));
});

test('the longest code may be typed with every accent apart', () => {
  const code = 'ᾂ'.repeat(64);
  expect(parseEntry(code.normalize('NFD'))).toEqual(ok({ code }));
});

test.each([
  [' “Marge-1962”\n', 'marge1962'],
  ['marge1962.', 'marge1962.'],
  ['Shut the Box', 'shutthebox'],
  ['Marge’s sherry', 'margessherry'],
  ['>a', '>a'],
  ['shut-eye', 'shuteye'],
  ['club/2025060112', 'club/2025060112'],
  [AWKWARD_CODE, AWKWARD_CODE],
])('%j is a bare code', (text, code) => {
  expect(parseEntry(text)).toEqual(ok({ code }));
});
