// Node for Windows under Wine, which gives Windows' paths, file locks and error codes.
import { spawnSync } from 'node:child_process';
import { hash } from 'node:crypto';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { cached } from './cache.mjs';
import { unpackFromConda } from './conda.mjs';
import { ensurePrograms } from './linux.mjs';
import { installPackages, packagesIn } from './packages.mjs';
import { report, runStep, SetupError } from './run.mjs';

const NODE = {
  spec: 'nodejs=22.22.2',
  platform: 'win-64',
  build: 'h80d1838_0',
  sha256: 'cfc634e30f0a8346eff67d9f49590c41d906907bb0cf34b8ef92a28b65c7c72a',
};
const LINKER = 'x86_64-w64-mingw32-ld';
/** Without the preloader, about one process in 3,000 fails to start: its heap lands where Windows' data must go. */
const WINE_PACKAGES = ['wine', 'wine64', 'wine64-preloader'];

export function ensureWine() {
  if (process.platform !== 'linux' || process.arch !== 'x64')
    throw new SetupError('It needs Linux on x64.');
  ensurePrograms({ wine: WINE_PACKAGES, [LINKER]: ['binutils-mingw-w64-x86-64'] });
}

/** @returns {string} the path of node.exe */
export function ensureWindowsNode() {
  const folder = cached(`windows-${NODE.spec.replace('=', '-')}`, (prefix) => {
    report('Downloading Node for Windows…');
    unpackFromConda(NODE, prefix);
  });
  return join(folder, 'node.exe');
}

/** @param {string} prefix */
function wineEnvironment(prefix) {
  return {
    PATH: process.env.PATH,
    HOME: process.env.HOME,
    CI: process.env.CI,
    NO_COLOR: '1',
    // Wine reads file names in the locale's encoding.
    LANG: 'C.UTF-8',
    WINEPREFIX: prefix,
    WINEDEBUG: '-all',
    // No offer to download Mono or Gecko, no entries in the desktop's menu, and no drive manager,
    // which would be asked about the volume at every stat().
    WINEDLLOVERRIDES: 'mscoree,mshtml,winemenubuilder.exe,mountmgr.sys=',
  };
}

/**
 * Wine 8 lacks the library that the bundler takes random bytes from. This forwards its one function.
 * @param {string} prefix
 * @param {string} cwd
 */
function addRandomLibrary(prefix, cwd) {
  const exported = 'ProcessPrng = advapi32.SystemFunction036';
  writeFileSync(join(cwd, 'exports.def'), `LIBRARY bcryptprimitives.dll\nEXPORTS\n${exported}\n`);
  const library = join(prefix, 'drive_c/windows/system32/bcryptprimitives.dll');
  runStep('x86_64-w64-mingw32-as', ['-o', 'empty.o', '/dev/null'], { cwd });
  runStep(LINKER, ['--shared', '-e', '0', '-o', library, 'empty.o', 'exports.def'], { cwd });
}

/**
 * Lends a new Windows 10. It is not cached, since it links to the whole disk.
 * @template Value
 * @param {(env: NodeJS.ProcessEnv, scratch: string) => Promise<Value>} use
 */
export async function withWinePrefix(use) {
  const scratch = mkdtempSync(join(tmpdir(), 'shut-the-box-'));
  const env = wineEnvironment(join(scratch, 'prefix'));
  try {
    report('Setting up Wine…');
    runStep('wine', ['wineboot', '--init'], { env });
    runStep('wine', ['winecfg', '-v', 'win10'], { env });
    addRandomLibrary(env.WINEPREFIX, scratch);
    return await use(env, scratch);
  } finally {
    // Only this prefix's server, and what runs on it.
    spawnSync('wineserver', ['--kill'], { env });
    rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
  }
}

/** @returns {string} a node_modules with only what this machine's lacks: the tools' Windows builds */
export function ensureWindowsPackages() {
  const wanted = Object.entries(packagesIn('package-lock.json')).filter(
    ([, { os, cpu }]) => os?.includes('win32') && cpu?.includes('x64'),
  );
  const dependencies = Object.fromEntries(
    wanted.map(([path, { version }]) => [path.replace('node_modules/', ''), version]),
  );
  const manifest = { dependencies };
  const packages = {
    '': manifest,
    ...Object.fromEntries(wanted.map(([path, entry]) => [path, { ...entry, optional: false }])),
  };
  const lock = JSON.stringify({ lockfileVersion: 3, packages });
  const folder = cached(`windows-packages-${hash('sha256', lock).slice(0, 12)}`, (project) => {
    report('Installing npm packages for Windows…');
    mkdirSync(project);
    writeFileSync(join(project, 'package.json'), JSON.stringify(manifest));
    writeFileSync(join(project, 'package-lock.json'), lock);
    // Only by force does npm install what is meant for another system.
    installPackages(project, ['--force']);
  });
  return join(folder, 'node_modules');
}
