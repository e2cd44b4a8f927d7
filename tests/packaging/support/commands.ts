import { spawnSync, type SpawnSyncOptions } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ROOT } from '../../../scripts/setup/run.mjs';

export const MANIFEST = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
export const VERSION: string = MANIFEST.version;
export const USAGE = readFileSync(join(ROOT, 'assets/usage.txt'), 'utf8');
export const NO_DISPLAY = { DISPLAY: undefined, WAYLAND_DISPLAY: undefined };

/** Gives what a program prints, or throws with all that it said. */
export function run(program: string, args: string[], options: SpawnSyncOptions = {}) {
  const { status, signal, stdout, stderr, error } = spawnSync(program, args, {
    stdio: ['ignore', 'pipe', 'pipe'],
    timeout: 500_000,
    ...options,
    encoding: 'utf8',
  });
  if (status === 0) return stdout;
  const ending = error?.message ?? signal ?? `exit code ${status}`;
  throw new Error(`${program} ${args.join(' ')} failed (${ending}):\n${stdout}${stderr}`);
}

/** Its name has a space and an accent, as many a player's folder does. */
export function makeScratch() {
  return mkdtempSync(join(tmpdir(), 'Shut the Box café '));
}

export function removeScratch(folder: string) {
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
}
