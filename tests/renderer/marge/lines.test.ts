import { expect, test } from 'vitest';
import { ECHO, Freshness, itemOf, SILENCE } from '../../../renderer/services/marge/freshness.ts';
import { BY_NAME } from '../../../renderer/words/marge/remarks/by-name.ts';
import { CALENDAR } from '../../../renderer/words/marge/remarks/days.ts';
import { SIMPLE } from '../../../renderer/words/marge/remarks/for-audience.ts';
import { HOURS } from '../../../renderer/words/marge/remarks/hours.ts';
import { POOLS } from '../../../renderer/words/marge/remarks/index.ts';
import type { Line } from '../../../renderer/words/marge/remarks/pool.ts';
import { worded } from '../../../renderer/words/marge/remarks/wording.ts';
import { withHeard } from '../../../shared/heard.ts';

const linesOf = (topic) => [POOLS[topic].lines, BY_NAME[topic] ?? [], SIMPLE[topic] ?? []].flat();
const EVERY_LINE = Object.keys(POOLS).flatMap(linesOf);
const linesBut = (...groups: object[]) =>
  Object.keys(POOLS).flatMap((topic) =>
    groups.some((group) => topic in group) ? [] : linesOf(topic).map(([, words]) => words),
  );
const lines = linesBut();
const matching = (pattern: RegExp, among = lines) => among.filter((line) => pattern.test(line));

test('she has at least 500 lines, no two with the same words or the same id', () => {
  const items = [...EVERY_LINE.map(itemOf), SILENCE, ECHO];
  expect(lines.length).toBeGreaterThanOrEqual(500);
  expect(new Set(lines).size).toBe(lines.length);
  expect(new Set(items).size).toBe(items.length);
});

// With a hyphen, it would be taken for the words that format 3 stored.
test('an id is six small letters or digits', () => {
  expect(EVERY_LINE.filter(([id]) => !/^[a-z0-9]{6}$/.test(id))).toEqual([]);
});

test('a line stays heard when its words are mended, and is new only with a new id', () => {
  const pool = POOLS['crowd-welcome'];
  const freshness = new Freshness(withHeard({}, pool.lines.map(itemOf)));
  const mended = pool.lines.map(([id, words]): Line => [id, `Well, now. ${words}`]);
  expect(freshness.allows({ ...pool, lines: mended })).toBe(false);

  const added: Line = ['newone', pool.lines[0][1]];
  expect(freshness.allows({ ...pool, lines: [...mended, added] })).toBe(true);
  expect(freshness.freshest([...mended, added], 0)).toBe(added);
});

test('a line with a figure missing is an error, never a blank', () => {
  expect(() => worded(['sample', 'Under {target}.'], { score: 3 })).toThrow('No target was given');
});

test('a score is written as on the slate, and a name as it was typed', () => {
  expect(
    worded(['sample', '{score} to {target}, {count}'], {
      score: 123456789,
      target: 1259,
      count: 1000,
    }),
  ).toBe('123456789 to 1259, 1,000');
  expect(worded(['sample', 'Oh, {name}!'], { name: '$& {score}' })).toBe('Oh, $& {score}!');
});

test('they fit a small bubble, and use curly quotes', () => {
  const widest = {
    score: '123456789',
    target: '123456789',
    name: 'Marge (friend)',
    you: 'Marge (friend)',
  };
  const filled = lines.map((line) => line.replace(/\{(\w+)\}/g, (_, name) => widest[name] ?? '99'));
  expect(filled.filter(({ length }) => length > 70)).toEqual([]);
  expect(matching(/['"]/)).toEqual([]);
});

test('whatever she says of a total under her own, she calls it luck', () => {
  const underPar = [...POOLS['solo-under-par'].lines, ...POOLS['daily-under-par'].lines];
  expect(underPar.filter(([, words]) => !/luck/i.test(words))).toEqual([]);
});

test('only the hours claim a time of day, and only the calendar a month', () => {
  expect(matching(/morning|noon|evening|night/i, linesBut(HOURS))).toEqual([]);
  const months = /January|February|March|April|June|July|August|ember\b(?<![Rr]emember)|October/;
  expect(matching(months, linesBut(CALENDAR))).toEqual([]);
});

test('none claims a season or the weather, or talks like a contract', () => {
  expect(matching(/\b(spring|summer|autumn|winter|snow|frost|rain|sunshine|dark|chilly)/i)).toEqual(
    [],
  );
  expect(matching(/these terms/)).toEqual([]);
});
