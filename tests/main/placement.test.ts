import { expect, test } from 'vitest';
import { placeWindow } from '../../main/placement.ts';

const LAPTOP = { x: 0, y: 25, width: 1440, height: 875 };
const MONITOR = { x: 1440, y: -200, width: 2560, height: 1440 };

test('centres a first window on the primary screen', () => {
  expect(placeWindow(undefined, LAPTOP, [LAPTOP, MONITOR])).toEqual({
    x: 160,
    y: 73,
    width: 1120,
    height: 780,
  });
});

test('reopens where it was, on any screen', () => {
  const saved = { x: 2000, y: -100, width: 1800, height: 1200 };
  expect(placeWindow(saved, LAPTOP, [LAPTOP, MONITOR])).toEqual(saved);
});

test('comes home, and shrinks to fit, when its monitor is gone', () => {
  expect(placeWindow({ x: 2000, y: -100, width: 1800, height: 1200 }, LAPTOP, [LAPTOP])).toEqual(
    LAPTOP,
  );
});

test('moves wholly on to the screen that holds most of it', () => {
  const straddling = { x: 1300, y: 100, width: 800, height: 600 };
  expect(placeWindow(straddling, LAPTOP, [LAPTOP, MONITOR])).toEqual({ ...straddling, x: 1440 });
  expect(placeWindow(straddling, LAPTOP, [LAPTOP])).toEqual({ ...straddling, x: 640 });
});

test('is never smaller than the table needs', () => {
  expect(placeWindow({ x: 0, y: 25, width: 10, height: 10 }, LAPTOP, [LAPTOP])).toMatchObject({
    width: 720,
    height: 540,
  });
});
