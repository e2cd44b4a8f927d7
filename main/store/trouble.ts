import type { Trouble, WorkRefusal } from '../../shared/storage.ts';

/** Unwinds a transaction or a long job, for a reason that the player can be told. */
export class Refused extends Error {
  readonly refusal: WorkRefusal;

  constructor(refusal: WorkRefusal, options?: ErrorOptions) {
    super(refusal, options);
    this.refusal = refusal;
  }
}

export function damaged(cause: string): Refused {
  return new Refused('damaged', { cause });
}

const TROUBLE_BY_CODE: readonly (readonly [RegExp, Trouble])[] = [
  [/^(SQLITE_FULL|SQLITE_IOERR_SHMSIZE|ENOSPC|EDQUOT|EFBIG)/, 'disk-full'],
  [/^(SQLITE_READONLY|SQLITE_CANTOPEN|SQLITE_PERM|EROFS|EACCES|EPERM)/, 'read-only'],
  // Our statements are fixed, so when one makes no sense or breaks a rule, the file has changed.
  [/^SQLITE_(CORRUPT|NOTADB|ERROR|CONSTRAINT|MISMATCH|TOOBIG)/, 'damaged'],
  [/^(SQLITE_BUSY|SQLITE_LOCKED|EBUSY)/, 'busy'],
  [
    /^(SQLITE_IOERR|EIO|ENOENT|ENOTDIR|EISDIR|ERR_FS_EISDIR|EEXIST|ENAMETOOLONG|EMFILE)/,
    'storage-failed',
  ],
];

export function errorCodeOf(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}

/** Names what went wrong with storage. Any other error is a fault of ours, and gets no name. */
export function refusalFor(error: unknown): WorkRefusal | undefined {
  if (error instanceof Refused) return error.refusal;
  return TROUBLE_BY_CODE.find(([pattern]) => pattern.test(errorCodeOf(error)))?.[1];
}

/** What `read` gives, or nothing if it meets damage. Other trouble is no fault of the file's. */
export function unlessDamaged<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch (error) {
    if (refusalFor(error) === 'damaged') return undefined;
    throw error;
  }
}
