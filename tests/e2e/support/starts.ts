// Starts of the app that Playwright cannot follow, since they may never reach a page.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { APP_ENVIRONMENT, ELECTRON, IS_ROOT, ROOT } from './app.ts';

export const SQLITE = `node_modules/better-sqlite3/prebuilds/${process.platform}-${process.arch}.node`;

export function copyApp(folder: string) {
  const driver = 'node_modules/better-sqlite3/package.json';
  for (const name of ['package.json', 'dist', 'assets/window-icon.png', driver, SQLITE])
    cpSync(join(ROOT, name), join(folder, name), { recursive: true });
  return folder;
}

export function spawnApp(profile: string, ...args: string[]) {
  const options = [`--user-data-dir=${profile}`, ...(IS_ROOT ? ['--no-sandbox'] : [])];
  return spawn(ELECTRON, [...args, ...options], {
    env: APP_ENVIRONMENT,
    stdio: ['ignore', 'pipe', 'ignore'],
    // One that fails to end must not outlive its test.
    timeout: 100_000,
  });
}

/**
 * Runs the app to its end, and gives the system's messages, which a stand-in for the player closes.
 * The script does whatever else happens to the new `window`.
 */
export async function messagesOf(profile: string, folder: string, script = '') {
  const player = join(dirname(profile), 'player.cjs');
  writeFileSync(
    player,
    `const { app, dialog } = require('electron');
    dialog.showErrorBox = (...words) => require('fs').writeSync(1, words.join('\\n'));
    app.once('browser-window-created', (_, window) => { ${script} });`,
  );
  const app = spawnApp(profile, '--require', player, folder);
  const [output] = await Promise.all([text(app.stdout), once(app, 'exit')]);
  return output;
}
