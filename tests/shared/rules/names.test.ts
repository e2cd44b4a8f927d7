import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { ok, refuse } from '../../../shared/result.ts';
import { nameKey, parseName } from '../../../shared/rules/names.ts';

test.each(['Ada', "O'Brien-Smith", '千代', 'Даша', 'مريم', 'प्रिया', '<b>Bob</b>', '007'])(
  '%s is kept as typed',
  (name) => {
    expect(parseName(name)).toEqual(ok(name));
  },
);

test.each([
  ['  Mary \t\n Ann\u00a0', 'Mary Ann'],
  ['Zoe\u0308', 'Zo\u00eb'],
  ['\u202eAda\u2069', 'Ada'],
])('%j is tidied to %s', (typed, name) => {
  expect(parseName(typed)).toEqual(ok(name));
});

test.each([
  ['Mary Ann', 'MARYANN'],
  ['Даша', 'дАША'],
  ['Strauß', 'STRAUSS'],
  ['STRAUẞ', 'strauss'],
  ['Νίκος', 'ΝΊΚΟΣ'],
  ['山田\u3000花子', '山田花子'],
  ['Ａｄａ', 'a\u200bda'],
])('%s and %s are one person', (one, other) => {
  expect(nameKey(one)).toBe(nameKey(other));
});

test.each([
  ['Zoe', 'Zoë'],
  ['Ann', 'Anne'],
  ['Jo-Ann', 'Joann'],
])('%s and %s are two people', (one, other) => {
  expect(nameKey(one)).not.toBe(nameKey(other));
});

test.each(['a', '𠮷', 'कि', '👨‍👩‍👧‍👦'])('a name holds 24 of %s, and no more', (character) => {
  expect(parseName(character.repeat(24))).toEqual(ok(character.repeat(24)));
  expect(parseName(character.repeat(25))).toEqual(refuse('long-name'));
});

test('one letter under a tower of accents is too long', () => {
  expect(parseName(`x${'\u0301'.repeat(400)}`)).toEqual(refuse('long-name'));
});

test.each([
  ['', 'empty-name'],
  [' \n ', 'empty-name'],
  ['\u200b\u3164', 'empty-name'],
  ['A\0da', 'broken-name'],
  ['Ada\ud83c', 'broken-name'],
])('%j is refused as %s', (text, refusal) => {
  expect(parseName(text)).toEqual(refuse(refusal));
});

test('a name that was accepted is accepted again unchanged', async () => {
  const awkward = fc.constantFrom(...'eß \n\u0301\u200b\u200d\u202e\u2000\ufeff'.split(''));
  await fc.assert(
    fc.property(fc.oneof(fc.string({ unit: awkward }), fc.string({ unit: 'binary' })), (text) => {
      const name = parseName(text);
      fc.pre(name.ok);
      expect(parseName(name.value)).toEqual(name);
    }),
    { seed: 3, numRuns: 1000 },
  );
});
