// Box codes, and what people and their chat apps do to a line that holds one.
import * as fc from 'fast-check';
import { parseBoxCode } from '../../../shared/rules/box-code.ts';
import { parseName } from '../../../shared/rules/names.ts';

const hex = fc.constantFrom(...'0123456789abcdef'.split(''));
const randomCode = fc.string({ unit: hex, minLength: 32, maxLength: 32 });

const oddText = fc.oneof(
  fc.string({ unit: 'binary', maxLength: 64 }),
  fc.string({ unit: 'grapheme-ascii' }),
  fc.string({ unit: fc.constantFrom(':', '>', '7', '\u0338', '%', '/', '+', 'ς', 'shutthebox:') }),
);

export const anyCode = fc
  .oneof(randomCode, fc.constantFrom('marge1962', 'daily20250601'), oddText)
  .map(parseBoxCode)
  .filter((code) => code.ok)
  .map((code) => code['value']);

const NAMES = [
  'Ada',
  'McDonald',
  'ZOË',
  'ليلى',
  '李小龙',
  'अनुष्का',
  '👩‍👩‍👧',
  '<b>*Jo*</b>',
  'reply',
  'from',
  'a/b 100%',
];

/** Or none. */
export const anyName = fc
  .oneof(fc.constantFrom(...NAMES), fc.string({ unit: 'grapheme', maxLength: 24 }), fc.constant(''))
  .map((text) => parseName(text)['value']);

const letter = fc.constantFrom(...'0123456789abcdefxyz+/%:. é💯'.match(/./gu));

/** Adds to a line, or changes, drops, repeats or swaps some of it. */
export const damage = fc
  .tuple(fc.nat(), fc.nat(12), fc.string({ unit: letter, maxLength: 2 }), fc.nat(4))
  .map(([place, length, added, kind]) => (line) => {
    const at = place % line.length;
    const [before, after] = [line.slice(0, at), line.slice(at)];
    return [
      before + added + after,
      before + added + after.slice(1),
      before + after.slice(length),
      before + after.slice(0, length) + after,
      before + after.slice(1, 2) + after.slice(0, 1) + after.slice(2),
    ][kind];
  });

/** Any box can score these. */
export const anyScores = fc.array(fc.nat(21), { minLength: 5, maxLength: 5 });

const BEFORE = ['', 'Beat this! ', 'Zoë: ', '[12:03] Ada: try\n', 'نتيجتي ', '🎲 ', 'Go on - '];
const AFTER = [
  '',
  '.',
  '!!',
  '…',
  ', if you can',
  ' a bad day',
  ' 55',
  '\n\nSent from my phone',
  ' 🎲',
];
const AROUND = ['', '""', '“”', '«»', '``', '**', '__', '()', '<>'];

/** Puts a line into a message. */
export const chat = fc
  .tuple(fc.constantFrom(...BEFORE), fc.constantFrom(...AROUND), fc.constantFrom(...AFTER))
  .map(
    ([before, [open = '', close = ''], after]) =>
      (line) =>
        before + open + line + close + after,
  );

const BREAKS = ['', '\n', '\r\n', ' ', '\n> ', '\u200b', '\u00ad', '-\n'];
const RESTYLINGS = [
  (line) => line,
  (line) => line.toUpperCase(),
  (line) => line.replaceAll('-', '–'),
  (line) => line.replace(/[!-~]/g, (each) => String.fromCodePoint(each.codePointAt(0) + 0xfee0)),
];

/** Breaks a line somewhere, and restyles it. */
export const wrapped = fc
  .tuple(fc.nat(), fc.constantFrom(...BREAKS), fc.constantFrom(...RESTYLINGS))
  .map(([place, gap, restyle]) => (line) => {
    const at = place % line.length;
    return restyle(line.slice(0, at) + gap + line.slice(at));
  });
