import { app, dialog, nativeImage, type BrowserWindow } from 'electron';
import { t } from '../../shared/language/translate.ts';
import { iconPath } from '../window/window.ts';

const credits = (): string => `${t('about-credits')}\n\n${t('about-translations')}`;

/** macOS has a panel of its own. */
export function describeApp(): void {
  app.setAboutPanelOptions({
    applicationName: app.name,
    applicationVersion: app.getVersion(),
    copyright: t('about-terms'),
    credits: credits(),
  });
}

/** Not Electron's panel, which on Linux has a License button that nothing can fill. */
export async function showAbout(window: BrowserWindow): Promise<void> {
  await dialog.showMessageBox(window, {
    title: t('about-title'),
    message: `${app.name} ${app.getVersion()}`,
    detail: `${t('about-terms')}\n\n${credits()}`,
    icon: nativeImage.createFromPath(iconPath()).resize({ width: 64 }),
    buttons: [t('about-close')],
  });
}
