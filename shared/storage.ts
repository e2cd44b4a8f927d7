// Words that both processes use about the player's files.
import type { Moment } from './calendar.ts';

/** A million rounds take under one gibibyte. */
export const LARGEST_IMPORT_GIB = 8;

/** Why the database, or a file beside it, could not be used. */
export const TROUBLES = [
  'disk-full',
  'read-only',
  'damaged',
  'newer-database',
  'busy',
  'storage-failed',
] as const;
export type Trouble = (typeof TROUBLES)[number];

export type ImportRefusal =
  | 'empty-file'
  | 'large-file'
  | 'unreadable-file'
  | 'zipped-backup'
  | 'workbook-file'
  | 'csv-file'
  | 'own-database'
  | 'missing-log'
  | 'not-a-backup'
  | 'newer-backup'
  | 'altered-backup'
  | 'damaged-backup'
  | 'impossible-game';

export type WorkRefusal =
  | Trouble
  | ImportRefusal
  | 'cancelled'
  | 'work-under-way'
  | 'database-in-the-way'
  | 'open-elsewhere'
  | 'no-backup'
  | 'no-such-person'
  | 'last-person'
  | 'failed';

export const BACKUP_REASONS = ['daily', 'before-upgrade', 'before-import', 'before-erase'] as const;
export type BackupReason = (typeof BACKUP_REASONS)[number];

export const BACKUPS_KEPT: Readonly<Record<BackupReason, number>> = {
  daily: 5,
  'before-upgrade': 3,
  'before-import': 3,
  'before-erase': 3,
};

/** A file in the data folder that games can be restored from. */
export interface Copy extends Moment {
  readonly name: string;
  readonly reason: BackupReason | 'current' | 'damaged';
  /** Null when the file would have to be salvaged to tell. */
  readonly games: number | null;
}

export interface ImportReport {
  readonly added: number;
  /** Games that were here already, and that the backup had taken further. */
  readonly advanced: number;
  readonly unchanged: number;
  /** Games that went another way in the backup, and whose way here still counts. */
  readonly diverged: number;
  /** Games that went another way in the backup, which now counts. */
  readonly replaced: number;
  /** Games that the file is known to have held, and that could not be read. */
  readonly unreadable: number;
  /** Boxes of the puzzle that were new here, or that the backup had more to say of. */
  readonly puzzleBoxes: number;
  /** Why the file may have held more than these. */
  readonly doubt: 'damaged' | 'no-log' | null;
}

export interface Progress {
  readonly stage:
    | 'checking'
    | 'backing-up'
    | 'importing'
    | 'exporting'
    | 'erasing'
    | 'upgrading'
    | 'salvaging'
    | 'rebuilding';
  /** From 0 to 1, or null when that cannot be known. */
  readonly done: number | null;
}

/** The long work that a player asks for, and what each gives. */
export interface WorkResults {
  readonly export: { readonly path: string; readonly rounds: number };
  readonly backUp: { readonly path: string; readonly games: number };
  readonly import: ImportReport;
  readonly erase: null;
  readonly join: null;
}
export type Task = keyof WorkResults;

/** The long work that the app starts by itself, and that cannot be cancelled. */
export type Repair = 'upgrade' | 'recover';

export function isRepair(kind: Task | Repair): kind is Repair {
  return kind === 'upgrade' || kind === 'recover';
}

export interface Work {
  readonly kind: Task | Repair;
  readonly progress: Progress;
}

export const RECOVERY_CAUSES = [
  'missing-file',
  'damaged-file',
  'fell-behind',
  'damaged-games',
] as const;

/** What a recovery found and did. It is stored until the player has read it. */
export interface Recovery {
  readonly cause: (typeof RECOVERY_CAUSES)[number];
  /** How many games the history now has, finished or not. */
  readonly games: number;
  /** Those that a backup brought back, or took further. */
  readonly restored: number;
  /** Those that the database had, and that its backup shows to have been erased since. */
  readonly erased: number;
  /** Those that are known to have existed, and that no file held whole. */
  readonly lost: number;
  /** Whether there may have been later play, of which no file kept a trace. */
  readonly mayLackLatest: boolean;
  readonly latestMove: Moment | null;
  /** The file in the data folder that holds the old database. */
  readonly keptAs: string | null;
}
