import type { Clock } from '../clock.ts';

/** Twice the time for which Chromium gathers changes before it tells a screen reader. */
export const PASSAGE_GAP_MS = 300;

/** Puts a passage in the page, and says when that has been drawn. Gives the function that cancels. */
type Speak = (passage: string, onDrawn: () => void) => () => void;

/**
 * Joins lines into passages, and spaces those out. Chromium reports whatever it has gathered in any
 * order, so it must never hold two.
 */
export class Passages {
  readonly #clock: Clock;
  readonly #speak: Speak;
  readonly #waiting: string[] = [];
  #cancel: (() => void) | undefined;

  constructor(clock: Clock, speak: Speak) {
    this.#clock = clock;
    this.#speak = speak;
  }

  add(line: string): void {
    this.#waiting.push(line);
    if (!this.#cancel) this.#speakAfter(0);
  }

  stop(): void {
    this.#cancel?.();
    this.#cancel = undefined;
    this.#waiting.length = 0;
  }

  #speakAfter(milliseconds: number): void {
    this.#cancel = this.#clock.after(milliseconds, () => {
      if (this.#waiting.length === 0) return this.stop();
      const passage = this.#waiting.splice(0).join(' ');
      // A slow frame holds the passage back, so the gap counts from its end.
      this.#cancel = this.#speak(passage, () => this.#speakAfter(PASSAGE_GAP_MS));
    });
  }
}
