import { expect, test } from 'vitest';
import { CLASSIC, diceChoices, EVERY_RULE_SET } from '../../../shared/rules/rules.ts';
import { fullBox, rulesFromKey, rulesKey, scoreFor } from '../../../shared/rules/rules.ts';
import { tiles } from '../../../shared/rules/tiles.ts';

test('offers one die once no tile above 6 is open', () => {
  expect(diceChoices(CLASSIC, tiles(4, 5, 6))).toEqual([1, 2]);
  expect(diceChoices(CLASSIC, tiles(7))).toEqual([2]);
});

test('the total rule offers one die once the open tiles sum to 6 or less', () => {
  expect(diceChoices({ tiles: 9, oneDie: 'total', scoring: 'sum' }, tiles(1, 5))).toEqual([1, 2]);
  expect(diceChoices({ tiles: 9, oneDie: 'total', scoring: 'sum' }, tiles(2, 5))).toEqual([2]);
});

test('the never rule keeps two dice even for the last tile', () => {
  expect(diceChoices({ tiles: 9, oneDie: 'never', scoring: 'sum' }, tiles(1))).toEqual([2]);
});

test('a compulsory die leaves no choice', () => {
  const choices = (oneDie) =>
    [tiles(1, 5), tiles(4, 6), tiles(7)].map((open) =>
      diceChoices({ tiles: 9, oneDie, scoring: 'sum' }, open),
    );
  expect(choices('tiles-forced')).toEqual([[1], [1], [2]]);
  expect(choices('total-forced')).toEqual([[1], [2], [2]]);
});

test('digits read the open tiles as one number', () => {
  const boards = [tiles(), tiles(9), tiles(1, 2, 5), fullBox(CLASSIC)];
  expect(boards.map((open) => scoreFor({ ...CLASSIC, scoring: 'digits' }, open))).toEqual([
    0, 9, 125, 123456789,
  ]);
});

test('each rule set has a key that leads back to it', () => {
  expect(rulesKey(CLASSIC)).toBe('9-tiles');
  expect(EVERY_RULE_SET.map(rulesKey).map(rulesFromKey)).toEqual(EVERY_RULE_SET);
  expect(rulesFromKey('11-tiles')).toBeUndefined();
});
