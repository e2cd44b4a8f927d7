import { expect, test } from 'vitest';
import { countHeard, hearingOf } from '../../../renderer/services/heard/tales-told.ts';
import { TALES } from '../../../renderer/words/marge/tales/index.ts';
import { isHeardItem, withHeard } from '../../../shared/heard.ts';
import { SHUT } from '../../../shared/rules/goal.ts';
import { CLASSIC } from '../../../shared/rules/rules.ts';
import { everyBoard } from '../../../shared/rules/tiles.ts';
import { solverFor } from '../../../shared/strategy/solver.ts';
import { MATCH } from '../../shared/known-games.ts';

const textOf = ({ paragraphs }) => paragraphs.join(' ');
const tale = (id) => textOf(TALES.find((each) => each.id === id));

test('forty tales run in order of year from 1962, each with an id and a title of its own', () => {
  const years = TALES.map(({ year }) => year);
  expect(years).toEqual(years.toSorted((one, other) => one - other));
  expect(years[0]).toBe(1962);
  expect(new Set(TALES.map(({ id }) => id)).size).toBe(40);
  expect(new Set(TALES.map(({ title }) => title)).size).toBe(40);
});

test('the store can remember every tale, and the match that it followed', () => {
  const items = TALES.flatMap((each) => hearingOf(MATCH.id, each));
  expect(items.filter((item) => !isHeardItem(item))).toEqual([]);
  expect(countHeard(withHeard({}, [...items, 'remark:hello']))).toBe(40);
});

test('each is read in about twenty seconds, and is properly punctuated', () => {
  for (const each of TALES) {
    const text = textOf(each);
    expect(text.split(' ').length, each.id).toBeGreaterThanOrEqual(60);
    expect(text.split(' ').length, each.id).toBeLessThanOrEqual(88);
    expect(text, each.id).not.toMatch(/['"]| {2}/);
    expect(text.split('“').length, each.id).toBe(text.split('”').length);
  }
});

test('none counts back from today', () => {
  const dated = TALES.filter((each) => /\b(ago|today|this year|last year)\b/.test(textOf(each)));
  expect(dated).toEqual([]);
});

test('her sums are right', () => {
  expect(tale('five-hundred-and-twelve')).toContain('five hundred and twelve ways');
  expect(everyBoard(9)).toHaveLength(512);
  expect(tale('the-last-page')).toContain('about one time in ten');
  expect(Math.round(1 / solverFor(CLASSIC).openingValue(SHUT))).toBe(10);
});
