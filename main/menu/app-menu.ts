import { app, Menu, type BrowserWindow } from 'electron';
import { MENU_KEY, type Command } from '../../shared/commands.ts';
import { describeApp, showAbout } from './about.ts';
import { notify } from '../bridge/ipc.ts';
import { logError } from '../app/log.ts';
import { menuTemplate } from './template.ts';
import { actsOnce, commandForChord } from './shortcuts.ts';

/** A page that is loading, or has crashed, hears nothing: its commands wait for the next one. */
function commandSender(window: BrowserWindow): (command: Command) => void {
  const { webContents } = window;
  const waiting: Command[] = [];
  const send = (): void => {
    for (const command of waiting.splice(0)) notify(window, 'onCommand', command);
  };
  webContents.on('did-stop-loading', send);
  return (command) => {
    waiting.push(command);
    if (!window.isDestroyed() && !webContents.isLoading() && !webContents.isCrashed()) send();
  };
}

function readShortcuts(window: BrowserWindow, send: (command: Command) => void): void {
  window.webContents.on('before-input-event', (event, input) => {
    if (input.type !== 'keyDown') return;
    const command = commandForChord(input, process.platform);
    const isEcho = input.isAutoRepeat && actsOnce(input, command);
    // This also keeps the key from the menu, which may take it for another.
    if (command || isEcho) event.preventDefault();
    if (command && !isEcho) send(command);
  });
}

/** A tap on Alt would give the menu bar the keyboard, and leave the table deaf. */
function openMenusOnPurpose(window: BrowserWindow, menu: Menu): void {
  window.webContents.on('before-input-event', (event, { type, key, shift, control, alt, meta }) => {
    if (type === 'keyUp' && key === 'Alt') event.preventDefault();
    if (type === 'keyDown' && key === MENU_KEY && !(shift || control || alt || meta))
      menu.popup({ window, x: 0, y: 0, sourceType: 'keyboard' });
  });
}

export function setMenu(window: BrowserWindow): void {
  const send = commandSender(window);
  const menu = Menu.buildFromTemplate(
    menuTemplate({
      platform: process.platform,
      withDevTools: !app.isPackaged,
      send,
      showAbout: () => void showAbout(window).catch(logError),
    }),
  );
  Menu.setApplicationMenu(menu);
  readShortcuts(window, send);
  if (process.platform === 'darwin') describeApp();
  else openMenusOnPurpose(window, menu);
}
