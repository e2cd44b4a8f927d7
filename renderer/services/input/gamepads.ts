import type { Clock } from '../clock.ts';

/** Buttons by their place in the standard layout, and sticks by their axis and its sign. */
const LAYOUT = {
  press: { button: 0 },
  back: { button: 1 },
  next: { button: 2 },
  'one-die': { button: 3 },
  settings: { button: 9 },
  up: { button: 12, stick: [1, -1] },
  down: { button: 13, stick: [1, 1] },
  left: { button: 14, stick: [0, -1] },
  right: { button: 15, stick: [0, 1] },
  'scroll-up': { button: 4, stick: [3, -1] },
  'scroll-down': { button: 5, stick: [3, 1] },
} as const satisfies Record<string, Source>;

interface Source {
  readonly button: number;
  /** What has a stick repeats while it is held. */
  readonly stick?: readonly [axis: number, sign: 1 | -1];
}

export type PadAction = keyof typeof LAYOUT;
type Pad = Pick<Gamepad, 'axes' | 'buttons' | 'mapping'>;
type Pads = readonly (Pad | null)[];

const POLL_MS = 16;
const FIRST_REPEAT_MS = 400;
const REPEAT_MS = 130;
/** A stick must come well back before it counts as let go, or it would flutter at the edge. */
const LEAN = { toPush: 0.6, toHold: 0.4 };

function isDown({ axes, buttons, mapping }: Pad, { button, stick }: Source, lean: number): boolean {
  if (buttons[button]?.pressed) return true;
  // Beyond the first stick, an unknown pad's axes may be triggers, which rest at one end.
  if (!stick || (stick[0] > 1 && mapping !== 'standard')) return false;
  const [axis, sign] = stick;
  const amount = (axes[axis] ?? 0) * sign;
  // Pushed aslant, it goes the one way that it leans most.
  return amount > lean && amount >= Math.abs(axes[axis ^ 1] ?? 0);
}

interface Listener {
  onPress(action: PadAction): void;
  onRelease(action: PadAction): void;
  /** Called after every look at the pads. */
  onPoll(): void;
}

/** A gamepad sends no events, so this looks at it, for as long as one is there to look at. */
export class Gamepads {
  readonly #clock: Clock;
  readonly #read: () => Pads;
  readonly #listener: Listener;
  /** What is held down, and how long it is until it acts again. */
  readonly #held = new Map<PadAction, number>();
  #cancel: (() => void) | undefined;

  constructor(clock: Clock, read: () => Pads, listener: Listener) {
    this.#clock = clock;
    this.#read = read;
    this.#listener = listener;
  }

  /** What is down already does nothing: it woke the pad, or was meant for another window. */
  start(): void {
    this.stop();
    this.#held.clear();
    for (const action of this.#actionsDown(this.#read())) this.#held.set(action, Infinity);
    this.#poll();
  }

  stop(): void {
    this.#cancel?.();
  }

  #actionsDown(pads: Pads): PadAction[] {
    return (Object.keys(LAYOUT) as PadAction[]).filter((action) => {
      const lean = this.#held.has(action) ? LEAN.toHold : LEAN.toPush;
      return pads.some((pad) => pad && isDown(pad, LAYOUT[action], lean));
    });
  }

  #poll(): void {
    const pads = this.#read();
    if (!pads.some(Boolean)) return;
    this.#cancel = this.#clock.after(POLL_MS, () => this.#poll());
    const down = this.#actionsDown(pads);
    for (const action of this.#held.keys()) {
      if (down.includes(action)) continue;
      this.#held.delete(action);
      this.#listener.onRelease(action);
    }
    for (const action of down) this.#hold(action);
    this.#listener.onPoll();
  }

  #hold(action: PadAction): void {
    const wait = this.#held.get(action);
    if (wait !== undefined && wait > POLL_MS) return void this.#held.set(action, wait - POLL_MS);
    const repeat = wait === undefined ? FIRST_REPEAT_MS : REPEAT_MS;
    this.#held.set(action, 'stick' in LAYOUT[action] ? repeat : Infinity);
    this.#listener.onPress(action);
  }
}
