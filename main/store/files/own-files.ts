// The files that the app keeps in a data folder, which nothing else may be saved over.
import { readdirSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { BACKUP_REASONS } from '../../../shared/storage.ts';
import { backupFolder } from '../paths.ts';

const NAMES = `shut-the-box|figures|rescued|current|(damaged|${BACKUP_REASONS.join('|')})-\\d.*`;
const OWN_NAME = new RegExp(`^(${NAMES})\\.sqlite(\\.partial)?(-wal|-shm|-journal)?$`, 'i');

/** Links and letter case give one file many names. */
function identityOf(path: string): string | undefined {
  try {
    const { dev, ino } = statSync(path, { bigint: true });
    return `${dev}:${ino}`;
  } catch {
    return undefined;
  }
}

export function isSameFile(path: string, other: string): boolean {
  const identity = identityOf(path);
  return identity !== undefined && identity === identityOf(other);
}

/** Also true of a name that the app has yet to use. */
export function isOwnFile(folder: string, path: string): boolean {
  return [folder, backupFolder(folder)].some((place) => {
    if (isSameFile(dirname(path), place) && OWN_NAME.test(basename(path))) return true;
    const names = statSync(place, { throwIfNoEntry: false })?.isDirectory()
      ? readdirSync(place)
      : [];
    return names.some((name) => OWN_NAME.test(name) && isSameFile(path, join(place, name)));
  });
}
