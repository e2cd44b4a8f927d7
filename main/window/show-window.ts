// Shows the window as it was left, and stores its place from then on.
import { screen, type BrowserWindow, type Rectangle, type Size } from 'electron';
import { DEFAULT_SETTINGS } from '../../shared/settings.ts';
import { dressWindow } from './appearance.ts';
import { logError } from '../app/log.ts';
import { PlacementSchema, placeWindow, smallestWindow, withoutRounding } from './placement.ts';
import type { Profile } from '../saving/profile.ts';
import { readHousehold } from '../store/records/people-changes.ts';
import { readSetting, readSettings, saveSettings } from '../store/records/settings.ts';

const PLACEMENT = 'window';
const SETTLE_MS = 500;

/** It does not wait for `ready-to-show`, which never comes on some Wayland desktops. */
export function showAsLeft(window: BrowserWindow, profile: Profile): void {
  const stored = profile.read((database) => ({
    settings: readSettings(database, readHousehold(database).playing),
    placement: readSetting(database, PLACEMENT, PlacementSchema),
  }));
  const { settings, placement } = stored.ok
    ? stored.value
    : { settings: DEFAULT_SETTINGS, placement: undefined };
  dressWindow(window, settings);

  const frame = frameOf(window);
  const screens = screen.getAllDisplays().map((display) => display.workArea);
  const bounds = placeWindow(placement, screen.getPrimaryDisplay().workArea, screens, frame);
  window.setBounds(bounds);
  keepRoomForTable(window, frame);
  if (placement?.maximized) window.maximize();
  window.show();
  if (placement?.fullScreen) window.setFullScreen(true);
  rememberPlacement(window, profile, bounds, placement?.maximized ?? false);
}

/** What the frame and the menu bar add to the page. */
function frameOf(window: BrowserWindow): Size {
  const [outer, inner] = [window.getBounds(), window.getContentBounds()];
  return { width: outer.width - inner.width, height: outer.height - inner.height };
}

/** The smallest size follows the window from screen to screen. */
function keepRoomForTable(window: BrowserWindow, frame: Size): void {
  const fit = (): void => {
    const { workArea } = screen.getDisplayMatching(window.getBounds());
    const { width, height } = smallestWindow(frame, workArea);
    const [oldWidth, oldHeight] = window.getMinimumSize();
    if (width !== oldWidth || height !== oldHeight) window.setMinimumSize(width, height);
  };
  fit();
  window.on('move', fit);
  screen.on('display-metrics-changed', fit);
  window.on('closed', () => screen.off('display-metrics-changed', fit));
}

function rememberPlacement(
  window: BrowserWindow,
  profile: Profile,
  asked: Rectangle,
  maximized: boolean,
): void {
  let windowed = { ...asked, maximized };
  let timer: NodeJS.Timeout | undefined;
  const save = (): void => {
    clearTimeout(timer);
    // A minimised window no longer says whether it was maximised.
    if (window.isMinimized()) return;
    // Nor does one in full screen, which gives its maximised size as the normal one.
    const fullScreen = window.isFullScreen();
    if (!fullScreen) {
      const bounds = withoutRounding(window.getNormalBounds(), asked);
      windowed = { ...bounds, maximized: window.isMaximized() };
    }
    const placement = { ...windowed, fullScreen };
    profile.write((database) => saveSettings(database, { [PLACEMENT]: placement })).catch(logError);
  };
  const saveWhenSettled = (): void => {
    clearTimeout(timer);
    timer = setTimeout(save, SETTLE_MS);
  };
  window.on('resize', saveWhenSettled).on('move', saveWhenSettled).on('close', save);
  window.on('closed', () => clearTimeout(timer));
}
