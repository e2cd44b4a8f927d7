import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { NODE, report, ROOT, runStep } from './run.mjs';

/**
 * @param {string} lockFile
 * @returns {Record<string, { version?: string, optional?: boolean, os?: string[], cpu?: string[] }>}
 */
export function packagesIn(lockFile) {
  const path = join(ROOT, lockFile);
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')).packages : {};
}

export function ensurePackages() {
  const installed = packagesIn('node_modules/.package-lock.json');
  const isCurrent = Object.entries(packagesIn('package-lock.json')).every(
    ([path, { version, optional }]) =>
      path === '' || optional || installed[path]?.version === version,
  );
  if (isCurrent) return;
  report('Installing npm packages…');
  installPackages(ROOT);
}

/**
 * @param {string} cwd a folder that holds the lock file
 * @param {string[]} [flags]
 */
export function installPackages(cwd, flags = []) {
  const quietly = ['--no-audit', '--no-fund', '--loglevel=error'];
  const args = ['ci', '--include=dev', '--ignore-scripts', ...quietly, ...flags];
  runStep(...npmCommand(args), { cwd });
}

/**
 * On Windows `npm` is a batch file, which only a shell can start. This runs the script behind it.
 * @param {string[]} args
 * @returns {[string, string[]]}
 */
export function npmCommand(args) {
  const running = process.env.npm_execpath;
  if (running?.endsWith('npm-cli.js')) return [NODE, [running, ...args]];
  if (process.platform !== 'win32') return ['npm', args];
  return [NODE, [join(dirname(NODE), 'node_modules', 'npm', 'bin', 'npm-cli.js'), ...args]];
}
