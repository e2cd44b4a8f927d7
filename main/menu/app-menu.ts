import { app, Menu, type BrowserWindow } from 'electron';
import { COMMANDS, MENU_KEY, type Command } from '../../shared/commands.ts';
import { describeApp, showAbout } from './about.ts';
import { notify } from '../bridge/ipc.ts';
import { languageNews } from '../app/language.ts';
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
function openMenusOnPurpose(window: BrowserWindow): void {
  window.webContents.on('before-input-event', (event, { type, key, shift, control, alt, meta }) => {
    if (type === 'keyUp' && key === 'Alt') event.preventDefault();
    if (type === 'keyDown' && key === MENU_KEY && !(shift || control || alt || meta))
      Menu.getApplicationMenu()?.popup({ window, x: 0, y: 0, sourceType: 'keyboard' });
  });
}

/** A label cannot be changed, so a new language takes a new menu, ticked and enabled as the old was. */
function buildMenu(window: BrowserWindow, send: (command: Command) => void): void {
  const old = Menu.getApplicationMenu();
  const menu = Menu.buildFromTemplate(
    menuTemplate({
      platform: process.platform,
      withDevTools: !app.isPackaged,
      send,
      showAbout: () => void showAbout(window).catch(logError),
    }),
  );
  for (const command of Object.keys(COMMANDS)) {
    const [was, item] = [old?.getMenuItemById(command), menu.getMenuItemById(command)];
    if (was && item) Object.assign(item, { checked: was.checked, enabled: was.enabled });
  }
  Menu.setApplicationMenu(menu);
  if (process.platform === 'darwin') describeApp();
}

export function setMenu(window: BrowserWindow): void {
  const send = commandSender(window);
  buildMenu(window, send);
  languageNews.on('change', () => buildMenu(window, send));
  readShortcuts(window, send);
  if (process.platform !== 'darwin') openMenusOnPurpose(window);
}
