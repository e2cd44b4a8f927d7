import { join } from 'node:path';
import { app, type BrowserWindow } from 'electron';
import { openProfile, passOnNews, setMenu } from './app-life.ts';
import { answerCommandLine } from './command-line.ts';
import { handlersFor } from './handlers.ts';
import { isOnlyInstance, setIdentity } from './identity.ts';
import { answerBridge } from './ipc.ts';
import { logError, logUncaughtErrors } from './log.ts';
import { registerScheme, serveRenderer } from './protocol.ts';
import { lockDownApp } from './security.ts';
import { bringForward, openWindow } from './window.ts';

function start(): void {
  const profile = openProfile();
  serveRenderer(join(app.getAppPath(), 'dist', 'renderer'));
  setMenu(() => window);
  const window: BrowserWindow = openWindow(profile);
  answerBridge(window, handlersFor(window, profile));
  passOnNews(profile, window);

  app.on('second-instance', () => bringForward(window));
  // A one-window app quits with its window, on macOS too.
  app.on('window-all-closed', () => app.quit());
}

setIdentity();
if (!answerCommandLine() && isOnlyInstance()) {
  logUncaughtErrors();
  registerScheme();
  lockDownApp();
  app.whenReady().then(start).catch(logError);
} else {
  app.exit();
}
