import type { Clock } from '../../../services/clock.ts';

/** After the table changes by itself, a press that was meant for what was there is let go. */
export class PressGuard {
  readonly #clock: Clock;
  readonly #onDrop: () => void;
  #cancel: (() => void) | undefined;

  constructor(clock: Clock, onDrop: () => void) {
    this.#clock = clock;
    this.#onDrop = onDrop;
  }

  get isUp(): boolean {
    return this.#cancel !== undefined;
  }

  raise(milliseconds: number): void {
    this.drop();
    if (milliseconds === 0) return;
    this.#cancel = this.#clock.after(milliseconds, () => {
      this.drop();
      this.#onDrop();
    });
  }

  drop(): void {
    this.#cancel?.();
    this.#cancel = undefined;
  }
}
