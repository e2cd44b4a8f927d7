import { beforeEach, expect, test } from 'vitest';
import { Presses } from '../../../renderer/services/input/presses.ts';
import { Taps } from '../../../renderer/services/input/taps.ts';

const spot = (x: number) => ({ x, y: 0 });
let taps: Taps;
beforeEach(() => void (taps = new Taps(new Presses())));

function tap(x: number, at: number, fingers = 1) {
  taps.land(1, spot(x), at, fingers);
  return taps.lift(1, spot(x), at + 60);
}

test('a second tap is a bounce only if it is both soon and on the same spot', () => {
  const lifts = [tap(0, 0), tap(8, 150), tap(60, 250), tap(60, 600)];
  expect(lifts).toEqual(['alone', 'bounce', 'alone', 'alone']);
});

test('a resting thumb presses nothing as it lifts, even straight after a tap', () => {
  taps.land(0, spot(300), 0, 1);
  expect([tap(0, 100, 2), taps.lift(0, spot(300), 400)]).toEqual(['in-company', 'no-tap']);
});

test('two fingers that roll from one tile to the next both tap', () => {
  taps.land(0, spot(0), 0, 1);
  taps.land(1, spot(60), 40, 2);
  const lifts = [taps.lift(0, spot(0), 80), taps.lift(1, spot(60), 120)];
  expect(lifts).toEqual(['in-company', 'in-company']);
});

test('a swipe is no tap', () => {
  taps.land(1, spot(0), 0, 2);
  expect(taps.lift(1, spot(50), 100)).toBe('no-tap');
});

test('two fingers at either end of one button press it once', () => {
  const button = {};
  taps.land(0, spot(0), 0, 1);
  taps.land(1, spot(90), 20, 2);
  const lifts = [0, 1].map((id) => taps.lift(id, { ...spot(90 * id), button }, 80 + id));
  expect(lifts).toEqual(['in-company', 'bounce']);
});

test('only a finger that lands beside another drags, and it then taps nothing', () => {
  taps.land(0, spot(300), 0, 1);
  taps.land(1, spot(0), 100, 2);
  const drags = [10, 50, 5].map((y) => taps.move(1, { x: 0, y }, 2)?.down);
  expect([...drags, taps.move(0, { x: 300, y: 90 }, 2)]).toEqual([undefined, 50, -45, undefined]);
  expect(taps.move(1, { x: 0, y: 8 }, 1)).toBeUndefined();
  expect(taps.lift(1, { x: 0, y: 5 }, 300)).toBe('no-tap');
});
