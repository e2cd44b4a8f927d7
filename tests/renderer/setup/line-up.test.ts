import { expect, test } from 'vitest';
import {
  freeLetter,
  addMarge,
  canRemove,
  companyOf,
  lineUpOf,
  MARGE,
  move,
  readLineUp,
  remove,
} from '../../../renderer/components/starting/line-up.ts';
import { remember } from '../../../renderer/services/play/usual.ts';

test('names that differ only by case or spacing are one person', () => {
  const lineUp = readLineUp([' Ada  Lee ', 'ADALEE', '', 'x'.repeat(25)]);
  expect(lineUp.map((name) => (name.ok ? name.value : name.refusal))).toEqual([
    'Ada Lee',
    'same-person',
    'empty-name',
    'long-name',
  ]);
});

test('each friend is remembered once, in their latest spelling', () => {
  expect(remember(['ADA', 'Bo'], ['Cy', 'Ada'])).toEqual(['ADA', 'Bo', 'Cy']);
});

test('Marge takes an empty seat before a new one, and only one', () => {
  expect(addMarge(['Ada', ''])).toEqual(['Ada', MARGE]);
  expect(addMarge(['Ada', 'Bo'])).toEqual(['Ada', 'Bo', MARGE]);
  expect(addMarge([MARGE, ''])).toEqual([MARGE, '']);
  expect(addMarge('ABCDEFGH'.split(''))).toEqual('ABCDEFGH'.split(''));
});

test('of the last two seats, only Marge can be removed, and she leaves hers empty', () => {
  expect([0, 1].map((index) => canRemove([MARGE, 'Ada'], index))).toEqual([true, false]);
  expect(remove([MARGE, 'Ada'], 0)).toEqual(['Ada', '']);
});

test('the order is kept, and a friend called Marge is not her', () => {
  const lineUp = move(['Marge', 'Bo', MARGE], 2, 1);
  expect(companyOf(lineUp)).toEqual({ friends: ['Marge', 'Bo'], margeSeat: 2 });
  expect(lineUpOf(companyOf(lineUp))).toEqual(lineUp);
});

test('only someone alone with Marge may go without a name', () => {
  expect(companyOf([MARGE, ' '])).toEqual({ friends: ['Player'], margeSeat: 1 });
  expect(companyOf([MARGE, '', 'Bo'])).toBeUndefined();
});

test('a name that was left blank comes back blank, and one that was typed does not', () => {
  expect(lineUpOf(companyOf([MARGE, '']))).toEqual([MARGE, '']);
  expect(lineUpOf(companyOf(['Player', 'Ada']))).toEqual(['Player', 'Ada']);
});

test('a seat that a gamepad names takes no letter that a seat or a person has', () => {
  const people = [{ id: 'b', name: 'b', colour: 1, isChild: false }];
  expect(freeLetter(['', 'A', MARGE], people)).toBe('C');
});
