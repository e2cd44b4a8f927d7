// The older formats kept no list of what they erased. The third counted its erases, and in the first
// all that shows one is the backup made just before it.
import type { Database } from 'better-sqlite3';
import { setErased } from '../records/amendments.ts';
import { rankedBackups, readBackup } from '../files/backup-list.ts';
import { everyId, findGame } from '../records/game-rows.ts';
import type { HistoryVersion } from '../records/history-version.ts';
import { datedBackups } from '../paths.ts';

interface DatedVersion {
  readonly at: number;
  /** Undefined in the first format. */
  readonly version: HistoryVersion | undefined;
}

/** Whether a copy is from before such an erase, given how many the history has had. */
export function wasErasedUnlisted(
  { at, version }: DatedVersion,
  erases: number,
  folder: string,
): boolean {
  if (version) return version.stamp === null && version.erases < erases;
  const erasedAt = datedBackups(folder).find(({ reason }) => reason === 'before-erase')?.at;
  return erases > 0 || at <= (erasedAt ?? -1);
}

/** Makes that list, from the backups that are left. The caller owns the transaction. */
export function listOldErasures(database: Database, erases: number, folder: string): void {
  const earlier = rankedBackups(folder).filter((copy) => wasErasedUnlisted(copy, erases, folder));
  for (const id of earlier.flatMap(({ path }) => readBackup(path, everyId) ?? []))
    if (findGame(database, id) === undefined) setErased(database, id, true);
}
