import { Watched } from '../watched.ts';

/** Behind a dialog, the table waits and the page's keys do nothing. */
export class OpenDialogs extends Watched {
  #count = 0;

  get any(): boolean {
    return this.#count > 0;
  }

  /** Gives the function that says that the dialog has closed. */
  open(): () => void {
    this.#add(1);
    return () => this.#add(-1);
  }

  #add(change: 1 | -1): void {
    this.#count += change;
    this.changed();
  }
}
