import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { report, ROOT, runStep } from './run.mjs';

/**
 * @param {string} lockFile
 * @returns {Record<string, { version?: string, optional?: boolean }>}
 */
function packagesIn(lockFile) {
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
  const args = [
    'ci',
    '--include=dev',
    '--ignore-scripts',
    '--no-audit',
    '--no-fund',
    '--loglevel=error',
  ];
  const npm = process.env.npm_execpath;
  if (npm?.endsWith('npm-cli.js')) runStep(process.execPath, [npm, ...args]);
  else runStep('npm', args, { shell: process.platform === 'win32' });
}
