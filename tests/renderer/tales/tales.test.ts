import { expect, test } from 'vitest';
import { countHeard, hearingOf } from '../../../renderer/services/heard/tales-told.ts';
import { TALES } from '../../../renderer/words/marge/tales/index.ts';
import { paragraphsOf, titleOf } from '../../../renderer/words/marge/tales/tale.ts';
import { isHeardItem, withHeard } from '../../../shared/heard.ts';
import { SHUT } from '../../../shared/rules/goal.ts';
import { CLASSIC } from '../../../shared/rules/rules.ts';
import { everyBoard } from '../../../shared/rules/tiles.ts';
import { solverFor } from '../../../shared/strategy/solver.ts';
import { MATCH } from '../../shared/known-games.ts';
import { EVERY_LANGUAGE, inLanguage } from '../marge/pools.ts';

const textOf = (each) => paragraphsOf(each).join(' ');
const tale = (id) => textOf(TALES.find((each) => each.id === id));

test('forty tales run in order of year from 1962, each with an id of its own', () => {
  const years = TALES.map(({ year }) => year);
  expect(years).toEqual(years.toSorted((one, other) => one - other));
  expect(years[0]).toBe(1962);
  expect(new Set(TALES.map(({ id }) => id)).size).toBe(40);
});

test('the store can remember every tale, and the match that it followed', () => {
  const items = TALES.flatMap((each) => hearingOf(MATCH.id, each));
  expect(items.filter((item) => !isHeardItem(item))).toEqual([]);
  expect(countHeard(withHeard({}, [...items, 'remark:hello']))).toBe(40);
});

test('each is read in about twenty seconds', () => {
  for (const each of TALES) {
    const text = textOf(each);
    expect(text.split(' ').length, each.id).toBeGreaterThanOrEqual(60);
    expect(text.split(' ').length, each.id).toBeLessThanOrEqual(88);
  }
});

test.each(EVERY_LANGUAGE)(
  'in %s each is whole, fits its page, and has its own title',
  (language) => {
    const english = TALES.map(textOf);
    inLanguage(language, () => {
      expect(new Set(TALES.map(titleOf)).size).toBe(TALES.length);
      expect(TALES.map(titleOf).filter(({ length }) => length > 32)).toEqual([]);
      for (const [index, each] of TALES.entries()) {
        const text = textOf(each);
        expect.soft(text.length / english[index].length, each.id).toBeGreaterThanOrEqual(0.8);
        expect.soft(text.length / english[index].length, each.id).toBeLessThanOrEqual(1.35);
        expect.soft(paragraphsOf(each).length, each.id).toBeGreaterThan(1);
        expect.soft(text, each.id).not.toMatch(/['"]| {2}/);
        expect.soft((text.match(/[“”„«»]/g) ?? []).length % 2, each.id).toBe(0);
      }
    });
  },
);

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
