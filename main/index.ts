import { app, Menu, powerMonitor } from 'electron';
import { setMenu } from './app-menu.ts';
import { answerCommandLine } from './command-line.ts';
import { giveUp } from './give-up.ts';
import { handlersFor } from './handlers.ts';
import { isOnlyInstance, setIdentity } from './identity.ts';
import { answerBridge, notify } from './ipc.ts';
import { logUncaughtErrors } from './log.ts';
import { openStorage, passOnNews } from './open-storage.ts';
import { loadPage } from './page.ts';
import { registerScheme } from './protocol.ts';
import { saveBeforeQuitting } from './quitting.ts';
import { lockDownApp } from './security.ts';
import { showAsLeft } from './show-window.ts';
import { bringForward, createWindow } from './window.ts';

function start(): void {
  const window = createWindow();
  loadPage(window);
  // Before the window is shown, since its smallest size allows for the menu bar.
  setMenu(window);
  const storage = openStorage();
  answerBridge(window, handlersFor(window, storage));
  passOnNews(storage, window);
  saveBeforeQuitting(window, storage);
  showAsLeft(window, storage.profile);

  powerMonitor.on('resume', () => notify(window, 'onWake', null));
  app.on('second-instance', () => bringForward(window));
  // A one-window app quits with its window, on macOS too.
  app.on('window-all-closed', () => app.quit());
}

setIdentity();
if (!answerCommandLine() && isOnlyInstance()) {
  logUncaughtErrors();
  registerScheme();
  lockDownApp();
  // Electron would otherwise build a default menu, only for ours to replace it.
  Menu.setApplicationMenu(null);
  app.whenReady().then(start).catch(giveUp);
} else {
  app.exit();
}
