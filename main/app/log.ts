import { join } from 'node:path';
import { app } from 'electron';

/** Past this the file becomes errors.old.log, so the log never takes more than twice as much. */
const LARGEST_BYTES = 256 * 1024;

export function logPath(): string {
  return join(app.getPath('userData'), 'logs', 'errors.log');
}

/**
 * The library is loaded at the first error. It brings in Node's TLS, and an exit that follows at
 * once, as for --version or a second start, then sometimes aborts.
 */
export async function writeToLog(problem: unknown): Promise<void> {
  const { default: log } = await import('electron-log/node');
  log.transports.file.resolvePathFn = logPath;
  log.transports.file.maxSize = LARGEST_BYTES;
  log.error(problem);
}

export function logError(problem: unknown): void {
  writeToLog(problem).catch(console.error);
}

export function logUncaughtErrors(): void {
  process.on('uncaughtException', logError);
  process.on('unhandledRejection', logError);
}
