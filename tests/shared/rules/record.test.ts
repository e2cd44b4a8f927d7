import { expect, test } from 'vitest';
import { opponentSeat } from '../../../shared/opponents/index.ts';
import { compareRecords } from '../../../shared/rules/record.ts';
import { tiles } from '../../../shared/rules/tiles.ts';
import { atNoon, friends, MATCH, NOON, rolling, shutting, SOLO } from '../known-games.ts';
import { randomGame } from '../random-games.ts';
import { FIRST_PERSON } from '../../../shared/household/people.ts';

test('a record is the same as its copy, ahead of its past and behind its future', () => {
  const { header, actions } = randomGame('compared', { help: 0.5 });
  const whole = { header, actions };
  for (let length = 0; length < actions.length; length++) {
    const past = structuredClone({ header, actions: actions.slice(0, length) });
    expect([compareRecords(whole, past), compareRecords(past, whole)]).toEqual(['ahead', 'behind']);
  }
  expect(compareRecords(structuredClone(whole), whole)).toBe('same');
});

const tutor = (first) => ({ kind: 'tutor', first });

test.each([
  ['the order of the faces', rolling(4, 6), rolling(6, 4)],
  ['the second face', rolling(4, 6), rolling(4, 5)],
  ['the number of dice', rolling(4, 6), rolling(4)],
  ['the tiles shut', shutting(1, 9), shutting(4, 6)],
  ['the kind of help', { kind: 'hint' }, { kind: 'odds' }],
  ['first dice', tutor({ kind: 'dice', count: 1 }), tutor({ kind: 'dice', count: 2 })],
  [
    'first tiles',
    tutor({ kind: 'tiles', tiles: tiles(3) }),
    tutor({ kind: 'tiles', tiles: tiles(1, 2) }),
  ],
  ['the time', rolling(4, 6), { ...rolling(4, 6), at: NOON.at + 1 }],
  ['the offset', rolling(4, 6), { ...rolling(4, 6), offset: 0 }],
])('records that differ in %s have diverged, whichever is longer', (_, one, other) => {
  const short = { header: SOLO, actions: [{ ...NOON, ...one }] };
  const long = { header: SOLO, actions: [{ ...NOON, ...other }, atNoon({ kind: 'abandon' })] };
  expect(compareRecords(short, long)).toBe('diverged');
  expect(compareRecords(long, short)).toBe('diverged');
});

test.each([
  ['id', SOLO, { ...SOLO, id: SOLO.id.replace('1', '2') }],
  ['mode', SOLO, MATCH],
  ['tiles', SOLO, { ...SOLO, rules: { tiles: 10, oneDie: 'tiles', scoring: 'sum' } }],
  ['one-die rule', SOLO, { ...SOLO, rules: { tiles: 9, oneDie: 'total', scoring: 'sum' } }],
  ['code', SOLO, { ...SOLO, dice: { kind: 'given', code: 'pub66' } }],
  ['source of the code', SOLO, { ...SOLO, dice: { kind: 'random', code: 'marge1962' } }],
  [
    'mood',
    MATCH,
    { ...MATCH, seats: [{ kind: 'owner', person: FIRST_PERSON }, opponentSeat('sleepy')] },
  ],
  ['seating', friends('Ada', 'Bo'), friends('Bo', 'Ada')],
])('records whose headers differ in %s have diverged', (_, one, other) => {
  expect(compareRecords({ header: one, actions: [] }, { header: other, actions: [] })).toBe(
    'diverged',
  );
});
