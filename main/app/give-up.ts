import { app, dialog } from 'electron';
import { logError, logPath } from './log.ts';

let isOver = false;

export function hasGivenUp(): boolean {
  return isOver;
}

/** Says why the app cannot go on, and quits, rather than leave a window that is blank or hidden. */
export function giveUp(problem: unknown): void {
  logError(problem);
  if (isOver) return;
  isOver = true;
  dialog.showErrorBox(
    'Shut the Box has to close',
    `${String(problem)}\n\nYour saved games are safe. If this happens again, install the app afresh.` +
      `\n\nThe log is ${logPath()}`,
  );
  app.quit();
}
