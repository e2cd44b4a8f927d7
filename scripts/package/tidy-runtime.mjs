import { rmSync } from 'node:fs';
import { join } from 'node:path';

/**
 * The builder clears Electron's demo app from a runtime that it downloads, but not from one that
 * it is given.
 * @param {import('electron-builder').AfterPackContext} context
 */
export default function tidyRuntime({ appOutDir, electronPlatformName }) {
  const resources =
    electronPlatformName === 'darwin' ? 'Electron.app/Contents/Resources' : 'resources';
  for (const name of [`${resources}/default_app.asar`, 'version'])
    rmSync(join(appOutDir, name), { force: true });
}
