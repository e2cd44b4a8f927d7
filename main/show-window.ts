import { nativeTheme, screen, type BrowserWindow } from 'electron';
import { DEFAULT_SETTINGS } from '../shared/settings.ts';
import { applyAppearance, wallColour } from './appearance.ts';
import { logError } from './log.ts';
import { placeWindow, PlacementSchema, SMALLEST } from './placement.ts';
import type { Profile } from './profile.ts';
import { readSetting, readSettings, saveSettings } from './store/settings.ts';

const PLACEMENT = 'window';
const SETTLE_MS = 500;

/**
 * Shows the window as it was left, at once and in the page's colour. So there is no white flash,
 * and no wait for `ready-to-show`, which never comes on some Wayland desktops.
 */
export function showWindow(window: BrowserWindow, profile: Profile): void {
  const stored = profile.read((database) => ({
    settings: readSettings(database),
    placement: readSetting(database, PLACEMENT, PlacementSchema),
  }));
  const { settings, placement } = stored.ok
    ? stored.value
    : { settings: DEFAULT_SETTINGS, placement: undefined };
  applyAppearance(window, settings);
  // Chromium keeps a zoom of its own for each origin; the setting overrules it.
  window.webContents.once('did-navigate', () => window.webContents.setZoomFactor(settings.zoom));
  followTheme(window);

  const screens = screen.getAllDisplays().map((display) => display.workArea);
  window.setBounds(placeWindow(placement, screen.getPrimaryDisplay().workArea, screens));
  keepRoomForTable(window);
  if (placement?.maximized) window.maximize();
  window.show();
  rememberPlacement(window, profile);
}

/** The smallest size is the page's; the frame and the menu bar come on top of it. */
function keepRoomForTable(window: BrowserWindow): void {
  const [outer, inner] = [window.getBounds(), window.getContentBounds()];
  window.setMinimumSize(
    SMALLEST.width + outer.width - inner.width,
    SMALLEST.height + outer.height - inner.height,
  );
}

function followTheme(window: BrowserWindow): void {
  const repaint = (): void => window.setBackgroundColor(wallColour());
  repaint();
  nativeTheme.on('updated', repaint);
  window.on('closed', () => nativeTheme.off('updated', repaint));
}

function rememberPlacement(window: BrowserWindow, profile: Profile): void {
  let timer: NodeJS.Timeout | undefined;
  const save = (): void => {
    clearTimeout(timer);
    const placement = { ...window.getNormalBounds(), maximized: window.isMaximized() };
    profile.write((database) => saveSettings(database, { [PLACEMENT]: placement })).catch(logError);
  };
  const saveWhenSettled = (): void => {
    clearTimeout(timer);
    timer = setTimeout(save, SETTLE_MS);
  };
  window.on('resize', saveWhenSettled).on('move', saveWhenSettled).on('close', save);
  window.on('closed', () => clearTimeout(timer));
}
