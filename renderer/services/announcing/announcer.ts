type Log = (text: string) => void;

/** Lines for screen readers. They go to the newest log, which is the open dialog's if there is one. */
export class Announcer {
  readonly #logs: Log[] = [];

  /** Gives the function that takes the log away again. */
  addLog(log: Log): () => void {
    this.#logs.push(log);
    return () => void this.#logs.splice(this.#logs.indexOf(log), 1);
  }

  say(text: string): void {
    // After the pending redraw, so that a dialog which is closing does not take the line with it.
    queueMicrotask(() => this.#logs.at(-1)?.(text));
  }
}
