import { describe, expect, onTestFinished, test } from 'vitest';
import {
  findNamesakes,
  readNewcomer,
  readRename,
  setApart,
} from '../../../renderer/services/people/naming.ts';
import { initialOf, playingNow } from '../../../renderer/words/household/playing.ts';
import { ALONE, COLOURS, MOST_PEOPLE, type Person } from '../../../shared/household/people.ts';
import { speak } from '../../catalogues.ts';

const [FIRST] = ALONE.people;
const called = (name: string, colour = 1): Person => ({ id: name, name, colour, isChild: false });
const newcomer = (name: string, people = [FIRST], ownName = '') =>
  readNewcomer({ name, ownName, isChild: false }, { people, playing: people[0] });

describe('a new name', () => {
  test.each([
    ['', 'empty-name'],
    [' \u00a0\u200b', 'empty-name'],
    ['x'.repeat(25), 'long-name'],
    ['Al\u0000', 'broken-name'],
    ['ZOË  STRAUSS ', 'taken'],
    ['Zoe\u0308\u00a0Strauß', 'taken'],
    ['\ufeffＺoë Strauß\r\n', 'taken'],
    ['player 1', 'taken'],
  ])('%j is refused as %s', (name, problem) => {
    expect(newcomer(name, [FIRST, called('Zoë Strauß')])).toEqual({
      toSave: [],
      problems: { name: problem },
    });
  });

  test.each([
    [' Mary  Ann\t', 'Mary Ann', 'M'],
    ['\u202eليلى', 'ليلى', 'ل'],
    ['👩‍👩‍👧 Mums', '👩‍👩‍👧 Mums', '👩‍👩‍👧'],
    ['=1+1', '=1+1', '='],
  ])('%j is kept as text', (typed, name, initial) => {
    const [person] = newcomer(typed).toSave;
    expect([person.name, initialOf(person)]).toEqual([name, initial]);
  });

  test('cannot reorder the sentence around it', () => {
    expect(playingNow(called('ليلى'))).toBe('\u2068ليلى\u2069 is playing.');
  });

  test('may be their own in other capitals, but not another’s', () => {
    const people = [called('ada'), called('Ben')];
    const renamed = (text) => readRename(people[0], text, people);
    expect(renamed('Ada')).toMatchObject({ value: { id: 'ada', name: 'Ada' } });
    expect(renamed('ada')).toMatchObject({ refusal: 'unchanged' });
    expect(renamed('ben')).toMatchObject({ refusal: 'taken' });
  });
});

test('the first person may be named along with the second, but not alike', () => {
  expect(newcomer('Ben', [FIRST], 'Ada').toSave).toMatchObject([
    { id: FIRST.id, name: 'Ada' },
    { name: 'Ben' },
  ]);
  expect(newcomer('Ada', [FIRST], 'ada')).toMatchObject({
    problems: { name: 'taken' },
  });
  expect(newcomer('Ben', [FIRST], 'x'.repeat(25))).toMatchObject({
    problems: { ownName: 'long-name' },
  });
});

test('sixteen people have a colour each, and there is no seventeenth', () => {
  const people = [FIRST];
  while (people.length < MOST_PEOPLE) people.push(...newcomer(`P${people.length}`, people).toSave);
  expect(people.map(({ colour }) => colour)).toEqual(COLOURS);
  expect(newcomer('Ada', people)).toMatchObject({ problems: { name: 'full' } });
  expect(newcomer('Ada', people.toSpliced(3, 1)).toSave).toMatchObject([{ colour: 3 }]);
});

test('a namesake gets the first free number and colour, however long the name', () => {
  const twin = { ...called('Ada'), id: 'twin' };
  expect(setApart(twin, [FIRST, called('ada'), called('Ada 2', 2), twin])).toEqual({
    ...twin,
    name: 'Ada 3',
    colour: 3,
  });
  const long = called('李'.repeat(24));
  expect(setApart({ ...long, id: 'twin' }, [long]).name).toBe(`${'李'.repeat(22)} 2`);
});

test('a name that another language gives to the nameless makes no namesakes', () => {
  onTestFinished(() => speak('en'));
  speak('de');
  expect(findNamesakes([FIRST, called('Person 1')])).toBeUndefined();
  expect(findNamesakes([FIRST, called('player 1')])).toHaveLength(2);
});
