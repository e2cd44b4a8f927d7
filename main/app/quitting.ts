// Every way out gives unsaved moves a last try. Only a player who is there to answer is asked.
import { app, dialog, type BrowserWindow } from 'electron';
import { t } from '../../shared/language/translate.ts';
import { hasGivenUp } from './give-up.ts';
import { noteClosing } from './identity.ts';
import { logError } from './log.ts';
import type { Storage } from '../saving/storage.ts';

function wantsToStay(window: BrowserWindow): boolean {
  const answer = dialog.showMessageBoxSync(window, {
    type: 'warning',
    message: t('quit-unsaved'),
    detail: t('quit-unsaved-detail'),
    buttons: [t('quit-stay'), t('quit-anyway')],
    defaultId: 0,
    cancelId: 0,
  });
  return answer === 0;
}

export function saveBeforeQuitting(window: BrowserWindow, storage: Storage): void {
  let isUnattended = false;

  window.on('close', (event) => {
    storage.saveNow();
    const canPlayOn = !isUnattended && !hasGivenUp();
    if (canPlayOn && storage.hasUnsavedMoves && wantsToStay(window)) event.preventDefault();
    else noteClosing();
  });

  // Electron's own handlers would quit as a player does, and then wait at the question.
  for (const signal of ['SIGTERM', 'SIGINT', 'SIGHUP']) {
    process.on(signal, () => {
      isUnattended = true;
      app.quit();
    });
  }

  // Windows sends none of the quit events at log-out, and may end the app as soon as this returns.
  window.on('session-end', () => {
    isUnattended = true;
    storage.saveAndBackUpNow();
  });

  let closing: Promise<void> | undefined;
  app.on('will-quit', (event) => {
    event.preventDefault();
    closing ??= storage
      .close()
      .catch(logError)
      .finally(() => app.exit());
  });
}
