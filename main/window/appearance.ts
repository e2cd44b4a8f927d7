import { Menu, nativeTheme, type BrowserWindow } from 'electron';
import { TABLE_COMMANDS, type Command, type TableCommand } from '../../shared/commands.ts';
import type { Settings } from '../../shared/settings.ts';
import { chooseLanguage } from '../app/language.ts';

/** The page follows these through `prefers-color-scheme`. */
const THEME_SOURCES = { system: 'system', day: 'light', evening: 'dark' } as const;

function changeItem(command: Command, state: { checked: boolean } | { enabled: boolean }): void {
  Object.assign(Menu.getApplicationMenu()?.getMenuItemById(command) ?? {}, state);
}

function showInMenu({ muted, odds, bigAndPlain }: Partial<Settings>): void {
  if (muted !== undefined) changeItem('mute', { checked: muted });
  if (odds !== undefined) changeItem('odds', { checked: odds });
  if (bigAndPlain !== undefined) changeItem('big-and-plain', { checked: bigAndPlain });
}

export function offerCommands(offered: readonly TableCommand[]): void {
  for (const command of TABLE_COMMANDS) changeItem(command, { enabled: offered.includes(command) });
}

export function applyAppearance(window: BrowserWindow, changes: Partial<Settings>): void {
  const { language, theme, zoom } = changes;
  if (language) chooseLanguage(language);
  showInMenu(changes);
  // Even the same source would have the window and the page restyled.
  if (theme && nativeTheme.themeSource !== THEME_SOURCES[theme])
    nativeTheme.themeSource = THEME_SOURCES[theme];
  if (zoom) window.webContents.setZoomFactor(zoom);
}

/** For a new window, whose page has not loaded yet. */
export function dressWindow(window: BrowserWindow, settings: Settings): void {
  applyAppearance(window, settings);
  // Chromium keeps a zoom of its own for each origin; the setting overrules it.
  window.webContents.once('did-navigate', () => window.webContents.setZoomFactor(settings.zoom));

  // The page's own `--dusk`, so that the window is never white.
  const repaint = (): void =>
    window.setBackgroundColor(nativeTheme.shouldUseDarkColors ? '#1d130d' : '#3d2614');
  repaint();
  nativeTheme.on('updated', repaint);
  window.on('closed', () => nativeTheme.off('updated', repaint));
}
