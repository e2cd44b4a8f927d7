import { app, dialog, nativeImage, type BrowserWindow } from 'electron';
import { iconPath } from '../window/window.ts';

const TERMS =
  'Free software under the MIT licence. It works offline, with no account and no telemetry.';
const CREDITS =
  'Made by the Shut the Box authors, with Electron, Lit and SQLite. ' +
  'The fonts are Fraunces and Caveat. ' +
  'Their licences are in THIRD-PARTY-LICENSES.md, among the app’s files.';

/** macOS has a panel of its own. */
export function describeApp(): void {
  app.setAboutPanelOptions({
    applicationName: app.name,
    applicationVersion: app.getVersion(),
    copyright: TERMS,
    credits: CREDITS,
  });
}

/** Not Electron's panel, which on Linux has a License button that nothing can fill. */
export async function showAbout(window: BrowserWindow): Promise<void> {
  await dialog.showMessageBox(window, {
    title: `About ${app.name}`,
    message: `${app.name} ${app.getVersion()}`,
    detail: `${TERMS}\n\n${CREDITS}`,
    icon: nativeImage.createFromPath(iconPath()).resize({ width: 64 }),
    buttons: ['Close'],
  });
}
