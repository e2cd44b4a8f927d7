// Rebuilds and reopens the app on each change. The app comes back at the same move, and runs
// under the same protocol and security policy as a shipped build, which a dev server would not.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { watch } from 'node:fs';
import { join } from 'node:path';
import { ensureBundle, SOURCE_FOLDERS } from './setup/bundle.mjs';
import { appEnvironment, SANDBOX_ARGS } from './setup/electron.mjs';
import { setUpWindow } from './setup/index.mjs';
import { report, ROOT, runScript } from './setup/run.mjs';

const QUIET_MS = 150;

await runScript(async () => {
  const electron = await setUpWindow();
  const profile = `--user-data-dir=${join(ROOT, '.cache', 'dev-profile')}`;
  const args = [ROOT, ...SANDBOX_ARGS, profile, ...process.argv.slice(2)];
  const open = () =>
    spawn(electron, args, { stdio: 'inherit', env: appEnvironment() }).on('exit', (code) =>
      process.exit(code ?? 0),
    );

  let app = open();
  async function reopen() {
    await ensureBundle();
    app.removeAllListeners('exit').kill();
    await once(app, 'exit');
    app = open();
  }

  let queue = Promise.resolve();
  /** @type {NodeJS.Timeout | undefined} */
  let timer;
  for (const folder of SOURCE_FOLDERS) {
    watch(join(ROOT, folder), { recursive: true }, () => {
      clearTimeout(timer);
      timer = setTimeout(() => {
        queue = queue.then(reopen).catch((error) => report(String(error)));
      }, QUIET_MS);
    });
  }
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => app.kill());
});
