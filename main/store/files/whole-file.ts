import { closeSync, fsyncSync, openSync, renameSync, rmSync } from 'node:fs';

export const PARTIAL = '.partial';

/** A file that is written under another name, so that its own never holds half of it. */
export class WholeFile {
  readonly partial: string;
  readonly #path: string;

  constructor(path: string) {
    this.#path = path;
    this.partial = path + PARTIAL;
    this.discard();
    // Creating it here makes a bad folder fail with the system's own reason.
    closeSync(openSync(this.partial, 'wx'));
  }

  finish(): void {
    const file = openSync(this.partial, 'r+');
    try {
      fsyncSync(file);
    } finally {
      closeSync(file);
    }
    renameSync(this.partial, this.#path);
  }

  /** Harmless after `finish`, so it belongs in a `finally`. */
  discard(): void {
    for (const suffix of ['', '-journal', '-wal', '-shm'])
      rmSync(this.partial + suffix, { force: true });
  }
}
