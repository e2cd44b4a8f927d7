// The files of a data folder, by name.
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { momentOf } from '../../shared/calendar.ts';
import { BACKUP_REASONS, type BackupReason, type Copy } from '../../shared/storage.ts';

/** What SQLite may keep beside a database. */
export const SIDE_FILES = ['-wal', '-shm', '-journal'] as const;

export interface DatedFile<Reason = Copy['reason']> extends Omit<Copy, 'games' | 'reason'> {
  readonly reason: Reason;
  readonly path: string;
}

export function databasePath(folder: string): string {
  return join(folder, 'shut-the-box.sqlite');
}

export function figuresPath(folder: string): string {
  return join(folder, 'figures.sqlite');
}

/** The database with the two files that it has beside it while it is open. */
export function liveFiles(folder: string): string[] {
  return ['', '-wal', '-shm'].map((suffix) => databasePath(folder) + suffix);
}

export function backupFolder(folder: string): string {
  return join(folder, 'backups');
}

export function currentBackupPath(folder: string): string {
  return join(backupFolder(folder), 'current.sqlite');
}

/** A whole history on its way to being the database. While it exists, a recovery is unfinished. */
export function rescuedPath(folder: string): string {
  return join(folder, 'rescued.sqlite');
}

/** The UTC time, in a form that every file system accepts. */
export function fileStamp(date: Date): string {
  return date.toISOString().replace(/[:.]/g, '-');
}

/** A name with the time in it, which no file has yet even if the clock has been here before. */
export function newDatedName(folder: string, prefix: string, ending = '.sqlite'): string {
  for (let at = Date.now(); ; at++) {
    const name = `${prefix}-${fileStamp(new Date(at))}${ending}`;
    if (!existsSync(join(folder, name))) return name;
  }
}

function datedFiles<Reason>(folder: string, reasons: readonly Reason[]): DatedFile<Reason>[] {
  const names = existsSync(folder) ? readdirSync(folder) : [];
  return names
    .flatMap((name) => {
      const [, prefix, date, hours, minutes, seconds, milliseconds] =
        /^([a-z-]+)-(\d{4}-\d\d-\d\d)T(\d\d)-(\d\d)-(\d\d)-(\d{3})Z[a-z-]*\.sqlite$/.exec(name) ??
        [];
      const reason = reasons.find((each) => each === prefix);
      const moment = momentOf(new Date(`${date}T${hours}:${minutes}:${seconds}.${milliseconds}Z`));
      const isDated = reason && Number.isFinite(moment.at);
      return isDated ? { name, path: join(folder, name), reason, ...moment } : [];
    })
    .sort((one, other) => other.at - one.at);
}

/** These two go by the times in the names, latest first, which is only as true as the clock was. */
export function datedBackups(folder: string): DatedFile<BackupReason>[] {
  return datedFiles(backupFolder(folder), BACKUP_REASONS);
}

export function damagedFiles(folder: string): DatedFile[] {
  return datedFiles(folder, ['damaged']);
}

export function hasBackups(folder: string): boolean {
  return existsSync(currentBackupPath(folder)) || datedBackups(folder).length > 0;
}
