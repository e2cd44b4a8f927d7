import { app, Menu, powerMonitor } from 'electron';
import { setMenu } from './menu/app-menu.ts';
import { answerCommandLine } from './app/command-line.ts';
import { giveUp } from './app/give-up.ts';
import { handlersFor } from './bridge/handlers.ts';
import { isOnlyInstance, setIdentity } from './app/identity.ts';
import { answerBridge, notify } from './bridge/ipc.ts';
import { chooseLanguage } from './app/language.ts';
import { logUncaughtErrors } from './app/log.ts';
import { openStorage, passOnNews } from './saving/open-storage.ts';
import { loadPage } from './window/page.ts';
import { registerScheme } from './window/protocol.ts';
import { saveBeforeQuitting } from './app/quitting.ts';
import { lockDownApp } from './window/security.ts';
import { showAsLeft } from './window/show-window.ts';
import { bringForward, createWindow } from './window/window.ts';

function start(): void {
  chooseLanguage('system');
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
