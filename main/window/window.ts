import { openSync } from 'node:fs';
import { join } from 'node:path';
import { app, BrowserWindow, Menu } from 'electron';
import { role } from '../menu/roles.ts';
import { SAFE_PREFERENCES } from './security.ts';

export function iconPath(): string {
  return join(app.getAppPath(), 'assets', 'window-icon.png');
}

/**
 * On Linux, Electron reads this one path through the locale, and under LC_ALL=C makes nothing of
 * "Café". The kernel's own name for an open file is plain ASCII.
 */
function preloadPath(): string {
  const path = join(app.getAppPath(), 'dist', 'preload', 'index.cjs');
  const isAtRisk = process.platform === 'linux' && /\P{ASCII}/u.test(path);
  return isAtRisk ? `/proc/${process.pid}/fd/${openSync(path, 'r')}` : path;
}

/** It stays hidden until its place and theme are known. */
export function createWindow(): BrowserWindow {
  const window = new BrowserWindow({
    show: false,
    title: app.name,
    // An installed app has its icon in the executable, except on Linux.
    ...((process.platform === 'linux' || !app.isPackaged) && { icon: iconPath() }),
    webPreferences: { ...SAFE_PREFERENCES, preload: preloadPath() },
  });
  offerTextMenu(window);
  keepQuietOutOfSight(window);
  return window;
}

export function bringForward(window: BrowserWindow): void {
  if (window.isDestroyed()) return;
  if (window.isMinimized()) window.restore();
  window.show();
  window.focus();
}

function offerTextMenu(window: BrowserWindow): void {
  window.webContents.on('context-menu', (_, { isEditable, selectionText }) => {
    if (!isEditable && selectionText === '') return;
    const roles = isEditable
      ? (['cut', 'copy', 'paste', 'selectAll'] as const)
      : (['copy'] as const);
    Menu.buildFromTemplate(roles.map(role)).popup({ window });
  });
}

/** Marge plays on while the window is away. */
function keepQuietOutOfSight(window: BrowserWindow): void {
  const { webContents } = window;
  const hush = (): void => webContents.setAudioMuted(true);
  const resume = (): void => webContents.setAudioMuted(false);
  window.on('minimize', hush).on('hide', hush);
  // On X11 a window minimised from full screen is only said to have lost the focus.
  if (process.platform === 'linux') window.on('blur', () => window.isFullScreen() && hush());
  // A window that comes back maximised is not always said to be restored.
  window.on('restore', resume).on('show', resume).on('focus', resume);
}
