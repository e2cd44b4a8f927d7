// Box codes, and what people and their chat apps do to a line that holds one.
import * as fc from 'fast-check';
import { parseBoxCode } from '../../../shared/rules/box-code.ts';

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
