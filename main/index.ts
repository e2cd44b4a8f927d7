import { enableCompileCache } from 'node:module';
import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { app, dialog, Menu, type BrowserWindow } from 'electron';
import { setMenu } from './app-menu.ts';
import { answerCommandLine } from './command-line.ts';
import { isOnlyInstance, setIdentity } from './identity.ts';
import { answerBridge, type Answerer } from './ipc.ts';
import { logError, logUncaughtErrors } from './log.ts';
import { notedLook } from './look.ts';
import { registerScheme, serveRenderer } from './protocol.ts';
import { lockDownApp } from './security.ts';
import { windowShower, type ShowWindow } from './show-window.ts';
import { keepChromiumLight } from './switches.ts';
import { chooseGtkShade } from './theme.ts';
import { keepMainLight } from './v8-flags.ts';
import { bringForward, openWindow } from './window.ts';

function start(): void {
  serveRenderer(join(app.getAppPath(), 'dist', 'renderer'));
  const window = openWindow();
  // Before the window is shown, since its smallest size allows for the menu bar.
  setMenu(window);
  const show = windowShower(window);
  keepMainLight();

  // The store loads at the page's first call. By then the page has its files, and work of its own.
  let connected: Promise<Answerer> | undefined;
  const connect = (): Promise<Answerer> => (connected ??= loadStore(window, show).catch(giveUp));
  answerBridge(window, connect);
  const look = notedLook();
  if (look) show(look);
  else void connect();

  app.on('second-instance', () => bringForward(window));
  // A one-window app quits with its window, on macOS too.
  app.on('window-all-closed', () => app.quit());
}

/** In steps, since Chromium needs this thread too before it can draw the first frame. */
async function loadStore(window: BrowserWindow, show: ShowWindow): Promise<Answerer> {
  enableCompileCache(join(app.getPath('userData'), 'Code Cache', 'main'));
  const { connectWindow } = await import('./connect-window.ts');
  await nextTurn();
  return connectWindow(window, show);
}

/** The window may still be hidden, so carrying on could leave a process that nobody can quit. */
function giveUp(problem: unknown): never {
  logError(problem);
  dialog.showErrorBox('Shut the Box could not start', String(problem));
  app.quit();
  throw problem;
}

setIdentity();
if (!answerCommandLine() && isOnlyInstance()) {
  logUncaughtErrors();
  registerScheme();
  lockDownApp();
  chooseGtkShade();
  keepChromiumLight();
  // Electron would otherwise build a default menu, only for ours to replace it.
  Menu.setApplicationMenu(null);
  app.whenReady().then(start).catch(giveUp);
} else {
  app.exit();
}
