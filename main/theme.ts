// The page follows `themeSource` through `prefers-color-scheme`, as do the menus and dialogs of
// Windows and macOS. On Linux those keep GTK's colours, which can be chosen only before it starts.
import { nativeTheme, type BrowserWindow, type NativeTheme } from 'electron';
import type { Settings } from '../shared/settings.ts';
import { readNote, writeNote } from './notes.ts';

type Shade = 'light' | 'dark';

const THEME_SOURCES = { system: 'system', day: 'light', evening: 'dark' } as const;

/** The shade that GTK was started in, against the desktop's own. */
let gtkShade: Shade | undefined;
let desktopShade: Shade = 'light';

/** Must run before the app is ready. Adwaita is the one theme that every GTK has in both shades. */
export function chooseGtkShade(): void {
  if (process.platform !== 'linux' || process.env['GTK_THEME']) return;
  const noted = readNote('gtk-shade');
  if (noted !== 'light' && noted !== 'dark') return;
  process.env['GTK_THEME'] = `Adwaita:${noted}`;
  gtkShade = noted;
  desktopShade = noted === 'dark' ? 'light' : 'dark';
}

/** Even the same source would have the window and the page restyled. */
function setSource(source: NativeTheme['themeSource']): void {
  if (nativeTheme.themeSource !== source) nativeTheme.themeSource = source;
}

export function applyTheme(window: BrowserWindow, theme: Settings['theme']): void {
  const source = THEME_SOURCES[theme];
  if (process.platform !== 'linux') {
    setSource(source);
    return;
  }

  if (!gtkShade && nativeTheme.themeSource === 'system')
    desktopShade = nativeTheme.shouldUseDarkColors ? 'dark' : 'light';
  const shade = source === 'system' ? desktopShade : source;
  // Chromium would take the shade that we gave GTK for the desktop's.
  setSource(gtkShade ? shade : source);
  writeNote('gtk-shade', shade === desktopShade ? '' : shade);

  // Until the next start a bar of the wrong shade is put away. Alt+G and F10 still open the menus.
  const clashes = shade !== (gtkShade ?? desktopShade);
  if (clashes === window.isMenuBarAutoHide()) return;
  window.setAutoHideMenuBar(clashes);
  window.setMenuBarVisibility(!clashes);
}
