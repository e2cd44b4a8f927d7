import { afterEach, expect, test } from 'vitest';
import { suggestNames } from '../../../renderer/components/starting/suggestions.ts';
import { speak } from '../../catalogues.ts';

afterEach(() => speak('en'));

const KNOWN = ['Zoë Strauß', 'emma', 'Jean-Émile', 'Édith', 'Fred', '李小龙'];

test.each([
  ['', ['Édith', 'emma', 'Fred', 'Jean-Émile', 'Zoë Strauß', '李小龙']],
  ['E', ['Édith', 'emma', 'Jean-Émile']],
  [' ém', ['emma', 'Jean-Émile']],
  ['zoe s', ['Zoë Strauß']],
  ['STRAUSS', ['Zoë Strauß']],
  ['李', ['李小龙']],
  ['Frederick', []],
])('typing %j suggests %j', (typed, names) => {
  expect(suggestNames(KNOWN, typed)).toEqual(names);
});

test.each([
  ['de', 'jue', 'Jürgen'],
  ['de', 'jur', 'Jürgen'],
  ['fr', 'jean l', 'Jean-Luc'],
  ['fr', "d'a", 'D’Arcy'],
  ['es', 'nun', 'Núñez'],
] as const)('in %s, typing %j finds %s', (language, typed, name) => {
  speak(language);
  expect(suggestNames(['D’Arcy', 'Jean-Luc', 'Jürgen', 'Núñez'], typed)).toEqual([name]);
});
