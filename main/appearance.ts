import { nativeTheme, type BrowserWindow } from 'electron';
import type { Settings } from '../shared/settings.ts';

const THEME_SOURCES = { system: 'system', day: 'light', evening: 'dark' } as const;

/** The page's own `--wall`, so that the window is never white while the page loads. */
export function wallColour(): string {
  return nativeTheme.shouldUseDarkColors ? '#1d130d' : '#efe3cb';
}

/** The page follows through `prefers-color-scheme`, as do the title bar, menus and dialogs. */
export function applyTheme(theme: Settings['theme']): void {
  nativeTheme.themeSource = THEME_SOURCES[theme];
}

export function applyAppearance(window: BrowserWindow, { theme, zoom }: Partial<Settings>): void {
  if (theme !== undefined) applyTheme(theme);
  if (zoom !== undefined) window.webContents.setZoomFactor(zoom);
}
