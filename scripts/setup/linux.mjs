import { spawnSync } from 'node:child_process';
import { IS_ROOT_USER, isOnPath, report, runStep, SetupError } from './run.mjs';

let hasPackageLists = false;

/**
 * Tests run side by side, and apt and dpkg would refuse the second instead of waiting.
 * @param {string[]} command
 * @returns {[string, string[]]}
 */
export function inTurnForPackages(...command) {
  return ['flock', ['/var/lib/dpkg', ...command]];
}

const mayInstall = () => IS_ROOT_USER && isOnPath('apt-get');

/** @returns {boolean} whether we may install packages, in which case their lists are now current */
function prepareApt() {
  if (!mayInstall()) return false;
  if (!hasPackageLists) runStep(...inTurnForPackages('apt-get', 'update', '-qq'));
  hasPackageLists = true;
  return true;
}

/**
 * Installs Debian packages when root may, and otherwise gives the command that does.
 * @param {string} missing what is lacking, in words
 * @param {string[]} packages
 */
export function installSystemPackages(missing, packages) {
  if (!prepareApt()) {
    throw new SetupError(
      `This computer lacks ${missing}. On Debian or Ubuntu, run:\n\n` +
        `  sudo apt-get install ${packages.join(' ')}\n\n` +
        'Other distributions have the same under similar names.',
    );
  }
  report(`Installing ${packages.join(', ')}…`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  const install = ['apt-get', 'install', '-y', '-qq', '--no-install-recommends', ...packages];
  runStep(...inTurnForPackages(...install), {
    env,
    stdio: ['ignore', 'ignore', 2],
  });
}

/** @param {Record<string, string[]>} programs each with the Debian packages that provide it */
export function ensurePrograms(programs) {
  const missing = Object.entries(programs).filter(([program]) => !isOnPath(program));
  if (missing.length === 0) {
    // Another test may be half way through installing them.
    if (mayInstall()) runStep(...inTurnForPackages('true'));
    return;
  }
  installSystemPackages(
    missing.map(([program]) => program).join(', '),
    missing.flatMap(([, packages]) => packages),
  );
}

/** @param {string} electron */
export function ensureLibraries(electron) {
  if (process.platform !== 'linux' || !isOnPath('ldd')) return;
  const { stdout } = spawnSync('ldd', [electron], { encoding: 'utf8' });
  const missing = new Set(stdout.match(/\S+(?= => not found)/g));
  if (missing.size === 0) return;
  prepareApt();
  // Debian 13 and Ubuntu 24.04 renamed ALSA's package, and left the old name ambiguous.
  const isRenamed = spawnSync('apt-cache', ['show', 'libasound2t64']).status === 0;
  const alsa = isRenamed ? 'libasound2t64' : 'libasound2';
  installSystemPackages([...missing].join(', '), ['libgtk-3-0', 'libnss3', alsa, 'libgbm1']);
}

export function hasDisplay() {
  return (
    process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY)
  );
}

/**
 * @param {string} program
 * @param {string[]} args
 * @param {string} [screen] its size
 * @returns {[string, string[]]} the same command, under a virtual display if there is no other
 */
export function withDisplay(program, args, screen = '1920x1200') {
  if (hasDisplay()) return [program, args];
  ensurePrograms({ 'xvfb-run': ['xvfb'], xauth: ['xauth'] });
  // An X server otherwise resets when its last client leaves, and turns away one that is arriving.
  const server = `--server-args=-noreset -screen 0 ${screen}x24`;
  return ['xvfb-run', ['--auto-servernum', server, program, ...args]];
}
