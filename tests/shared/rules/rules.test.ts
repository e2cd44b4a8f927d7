import { expect, test } from 'vitest';
import { CLASSIC, diceChoices, EVERY_RULE_SET } from '../../../shared/rules/rules.ts';
import { rulesFromKey, rulesKey } from '../../../shared/rules/rules.ts';
import { tiles } from '../../../shared/rules/tiles.ts';

test('offers one die once no tile above 6 is open', () => {
  expect(diceChoices(CLASSIC, tiles(4, 5, 6))).toEqual([1, 2]);
  expect(diceChoices(CLASSIC, tiles(7))).toEqual([2]);
});

test('the total rule offers one die once the open tiles sum to 6 or less', () => {
  expect(diceChoices({ tiles: 9, oneDie: 'total' }, tiles(1, 5))).toEqual([1, 2]);
  expect(diceChoices({ tiles: 9, oneDie: 'total' }, tiles(2, 5))).toEqual([2]);
});

test('the never rule keeps two dice even for the last tile', () => {
  expect(diceChoices({ tiles: 9, oneDie: 'never' }, tiles(1))).toEqual([2]);
});

test('each of the nine rule sets has a key that leads back to it', () => {
  expect(rulesKey(CLASSIC)).toBe('9-tiles');
  expect(new Set(EVERY_RULE_SET.map(rulesKey)).size).toBe(9);
  expect(EVERY_RULE_SET.map(rulesKey).map(rulesFromKey)).toEqual(EVERY_RULE_SET);
  expect(rulesFromKey('11-tiles')).toBeUndefined();
});
