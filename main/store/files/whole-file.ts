import { closeSync, fsyncSync, openSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import { SIDE_FILES } from '../paths.ts';
import { moveFile, tidyUp } from './locked-files.ts';

export const PARTIAL = '.partial';

function flush(path: string, access: 'r' | 'r+'): void {
  const file = openSync(path, access);
  try {
    fsyncSync(file);
  } finally {
    closeSync(file);
  }
}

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
    flush(this.partial, 'r+');
    moveFile(this.partial, this.#path);
    try {
      // The new name must outlast a power cut, since an erase may follow its backup at once.
      flush(dirname(this.#path), 'r');
    } catch {
      // Windows and some network drives cannot flush a folder.
    }
  }

  /** Harmless after `finish`, so it belongs in a `finally`. */
  discard(): void {
    for (const suffix of ['', ...SIDE_FILES])
      tidyUp(() => rmSync(this.partial + suffix, { force: true }));
  }
}
