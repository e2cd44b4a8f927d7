import { expect, test } from 'vitest';
import { OPPONENTS } from '../../../shared/opponents/list.ts';
import { CATEGORIES } from '../../../shared/statistics/history.ts';

test('no id that is stored could be taken for another', () => {
  const seatsAndModes = ['owner', 'friend', 'solo', 'friends', ...OPPONENTS.map(({ id }) => id)];
  expect([...new Set(seatsAndModes)]).toEqual(seatsAndModes);
  expect([...new Set(CATEGORIES)]).toEqual(CATEGORIES);
});
