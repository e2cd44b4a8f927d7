import { join } from 'node:path';
import { app, type BrowserWindow } from 'electron';
import { notify } from '../bridge/ipc.ts';
import { inWorkers } from '../jobs/running-jobs.ts';
import { logError } from '../app/log.ts';
import { Profile } from './profile.ts';
import { Storage } from './storage.ts';
import { openSqlite } from '../store/sqlite.ts';

/** Throws if SQLite itself cannot be loaded. Trouble with the player's files is shown in the page. */
export function openStorage(): Storage {
  openSqlite(':memory:').close();
  const workerFile = join(app.getAppPath(), 'dist', 'main', 'worker.cjs');
  const profile = new Profile(app.getPath('userData'), inWorkers(workerFile));
  logTrouble(profile);
  return new Storage(profile);
}

/** A save that is tried for an hour would otherwise push all else out of the log. */
function logTrouble(profile: Profile): void {
  let last: unknown;
  profile.on('trouble', (problem) => {
    const text = problem instanceof Error ? `${problem.message} ${String(problem.cause)}` : problem;
    if (text !== last) logError(problem);
    last = text;
  });
  profile.on('repaired', (recovery) => {
    last = undefined;
    if (recovery) logError(`Recovered: ${JSON.stringify(recovery)}`);
  });
}

export function passOnNews(storage: Storage, window: BrowserWindow): void {
  storage.on('status', () => notify(window, 'onStorage', storage.status));
}
