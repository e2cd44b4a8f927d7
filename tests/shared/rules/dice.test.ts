import { expect, test } from 'vitest';
import { FACES, ROLL_CHANCES, total } from '../../../shared/rules/dice.ts';

test('two dice give each total as often as the 36 throws do', () => {
  const throws = FACES.flatMap((first) => FACES.map((second) => total([first, second])));
  expect(ROLL_CHANCES[2]).toEqual(
    [...Map.groupBy(throws, (roll) => roll)].map(([roll, ways]) => ({
      total: roll,
      chance: ways.length / 36,
    })),
  );
});
