import { join } from 'node:path';
import { app } from 'electron';

/** Past this the file becomes errors.old.log, so the log never takes more than twice as much. */
const LARGEST_BYTES = 256 * 1024;

/** Loaded at the first error, which most runs never have. */
let logger: Promise<{ error(problem: unknown): void }> | undefined;

export function logError(problem: unknown): void {
  logger ??= import('electron-log/node').then(({ default: log }) => {
    log.transports.file.resolvePathFn = () => join(app.getPath('userData'), 'logs', 'errors.log');
    log.transports.file.maxSize = LARGEST_BYTES;
    return log;
  });
  logger.then((log) => log.error(problem), console.error);
}

export function logUncaughtErrors(): void {
  process.on('uncaughtException', logError);
  process.on('unhandledRejection', logError);
}
