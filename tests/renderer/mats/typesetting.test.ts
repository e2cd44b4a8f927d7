import { expect, test } from 'vitest';
import { setIn } from '../../../renderer/components/mats/typesetting.ts';

const ROOM = { size: 30, width: 148 };

test('lettering of about the right length fills its place at full size', () => {
  expect(setIn(ROOM, 'LID DOWN', 'fat')).toEqual(ROOM);
});

test('a short word is not stretched across all of it', () => {
  expect(setIn(ROOM, 'ZU', 'fat')).toEqual({ size: 30, width: 48 });
});

test('a long phrase is set smaller, and no wider', () => {
  const { size, width } = setIn(ROOM, 'COUVERCLE FERMÉ', 'fat');
  expect([Math.round(size), width]).toEqual([19, 148]);
});
