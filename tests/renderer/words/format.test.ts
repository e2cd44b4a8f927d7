import { expect, test } from 'vitest';
import {
  dayName,
  ordinal,
  percent,
  signed,
  when,
} from '../../../renderer/words/formatting/format.ts';

test('a percentage never rounds a possibility away', () => {
  expect([0, 0.001, 0.097613, 0.999, 1].map((chance) => percent(chance))).toEqual([
    '0%',
    'under 1%',
    '10%',
    'over 99%',
    '100%',
  ]);
  expect(percent(0.0004, 1)).toBe('under 0.1%');
});

test('a signed figure that rounds to nothing has no sign', () => {
  expect([1.26, -1.26, 0.01, -0.01].map((value) => signed(value, 1))).toEqual([
    '+1.3',
    '−1.3',
    '0.0',
    '0.0',
  ]);
});

test('places have their endings', () => {
  expect([1, 2, 3, 4, 11, 12, 21, 103].map(ordinal).join(' ')).toBe(
    '1st 2nd 3rd 4th 11th 12th 21st 103rd',
  );
});

test('a moment reads as the clock did where it happened', () => {
  const at = Date.UTC(2025, 11, 31, 23, 30);
  expect(when({ at, offset: 60 })).toBe('1 Jan 2026, 00:30');
  expect(when({ at, offset: -480 })).toBe('31 Dec 2025, 15:30');
  expect(dayName(0)).toBe('1 Jan 1970');
});
