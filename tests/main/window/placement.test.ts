import { expect, test } from 'vitest';
import { placeWindow, smallestWindow, withoutRounding } from '../../../main/window/placement.ts';

const LAPTOP = { x: 0, y: 25, width: 1440, height: 875 };
const MONITOR = { x: 1440, y: -200, width: 2560, height: 1440 };
const FRAME = { width: 0, height: 27 };

test('centres a first window on the primary screen', () => {
  expect(placeWindow(undefined, LAPTOP, [LAPTOP, MONITOR], FRAME)).toEqual({
    x: 160,
    y: 73,
    width: 1120,
    height: 780,
  });
});

test('reopens where it was, on any screen', () => {
  const saved = { x: 2000, y: -100, width: 1800, height: 1200 };
  expect(placeWindow(saved, LAPTOP, [LAPTOP, MONITOR], FRAME)).toEqual(saved);
});

test('comes home, and shrinks to fit, when its monitor is gone', () => {
  expect(
    placeWindow({ x: 2000, y: -100, width: 1800, height: 1200 }, LAPTOP, [LAPTOP], FRAME),
  ).toEqual(LAPTOP);
});

test('moves wholly on to the screen that holds most of it', () => {
  const straddling = { x: 1300, y: 100, width: 800, height: 600 };
  expect(placeWindow(straddling, LAPTOP, [LAPTOP, MONITOR], FRAME)).toEqual({
    ...straddling,
    x: 1440,
  });
  expect(placeWindow(straddling, LAPTOP, [LAPTOP], FRAME)).toEqual({ ...straddling, x: 640 });
});

test('is never smaller than the table needs', () => {
  expect(
    placeWindow({ x: 0, y: 25, width: 10, height: 10 }, LAPTOP, [LAPTOP], FRAME),
  ).toMatchObject({
    width: 720,
    height: 567,
  });
});

test.each([
  ['1366×768 at 150%', 910, 472],
  ['1920×1080 at 200%', 960, 492],
  ['a screen too small for any table', 400, 300],
])('on %s neither opens nor demands more than the work area', (_, width, height) => {
  const area = { x: 0, y: 10, width, height };
  for (const saved of [undefined, LAPTOP])
    expect(placeWindow(saved, area, [area], FRAME)).toEqual(area);
  expect(smallestWindow(FRAME, area)).toEqual({
    width: Math.min(560, width),
    height: Math.min(387, height),
  });
});

test('forgets the rounding of a fractional scale, but not what the player did', () => {
  const asked = { x: 61, y: 71, width: 721, height: 401 };
  expect(withoutRounding({ x: 60, y: 70, width: 723, height: 402 }, asked)).toEqual(asked);
  expect(withoutRounding({ x: 300, y: 70, width: 722, height: 600 }, asked)).toEqual({
    ...asked,
    x: 300,
    height: 600,
  });
});
