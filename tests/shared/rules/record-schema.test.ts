import * as v from 'valibot';
import { expect, test } from 'vitest';
import { range } from '../../../shared/lists.ts';
import { recordOf } from '../../../shared/rules/game.ts';
import { MOST_ACTIONS } from '../../../shared/rules/action-schema.ts';
import { RecordSchema } from '../../../shared/rules/record-schema.ts';
import { atNoon, friends, MATCH, NOON, rolling, SOLO } from '../known-games.ts';
import { randomGame } from '../random-games.ts';
import { FIRST_PERSON } from '../../../shared/household/people.ts';

const DAILY = { ...SOLO, dice: { kind: 'daily', code: 'daily20250601' } };

const accepts = (header, actions = []) => v.is(RecordSchema, { header, actions });

test('the record of any game comes through JSON and the schema unchanged', () => {
  for (const seed of range(1, 60)) {
    const record = recordOf(randomGame(seed, { abandon: 0.005 }));
    expect(v.parse(RecordSchema, JSON.parse(JSON.stringify(record)))).toEqual(record);
  }
});

const DIGITS = { ...SOLO.rules, scoring: 'digits' };

test.each([
  ['Solo', SOLO],
  ['a match', MATCH],
  ['the daily box', DAILY],
  ['eight friends', friends('Ada', 'Bo', 'Cy', '千代', 'You', 'Marge', 'G', 'H')],
  ['one friend and Marge', { ...friends(), seats: [MATCH.seats[1], ...friends('Marge').seats] }],
  ['a match in digits', { ...MATCH, rules: DIGITS }],
  ['friends in a knockout', { ...friends('A', 'B'), format: { kind: 'knockout' } }],
  ['the longest code', { ...SOLO, dice: { kind: 'given', code: '🎲'.repeat(64) } }],
])('accepts %s', (_, header) => {
  expect(accepts(header, [atNoon(rolling(4, 6))])).toBe(true);
});

test.each([
  ['an id that is no UUID', { ...SOLO, id: 'game-1' }],
  ['an unknown field', { ...SOLO, total: 0 }],
  ['11 tiles', { ...SOLO, rules: { tiles: 11, oneDie: 'tiles', scoring: 'sum' } }],
  ['a match of five rounds', { ...MATCH, format: SOLO.format }],
  ['Solo in another format', { ...SOLO, format: MATCH.format }],
  ['no format', { ...SOLO, format: undefined }],
  ['no scoring', { ...SOLO, rules: { ...SOLO.rules, scoring: undefined } }],
  [
    'an unknown opponent',
    {
      ...MATCH,
      seats: [
        { kind: 'owner', person: FIRST_PERSON },
        { ...MATCH.seats[1], id: 'len' },
      ],
    },
  ],
  ['Marge in the first seat', { ...MATCH, seats: MATCH.seats.toReversed() }],
  [
    'an unknown mood',
    {
      ...MATCH,
      seats: [
        { kind: 'owner', person: FIRST_PERSON },
        { ...MATCH.seats[1], mood: 'sly' },
      ],
    },
  ],
  ['one friend', friends('Ada')],
  ['nine friends', friends(...'ABCDEFGHI'.split(''))],
  ['Marge in two seats', { ...friends(), seats: [MATCH.seats[1], MATCH.seats[1]] }],
  ['digits added up', { ...SOLO, rules: DIGITS }],
  ['digits in a knockout', { ...friends('A', 'B'), rules: DIGITS, format: { kind: 'knockout' } }],
  ['digits on ten tiles', { ...MATCH, rules: { ...DIGITS, tiles: 10 } }],
  ['first to four', { ...friends('A', 'B'), format: { kind: 'rounds', wins: 4 } }],
  ['one friend in two seats', friends('Mary Ann', 'MARYANN')],
  ['an untidy name', friends(' Ada', 'Bo')],
  ['the owner among friends', { ...friends(), seats: [...SOLO.seats, ...friends('A', 'B').seats] }],
  ['an unfolded code', { ...SOLO, dice: { kind: 'given', code: 'Marge-1962' } }],
  ['a chosen code called random', { ...SOLO, dice: { kind: 'random', code: 'marge1962' } }],
  ['a code on real dice', { ...SOLO, dice: { kind: 'own', code: 'marge1962' } }],
  ['a daily box on another code', { ...SOLO, dice: { kind: 'daily', code: 'marge1962' } }],
  ['a daily match', { ...MATCH, dice: DAILY.dice }],
  [
    'a daily box under house rules',
    { ...DAILY, rules: { tiles: 9, oneDie: 'never', scoring: 'sum' } },
  ],
])('refuses a header with %s', (_, header) => {
  expect(accepts(header)).toBe(false);
});

test.each([
  { kind: 'pass' },
  { kind: 'roll', dice: [] },
  { kind: 'roll', dice: [0, 1] },
  { kind: 'roll', dice: [7] },
  { kind: 'roll', dice: [1, 2, 3] },
  { kind: 'roll', dice: [1, '2'] },
  { kind: 'roll', dice: { 0: 1, length: 1 } },
  { kind: 'roll', dice: [1, 2], tiles: 3 },
  { kind: 'shut', tiles: 0 },
  { kind: 'shut', tiles: 1.5 },
  { kind: 'shut', tiles: 4096 },
  { kind: 'tutor' },
  { kind: 'tutor', first: { kind: 'dice', count: 3 } },
  { kind: 'hint', note: 'extra' },
  { kind: 'hint', at: -1 },
  { kind: 'hint', at: 8.64e15 },
  { kind: 'hint', offset: 24 * 60 },
])('refuses the action %j', (action) => {
  expect(accepts(SOLO, [{ ...NOON, ...action }])).toBe(false);
});

test.each([[[null]], [['hint']], [[[]]], [Array(1)]])(
  'refuses the list of actions %j',
  (actions) => {
    expect(accepts(SOLO, actions)).toBe(false);
  },
);

test('a record may be long, but not endless', () => {
  const hints = (length) => Array.from({ length }, () => atNoon({ kind: 'hint' }));
  expect(accepts(SOLO, hints(MOST_ACTIONS))).toBe(true);
  expect(accepts(SOLO, hints(MOST_ACTIONS + 1))).toBe(false);
});

test.each([null, 'record', {}, { header: SOLO }, { header: SOLO, actions: { length: 0 } }])(
  'refuses what is no record at all (%#)',
  (value) => {
    expect(v.is(RecordSchema, value)).toBe(false);
  },
);
