// The set-up runs before any package is installed, on whichever Node is at hand. So it is plain
// JavaScript, typed in comments. Each step does nothing when its work is already done.
import { ensureCheckedBundle } from './bundle.mjs';
import { ensureElectron } from './electron.mjs';
import { ensureLibraries, hasDisplay } from './linux.mjs';
import { ensurePackages } from './packages.mjs';
import { SetupError } from './run.mjs';
import { sandboxAdvice } from './sandbox-advice.mjs';

/** @returns {string} the path of an Electron that can run here */
export function setUpRuntime() {
  ensurePackages();
  const electron = ensureElectron();
  ensureLibraries(electron);
  return electron;
}

/** Everything that opening the app's window takes. */
export async function setUpWindow() {
  const electron = setUpRuntime();
  await ensureCheckedBundle();
  if (!hasDisplay()) {
    throw new SetupError(
      'Shut the Box is set up, but there is no display to open it on.\n' +
        'Run it from a desktop, or under a virtual display: xvfb-run -a npm start',
    );
  }
  const advice = process.argv.includes('--no-sandbox') ? undefined : sandboxAdvice(electron);
  if (advice) throw new SetupError(advice);
  return electron;
}
