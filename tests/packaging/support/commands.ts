import { spawnSync, type SpawnSyncOptions } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ROOT } from '../../../scripts/setup/run.mjs';

export const VERSION: string = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8')).version;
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

export function makeScratch() {
  return mkdtempSync(join(tmpdir(), 'shut-the-box-'));
}

export function removeScratch(folder: string) {
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
}
