import { join } from 'node:path';
import { app, BrowserWindow, dialog, Menu, nativeTheme, screen } from 'electron';
import { DEFAULT_SETTINGS } from '../shared/settings.ts';
import { applyTheme, showInMenu, wallColour } from './appearance.ts';
import { logError } from './log.ts';
import { placeWindow, PlacementSchema, SMALLEST } from './placement.ts';
import type { Profile } from './profile.ts';
import { PAGE_URL } from './protocol.ts';
import { SAFE_PREFERENCES } from './security.ts';
import { readSetting, readSettings, saveSettings } from './store/settings.ts';

const PLACEMENT = 'window';
const SETTLE_MS = 500;
/** This many crashes within a minute mean that reloading is not helping. */
const MOST_CRASHES = 4;

/**
 * The window shows at once, in the page's colour. So there is no white flash, and no wait for
 * `ready-to-show`, which never comes on some Wayland desktops.
 */
export function openWindow(profile: Profile): BrowserWindow {
  const stored = profile.read((database) => ({
    settings: readSettings(database),
    placement: readSetting(database, PLACEMENT, PlacementSchema),
  }));
  const { settings, placement } = stored.ok
    ? stored.value
    : { settings: DEFAULT_SETTINGS, placement: undefined };
  applyTheme(settings.theme);
  showInMenu(settings);

  const screens = screen.getAllDisplays().map((display) => display.workArea);
  const window = new BrowserWindow({
    ...placeWindow(placement, screen.getPrimaryDisplay().workArea, screens),
    title: app.name,
    backgroundColor: wallColour(),
    // Windows and macOS take the icon from the executable.
    ...(process.platform === 'linux' && {
      icon: join(app.getAppPath(), 'assets', 'window-icon.png'),
    }),
    webPreferences: {
      ...SAFE_PREFERENCES,
      preload: join(app.getAppPath(), 'dist', 'preload', 'index.cjs'),
    },
  });
  window.loadURL(PAGE_URL).catch(logError);
  // Chromium keeps a zoom of its own for each origin; the setting overrules it.
  window.webContents.once('did-navigate', () => window.webContents.setZoomFactor(settings.zoom));
  if (placement?.maximized) window.maximize();

  keepRoomForTable(window);
  followTheme(window);
  rememberPlacement(window, profile);
  reloadAfterCrash(window);
  offerTextMenu(window);
  return window;
}

export function bringForward(window: BrowserWindow): void {
  if (window.isDestroyed()) return;
  if (window.isMinimized()) window.restore();
  window.show();
  window.focus();
}

/** The smallest size is the page's; the frame and the menu bar come on top of it. */
function keepRoomForTable(window: BrowserWindow): void {
  const [outer, inner] = [window.getBounds(), window.getContentBounds()];
  window.setMinimumSize(
    SMALLEST.width + outer.width - inner.width,
    SMALLEST.height + outer.height - inner.height,
  );
}

function offerTextMenu(window: BrowserWindow): void {
  window.webContents.on('context-menu', (_, { isEditable, selectionText }) => {
    if (!isEditable && selectionText === '') return;
    const roles = isEditable
      ? (['cut', 'copy', 'paste', 'selectAll'] as const)
      : (['copy'] as const);
    Menu.buildFromTemplate(roles.map((role) => ({ role }))).popup({ window });
  });
}

function followTheme(window: BrowserWindow): void {
  const repaint = (): void => window.setBackgroundColor(wallColour());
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

/** Every move is saved, so a reloaded page comes back to the same game. */
function reloadAfterCrash(window: BrowserWindow): void {
  let crashes: number[] = [];
  window.webContents.on('render-process-gone', (_, { reason, exitCode }) => {
    if (reason === 'clean-exit') return;
    logError(`The page stopped: ${reason}, code ${exitCode}`);
    crashes = [...crashes.filter((at) => at > Date.now() - 60_000), Date.now()];
    if (crashes.length < MOST_CRASHES) {
      // Reloading inside this event can crash the main process too.
      setImmediate(() => window.isDestroyed() || window.reload());
      return;
    }
    dialog.showErrorBox(
      'Shut the Box keeps crashing',
      'Your games are saved. The cause is in logs/errors.log, in the data folder.',
    );
    app.quit();
  });
}
