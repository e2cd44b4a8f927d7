// Whether a backup holds anything that the database has neither kept nor erased. One that does is
// never overwritten or dropped, but merged.
import type { Database } from 'better-sqlite3';
import { holdsGame } from '../games.ts';
import { isSameVersion, readHistoryVersion, type HistoryVersion } from '../history-version.ts';
import { datedBackups } from '../paths.ts';
import { offeredErasures, offeredGames, offeredRows, wants } from './offers.ts';

export interface DatedVersion {
  readonly at: number;
  /** Undefined in the first format. */
  readonly version: HistoryVersion | undefined;
}

/**
 * The older formats kept no list of what they erased. The third counted its erases, and in the first
 * all that shows one is the backup made just before it.
 */
export function wasErasedUnlisted(
  { at, version }: DatedVersion,
  erases: number,
  folder: string,
): boolean {
  if (version) return version.stamp === null && version.erases < erases;
  const erasedAt = datedBackups(folder).find(({ reason }) => reason === 'before-erase')?.at;
  return erases > 0 || at <= (erasedAt ?? -1);
}

/** What cannot be read in the copy is passed over: damage in a backup is no fault of the database. */
export function accountsFor(
  database: Database,
  folder: string,
  copy: Database,
  dated: DatedVersion,
): boolean {
  const own = readHistoryVersion(database);
  const { version } = dated;
  if (isSameVersion(own, version) || wasErasedUnlisted(dated, own.erases, folder)) return true;
  const scope = { bringsBackErased: false, takesTheRest: (version?.erases ?? 0) >= own.erases };
  const rows = [offeredErasures(database, copy), offeredRows(database, copy, scope)];
  if (!rows.every(({ offers }) => offers.every(({ isHeld }) => isHeld()))) return false;
  return (offeredGames(database, copy, version !== undefined) ?? []).every((offered) => {
    if (offered.isSame() || !wants(database, scope, offered.id)) return true;
    const game = offered.read();
    return !game || holdsGame(database, game);
  });
}
