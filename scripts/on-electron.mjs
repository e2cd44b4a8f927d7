// Runs a TypeScript script on the Node inside Electron, which reads TypeScript and loads our SQLite.
// With --app first, the script also gets a built app and a display.
import { resolve } from 'node:path';
import { ensureBundle } from './setup/bundle.mjs';
import { nodeEnvironment } from './setup/electron.mjs';
import { setUpRuntime } from './setup/index.mjs';
import { withDisplay } from './setup/linux.mjs';
import { runInView, runScript } from './setup/run.mjs';

await runScript(async () => {
  const needsApp = process.argv[2] === '--app';
  const [script = '', ...rest] = process.argv.slice(needsApp ? 3 : 2);
  const electron = setUpRuntime();
  const args = [resolve(script), ...rest];
  const options = { cwd: process.env.INIT_CWD, env: nodeEnvironment(electron) };
  if (!needsApp) return runInView(electron, args, options);
  await ensureBundle();
  // A player's app has no such cache, so one that is measured must not inherit it.
  const env = { ...options.env, NODE_COMPILE_CACHE: undefined };
  return runInView(...withDisplay(electron, args), { ...options, env });
});
