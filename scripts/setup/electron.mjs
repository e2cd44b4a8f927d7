import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, resolve } from 'node:path';
import { CACHE } from './cache.mjs';
import { CONDA_ELECTRON, installCondaElectron } from './conda-electron.mjs';
import { IS_ROOT_USER, isOnPath, report, SetupError } from './run.mjs';

/**
 * When npm installs the game, Electron's package lies beside ours rather than inside it.
 * @param {string} name
 */
function inPackage(name) {
  return join(dirname(createRequire(import.meta.url).resolve('electron/package.json')), name);
}

function executableName() {
  if (process.platform === 'darwin') return 'Electron.app/Contents/MacOS/Electron';
  return process.platform === 'win32' ? 'electron.exe' : 'electron';
}

/** @returns {string | undefined} */
function downloaded() {
  const versionFile = inPackage('dist/version');
  if (!existsSync(versionFile) || !existsSync(inPackage('path.txt'))) return undefined;
  const { version } = JSON.parse(readFileSync(inPackage('package.json'), 'utf8'));
  const isPinned = readFileSync(versionFile, 'utf8').trim().replace(/^v/, '') === version;
  return isPinned ? join(inPackage('dist'), executableName()) : undefined;
}

/** @returns {string} the path of an Electron executable */
export function ensureElectron() {
  const override = process.env.ELECTRON_OVERRIDE_DIST_PATH;
  if (override) {
    // npm moves to the project's folder, and the app is started in the player's.
    const executable = resolve(process.env.INIT_CWD ?? '', override, executableName());
    if (existsSync(executable)) return executable;
    throw new SetupError(`ELECTRON_OVERRIDE_DIST_PATH is set, but there is no ${executable}.`);
  }

  const present = downloaded() ?? (existsSync(CONDA_ELECTRON) ? CONDA_ELECTRON : undefined);
  if (present) return present;

  report('Downloading Electron…');
  const { stderr } = spawnSync(process.execPath, [inPackage('install.js')], {
    encoding: 'utf8',
    timeout: 15 * 60_000,
  });
  const fresh = downloaded();
  if (fresh) return fresh;

  const failure = `Electron could not be downloaded (${stderr.trim().split('\n')[0] || 'no answer'}).`;
  if (process.platform === 'linux' && process.arch === 'x64' && isOnPath('micromamba')) {
    report(`${failure} Taking conda-forge's build instead…`);
    installCondaElectron();
    return CONDA_ELECTRON;
  }
  throw new SetupError(
    `${failure}\nCheck the connection, or set ELECTRON_OVERRIDE_DIST_PATH to an unpacked Electron.` +
      '\nOn Linux x64, micromamba on the PATH offers a third way, through conda-forge.',
  );
}

/**
 * @param {string} electron the path of an executable
 * @returns {{ folder: string, isPinned: boolean }} its runtime, and whether that is npm's download
 */
export function runtimeOf(electron) {
  return {
    folder: resolve(electron.slice(0, -executableName().length)),
    isPinned: electron === downloaded(),
  };
}

/** Chromium refuses to start its sandbox as root. Nobody else goes without it. */
export const SANDBOX_ARGS = IS_ROOT_USER ? ['--no-sandbox'] : [];

/** Editors built on Electron leave ELECTRON_RUN_AS_NODE set in their terminals. */
export function appEnvironment() {
  return { ...process.env, ELECTRON_RUN_AS_NODE: undefined };
}

/** On Linux a screen reader calls the app by the name that it was started under. */
export const APP_NAME_OPTION = process.platform === 'linux' ? { argv0: 'Shut the Box' } : {};

/**
 * For scripts and unit tests, which run on the Node inside Electron: the runtime that ships.
 * @param {string} electron
 */
export function nodeEnvironment(electron) {
  return {
    ...process.env,
    ELECTRON_RUN_AS_NODE: '1',
    ELECTRON_EXECUTABLE: electron,
    // Otherwise each script and worker would spend most of its time reading TypeScript.
    NODE_COMPILE_CACHE: join(CACHE, 'compiled'),
  };
}
