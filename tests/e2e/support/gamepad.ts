// Stands in for the device, at navigator.getGamepads.
import { expect, type Locator } from '@playwright/test';
import type { App } from './app.ts';

const BUTTONS = { A: 0, B: 1, X: 2, Y: 3, RB: 5, Start: 9, up: 12, down: 13, left: 14, right: 15 };

function connect(places: typeof BUTTONS) {
  /** What the next looks at the pad will find. */
  const coming: { button?: number; seen?: () => void }[] = [];
  navigator.getGamepads = () => {
    const { button, seen } = coming.shift() ?? {};
    seen?.();
    const buttons = Array.from({ length: 17 }, (_, index) => ({ pressed: index === button }));
    return [{ mapping: 'standard', axes: [0, 0, 0, 0], buttons }] as never;
  };
  globalThis['pressPad'] = (name) =>
    new Promise<void>((seen) => coming.push({ button: places[name] }, { seen }));
  dispatchEvent(new Event('gamepadconnected'));
}

/** Presses the D-pad towards a control until it has the ring, and gives whether it ever does. */
async function steerTo(target: Element) {
  for (let presses = 0; presses < 25 && !target.matches(':focus'); presses++) {
    let focused = document.activeElement;
    while (focused.shadowRoot?.activeElement) focused = focused.shadowRoot.activeElement;
    const [from, to] = [focused, target].map((each) => each.getBoundingClientRect());
    const [below, above] = [to.top - from.bottom, from.top - to.bottom].map((gap) => gap > -4);
    const across = to.left > from.left ? 'right' : 'left';
    await globalThis['pressPad'](below ? 'down' : above ? 'up' : across);
  }
  return target.matches(':focus-visible');
}

export async function plugIn(app: App) {
  await app.page.evaluate(connect, BUTTONS);
  async function press(...names: (keyof typeof BUTTONS)[]) {
    for (const name of names) await app.page.evaluate((each) => globalThis['pressPad'](each), name);
  }
  async function reach(control: Locator) {
    expect(await control.evaluate(steerTo), `The ring reaches ${String(control)}`).toBe(true);
  }
  return {
    press,
    reach,
    async choose(control: Locator) {
      await reach(control);
      await press('A');
    },
  };
}
