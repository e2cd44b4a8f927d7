import { spawn, spawnSync } from 'node:child_process';
import { accessSync, constants } from 'node:fs';
import { delimiter, join } from 'node:path';

/** It ends in no separator: on Windows, a backslash before a closing quote joins two arguments. */
export const ROOT = join(import.meta.dirname, '..', '..');
export const IS_ROOT_USER = process.getuid?.() === 0;
/** The plain Node, even for a script that runs on Electron's, which takes an asar for a folder. */
export const NODE = process.versions.electron
  ? (process.env.npm_node_execpath ?? 'node')
  : process.execPath;

/** A failure that the person can mend, so it is printed without a stack. */
export class SetupError extends Error {}

/**
 * Progress goes to standard error, leaving standard output to scripts that print data.
 * @param {string} text
 */
export function report(text) {
  process.stderr.write(`${text}\n`);
}

/** @param {string} program */
export function isOnPath(program) {
  return (process.env.PATH ?? '').split(delimiter).some((folder) => {
    try {
      accessSync(join(folder, program), constants.X_OK);
      return true;
    } catch {
      return false;
    }
  });
}

/**
 * Runs one step of the set-up to its end.
 * @param {string} program
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 */
export function runStep(program, args, options = {}) {
  const { status, error } = spawnSync(program, args, {
    cwd: ROOT,
    stdio: ['ignore', 2, 2],
    ...options,
  });
  if (status !== 0) {
    throw new SetupError(
      `${[program, ...args].join(' ')} failed: ${error?.message ?? `exit code ${status}`}`,
    );
  }
}

/**
 * Runs a program on this terminal, passing on requests to stop.
 * @param {string} program
 * @param {string[]} args
 * @param {import('node:child_process').SpawnOptions} [options]
 * @returns {Promise<number>} its exit code
 */
export function runInView(program, args, options = {}) {
  return new Promise((resolve, reject) => {
    const child = spawn(program, args, { stdio: 'inherit', ...options });
    /** @param {NodeJS.Signals} signal */
    const forward = (signal) => void child.kill(signal);
    process.on('SIGINT', forward).on('SIGTERM', forward);
    child.on('error', reject).on('close', (code) => {
      process.off('SIGINT', forward).off('SIGTERM', forward);
      resolve(code ?? 1);
    });
  });
}

/** @param {() => Promise<number | void>} script resolves to the exit code */
export async function runScript(script) {
  try {
    process.exitCode = (await script()) ?? 0;
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    report(error.message);
    process.exitCode = 1;
  }
}
