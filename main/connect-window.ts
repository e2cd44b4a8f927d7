import { join } from 'node:path';
import { app, powerMonitor, type BrowserWindow } from 'electron';
import { answer } from './answer.ts';
import { applyAppearance } from './appearance.ts';
import { handlersFor } from './handlers.ts';
import { notify, type Answerer } from './ipc.ts';
import { inWorkers } from './jobs/running-jobs.ts';
import { logError } from './log.ts';
import { Profile } from './profile.ts';
import { saveBeforeQuitting } from './quitting.ts';
import { restoreLook } from './restore-look.ts';
import type { ShowWindow } from './show-window.ts';
import { Storage } from './storage.ts';
import { readyForLongWork } from './v8-flags.ts';

/** Gives a new window its store, and the answers to its calls. */
export function connectWindow(window: BrowserWindow, show: ShowWindow): Answerer {
  const workerFile = join(app.getAppPath(), 'dist', 'main', 'worker.cjs');
  const profile = new Profile(app.getPath('userData'), inWorkers(workerFile));
  const storage = new Storage(profile);
  profile.once('work', readyForLongWork);
  logTrouble(profile);
  passOnNews(storage, window);
  saveBeforeQuitting(window, storage);
  restoreLook(window, profile, show);
  powerMonitor.on('resume', () => notify(window, 'onWake', null));
  const handlers = handlersFor(window, storage);
  return (name, payload) => answer(handlers, name, payload);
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

function passOnNews(storage: Storage, window: BrowserWindow): void {
  const { profile } = storage;
  storage.on('status', () => notify(window, 'onStorage', storage.status));
  profile.on('work', () => profile.work && notify(window, 'onProgress', profile.work.progress));
  // The window was dressed before the settings were back.
  profile.on('repaired', (recovery) => {
    if (!recovery) return;
    void storage.readSettings().then((settings) => {
      if (settings.ok && !window.isDestroyed()) applyAppearance(window, settings.value);
    });
  });
}
