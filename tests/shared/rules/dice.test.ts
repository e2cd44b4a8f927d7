import { expect, test } from 'vitest';
import { FACES, ROLL_CHANCES, total } from '../../../shared/rules/dice.ts';

test('one die gives each face one time in six', () => {
  expect(ROLL_CHANCES[1]).toEqual(FACES.map((face) => ({ total: total([face]), chance: 1 / 6 })));
});

test('two dice give each total as often as the 36 throws do', () => {
  const throws = FACES.flatMap((first) => FACES.map((second) => total([first, second])));
  expect(ROLL_CHANCES[2]).toEqual(
    [...Map.groupBy(throws, (roll) => roll)].map(([roll, ways]) => ({
      total: roll,
      chance: ways.length / 36,
    })),
  );
});
