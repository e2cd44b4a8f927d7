import { accessSync, constants, mkdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { app } from 'electron';

// Neither may ever change: they are how an upgrade finds the installed app and its data.
const APP_ID = 'games.shutthebox.ShutTheBox';
const DATA_FOLDER = 'shut-the-box';

export function setIdentity(): void {
  if (process.platform === 'win32') app.setAppUserModelId(APP_ID);
  const chosen = app.commandLine.getSwitchValue('user-data-dir');
  app.setPath('userData', chosen ? resolve(chosen) : join(app.getPath('appData'), DATA_FOLDER));
}

function isWritable(folder: string): boolean {
  try {
    mkdirSync(folder, { recursive: true });
    accessSync(folder, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

/** A folder that cannot be written cannot be locked either, and has nothing to protect. */
export function isOnlyInstance(): boolean {
  return !isWritable(app.getPath('userData')) || app.requestSingleInstanceLock();
}
