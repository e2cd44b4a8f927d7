import { join } from 'node:path';
import { app } from 'electron';
import log from 'electron-log/node';

export function logPath(): string {
  return join(app.getPath('userData'), 'logs', 'errors.log');
}

log.transports.file.resolvePathFn = logPath;
// Past this the file becomes errors.old.log, so the log never takes more than twice as much.
log.transports.file.maxSize = 256 * 1024;

export function logError(problem: unknown): void {
  log.error(problem);
}

export function logUncaughtErrors(): void {
  process.on('uncaughtException', logError);
  process.on('unhandledRejection', logError);
}
