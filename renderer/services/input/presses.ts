/** A second press this soon is no new decision. Systems call presses twice as slow double. */
export const BOUNCE_MS = 300;
/** A worn switch may close again as it is let go, however long it was held. */
const CHATTER_MS = 40;

/**
 * Tells a bounce from a new press, for every device. A bounce comes from the same key, button or spot
 * as the press before it, and too soon. So however fast different things are pressed, all count.
 */
export class Presses {
  #last: { readonly source: string; readonly settlesAt: number } | undefined;

  /** Gives whether it counts. A bounce does not put off the next press, so drumming still plays. */
  press(source: string, at: number): boolean {
    if (this.#last?.source === source && at < this.#last.settlesAt) return false;
    this.#last = { source, settlesAt: at + BOUNCE_MS };
    return true;
  }

  release(source: string, at: number): void {
    if (this.#last?.source === source)
      this.#last = { source, settlesAt: Math.max(this.#last.settlesAt, at + CHATTER_MS) };
  }

  /** Whatever is pressed next counts. */
  forget(): void {
    this.#last = undefined;
  }
}
