import { app, dialog } from 'electron';
import english from '../../locales/en/desktop/giving-up.ftl?raw';
import { learn, t } from '../../shared/language/translate.ts';
import { logError, logPath, writeToLog } from './log.ts';

let isOver = false;

export function hasGivenUp(): boolean {
  return isOver;
}

function wordsFor(problem: unknown): [title: string, content: string] {
  const lines = [String(problem), t('giving-up-advice'), t('giving-up-log', { path: logPath() })];
  return [t('giving-up-title'), lines.join('\n\n')];
}

/** It may be the catalogue that is missing. */
function wordsAtAnyRate(problem: unknown): [title: string, content: string] {
  try {
    return wordsFor(problem);
  } catch {
    learn({ language: 'en', text: english });
    return wordsFor(problem);
  }
}

function sayWhyAndQuit(problem: unknown): void {
  dialog.showErrorBox(...wordsAtAnyRate(problem));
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
