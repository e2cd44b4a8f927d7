// Windows will not replace or delete a file that another program has open. A virus scanner or an
// indexer lets go within moments; a spreadsheet does not.
import { existsSync, renameSync, rmSync } from 'node:fs';
import { SIDE_FILES } from '../paths.ts';
import { errorCodeOf, refusalFor, Refused } from '../trouble.ts';

const PAUSES_MS = [10, 20, 40, 80, 150, 300, 400];

function isLocked(error: unknown): boolean {
  const code = errorCodeOf(error);
  return code === 'EBUSY' || (process.platform === 'win32' && /^(EPERM|EACCES)$/.test(code));
}

function sleep(milliseconds: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
}

/** Tries for a second, blocking the thread, and then says that the file is open elsewhere. */
export function retryWhileLocked(change: () => void, pause = sleep): void {
  for (let tries = 0; ; tries++) {
    try {
      return change();
    } catch (cause) {
      if (!isLocked(cause)) throw cause;
      const milliseconds = PAUSES_MS[tries];
      if (milliseconds === undefined) throw new Refused('open-elsewhere', { cause });
      pause(milliseconds);
    }
  }
}

export function moveFile(from: string, to: string): void {
  retryWhileLocked(() => renameSync(from, to));
}

/** Lets trouble with storage pass, but not a fault of ours. */
export function ignoreStorageTrouble(error: unknown): void {
  if (!refusalFor(error)) throw error;
}

/** Tidying up never fails the work that it follows: what cannot go now goes another time. */
export function tidyUp(step: () => void): void {
  try {
    step();
  } catch (error) {
    ignoreStorageTrouble(error);
  }
}

/** Renames a closed database with its log, which must never meet the file that takes its place. */
export function setAside(path: string, newPath: string): void {
  for (const suffix of [...SIDE_FILES, '']) {
    if (existsSync(path + suffix)) moveFile(path + suffix, newPath + suffix);
  }
}

/** Deletes a closed database with its log. */
export function removeDatabase(path: string): void {
  for (const suffix of [...SIDE_FILES, ''])
    retryWhileLocked(() => rmSync(path + suffix, { force: true }));
}
