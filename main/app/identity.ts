import { mkdirSync, mkdtempSync, rmSync, symlinkSync, unlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { app } from 'electron';
import { logError } from './log.ts';
import { readNote, writeNote } from './notes.ts';

// Neither may ever change: they are how an upgrade finds the installed app and its data.
const APP_ID = 'games.shutthebox.ShutTheBox';
const DATA_FOLDER = 'shut-the-box';

const LOCK_RETRY_MS = 100;

export function setIdentity(): void {
  if (process.platform === 'win32') app.setAppUserModelId(APP_ID);
  const chosen = app.commandLine.getSwitchValue('user-data-dir');
  app.setPath('userData', chosen ? resolve(chosen) : join(app.getPath('appData'), DATA_FOLDER));
}

/**
 * Electron gives the same answer for a lock that is taken and one that cannot be made, so this
 * makes what a lock needs: a file on Windows, and elsewhere a link to a temporary folder.
 */
function canBeLocked(folder: string): boolean {
  const trial = join(folder, `trial-lock-${process.pid}`);
  try {
    mkdirSync(folder, { recursive: true });
    if (process.platform === 'win32') writeFileSync(trial, '');
    else {
      rmSync(mkdtempSync(join(tmpdir(), 'shut-the-box-')), { recursive: true });
      symlinkSync(tmpdir(), trial);
    }
    unlinkSync(trial);
    return true;
  } catch (error) {
    logError(error);
    return false;
  }
}

/** Tells a later start that this one has no window left to bring forward. */
export function noteClosing(): void {
  writeNote('closing', 'yes');
}

/** If not, the running app has been told to show itself. One that is closing is waited for. */
export function isOnlyInstance(): boolean {
  if (!canBeLocked(app.getPath('userData'))) return true;
  while (!app.requestSingleInstanceLock()) {
    if (!readNote('closing')) return false;
    // Chromium opens the data folder as soon as the entry file returns, so the wait must block.
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, LOCK_RETRY_MS);
  }
  writeNote('closing', '');
  return true;
}
