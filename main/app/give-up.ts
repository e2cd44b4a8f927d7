import { app, dialog } from 'electron';
import { logError, logPath, writeToLog } from './log.ts';

let isOver = false;

export function hasGivenUp(): boolean {
  return isOver;
}

function sayWhyAndQuit(problem: unknown): void {
  dialog.showErrorBox(
    'Shut the Box has to close',
    `${String(problem)}\n\nYour saved games are safe. If this happens again, install the app afresh.` +
      `\n\nThe log is ${logPath()}`,
  );
  app.quit();
}

/** For when the app cannot go on, and would leave a window that is blank or hidden. */
export function giveUp(problem: unknown): void {
  if (isOver) return logError(problem);
  isOver = true;
  // The log comes first, since the message holds up all else until it is closed.
  void writeToLog(problem)
    .catch(console.error)
    .then(() => sayWhyAndQuit(problem));
}
