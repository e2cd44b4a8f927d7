import { expect, test } from 'vitest';
import { faultsIn } from '../../scripts/catalogues/check.mjs';
import { LOCALES, textOf } from '../../scripts/catalogues/index.mjs';
import { languagesIn, readCatalogue } from '../../scripts/catalogues/read.mjs';
import { LANGUAGES } from '../../shared/language/languages.ts';
import { localesOf } from './locales.ts';

const choice = (variable: string, ...keys: string[]) =>
  `{ $${variable} ->\n${keys.map((key, index) => ` ${index ? ' ' : '*'}[${key}] x\n`).join('')} }`;

/** The faults of a German catalogue of one file, without their places. */
function faultsOf(english: string, german: string, more = {}) {
  const folder = localesOf({ 'en/page/a.ftl': english, 'de/page/a.ftl': german, ...more });
  const faults = faultsIn(readCatalogue(folder, 'de'), readCatalogue(folder, 'en'));
  return faults.map((fault) => fault.replace(/^\S+\.ftl: |: see .*/, ''));
}

test('locales/ has a catalogue for each of the app’s languages, and no other', () => {
  expect(languagesIn(LOCALES).sort()).toEqual(Object.keys(LANGUAGES).sort());
});

test.each([
  ['a missing message', 'a = A\nb = B', 'a = A', 'b is missing'],
  ['a message too many', 'a = A', 'a = A\nb = B', 'b is not a message of the source language'],
  ['a message twice', 'a = A', 'a = A\na = B', 'a is there twice'],
  ['bad syntax', 'a = A', 'a = A\nb = { $', expect.stringMatching(/^Expected .* at “b = \{ \$”$/)],
  ['an unknown argument', 'a = { $name }', 'a = { $nom }', 'a is given no $nom'],
  ['a pool for a message', 'a = A', 'a =\n .one = A', 'a must be a pool in both or in neither'],
  ['a line twice', 'a =\n .x = A', 'a =\n .x = A\n .x = B', 'a has two lines of one name'],
  ['an unknown term', 'a = A', 'a = { -pub }', 'a refers to -pub, which it cannot have'],
  ['an unknown message', 'a = A', 'a = { b }', 'a refers to b, which it cannot have'],
  ['a function', 'a = { $n }', 'a = { NUMBER($n) }', 'a refers to NUMBER(), which it cannot have'],
  [
    'a reference that needs arguments',
    'a = A\nb = { $n }',
    'a = { b }\nb = { $n }',
    'a refers to b, which needs arguments',
  ],
  [
    'a count chosen by yes and no',
    `a = ${choice('n', 'other', 'one')}`,
    `a = ${choice('n', 'no', 'yes')}`,
    'a chooses by a value that $n never has',
  ],
  [
    'a translated key',
    `a = ${choice('n', 'day', 'evening')}`,
    `a = ${choice('n', 'tag', 'evening')}`,
    'a chooses by a value that $n never has',
  ],
])('%s is a fault', (_, english, german, fault) => {
  expect(faultsOf(english, german)).toEqual([fault]);
});

test('a message must be in the source’s part, and can refer only to words learnt before it', () => {
  expect(faultsOf('a = A', '', { 'de/talk/a.ftl': 'a = A' })).toEqual(['a belongs in page']);
  expect(faultsOf('', '', { 'de/other/a.ftl': '-a = A' })).toEqual([
    '-a is in none of the folders desktop, page, talk',
  ]);
  expect(faultsOf('a = A', 'a = { -pub }', { 'de/talk/a.ftl': '-pub = Kneipe' })).toEqual([
    'a refers to -pub, which it cannot have',
  ]);
  const talk = { 'en/talk/a.ftl': 'a = A', 'de/talk/a.ftl': 'a = { -pub }' };
  expect(faultsOf('', '-pub = Kneipe', talk)).toEqual([]);
});

test.each([
  ['leave an argument out', 'a = { $n }', 'a = A'],
  ['have plurals where English has none', 'a = { $n }', `a = ${choice('n', 'other', 'one')}`],
  ['use what the comment declares', '#   $who\na = A', `a = ${choice('who', 'other', 'she')}`],
  ['have other lines in a pool', 'a =\n .x = A', 'a =\n .y = A\n .z = B'],
  ['have terms of its own', 'a = A', '-pub = Kneipe\na = { -pub }'],
  ['begin with a byte order mark', 'a = A', '\uFEFFa = A'],
])('a language may %s', (_, english, german) => {
  expect(faultsOf(english, german)).toEqual([]);
});

test('the app is given one part at a time, without the notes', () => {
  const folder = localesOf({ 'en/page/a.ftl': '## All\n\n# One\na = A', 'en/talk/b.ftl': 'b = B' });
  expect(textOf(readCatalogue(folder, 'en'), 'page')).toBe('a = A\n');
});
