import { expect, test } from 'vitest';
import { Gamepads } from '../../../renderer/services/input/gamepads.ts';
import { HandClock } from '../support/clock.ts';

function plugIn(down: number[] = []) {
  const clock = new HandClock();
  const pad = { isConnected: true, mapping: 'standard', axes: [0, 0, 0, 0], down };
  const pressed: string[] = [];
  const buttons = () => Array.from({ length: 16 }, (_, at) => ({ pressed: pad.down.includes(at) }));
  const pads = new Gamepads(
    clock,
    () => [null, pad.isConnected ? ({ ...pad, buttons: buttons() } as never) : null],
    { onPress: (action) => pressed.push(action), onRelease() {}, onPoll() {} },
  );
  pads.start();
  /** Changes the pad for so long, and gives what that pressed. */
  function after(changes: Partial<typeof pad>, milliseconds = 50) {
    Object.assign(pad, changes);
    clock.advance(milliseconds);
    return pressed.splice(0);
  }
  return { clock, pads, after };
}

test('a held button acts once, and a held direction repeats after a pause', () => {
  const { after } = plugIn();
  expect(after({ down: [0] }, 2000)).toEqual(['press']);
  expect(after({ down: [15] }, 380)).toEqual(['right']);
  expect(after({}, 300)).toEqual(['right', 'right']);
});

test('the press that woke the pad does nothing', () => {
  const { after } = plugIn([0]);
  expect([after({}), after({ down: [] }), after({ down: [0] })]).toEqual([[], [], ['press']]);
});

test('a stick goes the one way that it leans most, and neither drifts nor flutters', () => {
  const { after } = plugIn();
  expect(after({ axes: [0.3, -0.5, 0, 0] })).toEqual([]);
  expect([0.7, 0.55, 0.7].flatMap((x) => after({ axes: [x, -0.5, 0, 0] }))).toEqual(['right']);
  expect(after({ axes: [0.65, -0.75, 0, 0] })).toEqual(['up']);
});

test('the resting triggers of an unknown pad are no stick', () => {
  expect(plugIn().after({ mapping: '', axes: [0, 0, 0, -1] })).toEqual([]);
});

test('nothing ticks once it is stopped, or the pad is gone', () => {
  const { clock, pads, after } = plugIn();
  pads.stop();
  expect(clock.pendingTimers).toBe(0);
  pads.start();
  pads.start();
  expect(clock.pendingTimers).toBe(1);
  after({ isConnected: false });
  expect(clock.pendingTimers).toBe(0);
});
