// Whether a backup holds anything that the database has neither kept nor erased. One that does is
// never overwritten or dropped, but merged.
import type { Database } from 'better-sqlite3';
import { holdsGame } from '../records/games.ts';
import {
  isSameVersion,
  readHistoryVersion,
  type HistoryVersion,
} from '../records/history-version.ts';
import { offeredErasures, offeredGames, offeredRows, wants } from './offers.ts';

/** What cannot be read in the copy is passed over: damage in a backup is no fault of the database. */
export function accountsFor(
  database: Database,
  copy: Database,
  version: HistoryVersion | undefined,
): boolean {
  const own = readHistoryVersion(database);
  if (isSameVersion(own, version)) return true;
  const scope = { bringsBackErased: false, takesTheRest: (version?.erases ?? 0) >= own.erases };
  const rows = [offeredErasures(database, copy), offeredRows(database, copy, scope)];
  if (!rows.every(({ offers }) => offers.every(({ isHeld }) => isHeld()))) return false;
  return (offeredGames(database, copy, version !== undefined) ?? []).every((offered) => {
    if (offered.isSame() || !wants(database, scope, offered.id)) return true;
    const game = offered.read();
    return !game || holdsGame(database, game);
  });
}
