// How lines are worded, and what holds of the English. The rest is in every-language.test.ts.
import { expect, test } from 'vitest';
import { Freshness, itemOf } from '../../../renderer/services/marge/freshness.ts';
import { GROWN_UP } from '../../../renderer/words/audience.ts';
import { poolFor } from '../../../renderer/words/marge/remarks/for-audience.ts';
import type { Subject } from '../../../renderer/words/marge/remarks/index.ts';
import { CALENDAR, HOURS } from '../../../renderer/words/marge/remarks/on-arrival.ts';
import type { Line } from '../../../renderer/words/marge/remarks/pool.ts';
import { withHeard } from '../../../shared/heard.ts';
import { heardBy, POOL_IDS, TOPICS } from './pools.ts';
import { ADA } from './sittings.ts';

const wordsOn = (topic: string) =>
  [ADA, { ...ADA, isChild: true }]
    .flatMap((each) => heardBy(each, topic))
    .map(([, words]) => words);
const linesBut = (group = {}) => TOPICS.filter((topic) => !(topic in group)).flatMap(wordsOn);
const lines = linesBut();
const matching = (pattern: RegExp, among = lines) => among.filter((line) => pattern.test(line));
const wording = (id: string, subject: Subject) => new Map(poolFor(subject, GROWN_UP).lines).get(id);

test('she has at least 500 lines, and every pool of hers has a topic', () => {
  expect(new Set(lines).size).toBeGreaterThanOrEqual(500);
  expect(new Set(POOL_IDS.filter((id) => id.startsWith('remark-')))).toEqual(
    new Set(TOPICS.map((topic) => `remark-${topic}`)),
  );
});

test('a line stays heard when its words are mended, and is new only with a new id', () => {
  const pool = poolFor({ topic: 'crowd-welcome' }, GROWN_UP);
  const freshness = new Freshness(withHeard({}, pool.lines.map(itemOf)));
  const mended = pool.lines.map(([id, words]): Line => [id, `Well, now. ${words}`]);
  expect(freshness.allows({ ...pool, lines: mended })).toBe(false);

  const added: Line = ['newone', pool.lines[0][1]];
  expect(freshness.allows({ ...pool, lines: [...mended, added] })).toBe(true);
  expect(freshness.freshest([...mended, added], 0)).toBe(added);
});

test('a line with a figure missing is left out, never said with a blank', () => {
  expect(wording('141dac', { topic: 'my-safety', target: 3 })).toMatch(/^Under 3\./);
  expect(wording('141dac', { topic: 'my-safety', score: 3 })).toBeUndefined();
});

test('a score is written as on the slate, and a name as it was typed', () => {
  expect(wording('b4d4e0', { topic: 'tie', score: 123456789 })).toMatch(/^123456789 each/);
  expect(wording('141dac', { topic: 'my-safety', target: 1259 })).toMatch(/^Under 1259\./);
  expect(wording('9867d7', { topic: 'game-milestone', count: 1000 })).toMatch(/^1,000 games/);
  expect(wording('8d6ff1', { topic: 'friends-shut-box', name: '$& { $score }' })).toBe(
    'Oh, $& { $score }! Every last one.',
  );
});

test('whatever she says of a total under her own, she calls it luck', () => {
  const underPar = ['solo-under-par', 'daily-under-par'].flatMap(wordsOn);
  expect(underPar.filter((words) => !/luck/i.test(words))).toEqual([]);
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
