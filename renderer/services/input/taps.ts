import type { Presses } from './presses.ts';

export interface Spot {
  readonly x: number;
  readonly y: number;
  /** The button there, if any. All of it is one place for a second tap. */
  readonly button?: object | null | undefined;
}

/** A finger that stays down for longer is resting. */
const LONGEST_TAP_MS = 1000;
/** How far a finger may stray and still be on the same spot, in pixels. */
const SPOT_SIZE = 20;

function isSameSpot(one: Spot, other: Spot): boolean {
  return Math.hypot(one.x - other.x, one.y - other.y) <= SPOT_SIZE;
}

/** A tap is `alone` if no other finger touched the screen while it lasted. */
export type Lift = 'no-tap' | 'bounce' | 'alone' | 'in-company';

interface Finger {
  /** Where and when it landed. */
  readonly spot: Spot;
  readonly at: number;
  readonly isLatecomer: boolean;
  isAlone: boolean;
  /** How far down the screen it was when it last dragged. */
  draggedTo?: number;
}

/** Follows each finger by itself, to say which of them tap, and which drag beside a resting one. */
export class Taps {
  readonly #presses: Presses;
  readonly #fingers = new Map<number, Finger>();
  #lastTap: Spot | undefined;

  constructor(presses: Presses) {
    this.#presses = presses;
  }

  /** `count` is how many fingers are now on the screen. */
  land(id: number, spot: Spot, at: number, count: number): void {
    for (const finger of this.#fingers.values()) finger.isAlone = false;
    this.#fingers.set(id, { spot, at, isLatecomer: count > 1, isAlone: count === 1 });
  }

  /** For a finger that came down beside another and has left its spot: how much further it has gone. */
  move(
    id: number,
    spot: Spot,
    count: number,
  ): { readonly from: Spot; readonly down: number } | undefined {
    const finger = this.#fingers.get(id);
    if (!finger?.isLatecomer) return undefined;
    if (finger.draggedTo === undefined && isSameSpot(spot, finger.spot)) return undefined;
    const down = spot.y - (finger.draggedTo ?? finger.spot.y);
    finger.draggedTo = spot.y;
    // Left alone, it scrolls as any finger does.
    return count > 1 ? { from: finger.spot, down } : undefined;
  }

  lift(id: number, spot: Spot, at: number): Lift {
    const finger = this.#fingers.get(id);
    this.#fingers.delete(id);
    if (!finger || at - finger.at > LONGEST_TAP_MS) return 'no-tap';
    if (finger.draggedTo !== undefined || !isSameSpot(spot, finger.spot)) return 'no-tap';
    // One that was down for the whole of this tap is resting, however soon it lifts.
    for (const [other, { at: since }] of this.#fingers)
      if (since < finger.at) this.#fingers.delete(other);
    const isSameButton = spot.button && spot.button === this.#lastTap?.button;
    if (!isSameButton && !(this.#lastTap && isSameSpot(spot, this.#lastTap)))
      this.#presses.forget();
    this.#lastTap = spot;
    if (!this.#presses.press('touch', finger.at)) return 'bounce';
    this.#presses.release('touch', at);
    return finger.isAlone ? 'alone' : 'in-company';
  }
}
