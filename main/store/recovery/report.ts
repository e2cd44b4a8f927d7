// What a recovery has to tell the player: what was wrong, what came back, and what is lost.
import { existsSync } from 'node:fs';
import type { Database } from 'better-sqlite3';
import type { Moment } from '../../../shared/calendar.ts';
import type { Recovery } from '../../../shared/storage.ts';
import { checkPages, checkRestores } from '../files/checks.ts';
import { compareVersions, isSameVersion, readHistoryVersion } from '../records/history-version.ts';
import { sql } from '../statements.ts';
import { unlessDamaged } from '../trouble.ts';
import { unwatched } from '../watcher.ts';
import type { MergeCounts } from './merge.ts';
import { readNotice } from './notice.ts';
import type { RecoverySources } from './recovery-sources.ts';
import type { Source } from './source.ts';

type Merges = ReadonlyMap<Source, MergeCounts>;

function latestMove(database: Database): Moment | null {
  const last = 'SELECT at, utc_offset AS "offset" FROM actions ORDER BY at DESC LIMIT 1';
  return sql<Moment>(database, last).get() ?? null;
}

function causeOf({ live, rescued }: RecoverySources): Recovery['cause'] {
  const { direct, flaw, path } = live;
  if (flaw === 'missing-log') return 'fell-behind';
  if (!existsSync(path)) return 'missing-file';
  const isSound = direct && unlessDamaged(() => checkPages(direct, 'integrity_check(1)') ?? true);
  if (!isSound) return 'damaged-file';
  if (unlessDamaged(() => checkRestores(direct, unwatched)) === undefined) return 'damaged-games';
  return rescued ? 'missing-file' : 'fell-behind';
}

/** Whether all the play that there was is known to have been found. */
function hasLatest(
  { live: { version }, rescued }: RecoverySources,
  merges: Merges,
  hasRestoredOpenGame: boolean,
  revisionCounted: number,
): boolean {
  if (rescued && merges.get(rescued)?.wasDamaged === false) return true;
  if (!version || revisionCounted > version.revision) return false;
  const versions = [...merges.keys()].map((source) => source.version);
  if (versions.some((other) => compareVersions(other, version) > 0)) return false;
  // An ended game is the same in every copy. An open one may have gone further than its backup.
  const isBackedUp = versions.filter((other) => isSameVersion(version, other)).length > 1;
  return isBackedUp || !hasRestoredOpenGame;
}

/**
 * Null if the database was sound and the latest, and the backups had no game to add to it.
 * @param revisionCounted how far the old figures had seen the history get
 * @param keptAs the name that the old database will have, if it is worth keeping
 */
export function reportOn(
  database: Database,
  sources: RecoverySources,
  merges: Merges,
  { revisionCounted, keptAs }: { revisionCounted: number; keptAs: string | null },
): Recovery | null {
  const { live, rescued, erases } = sources;
  const { games } = readHistoryVersion(database);
  const fromBackups = [...merges].filter(([source]) => source !== live && source !== rescued);
  const restored = new Map(fromBackups.flatMap(([, { changed }]) => [...changed]));
  const known = [...merges]
    .filter(([source]) => source === live || (source.version?.erases ?? 0) >= erases)
    .map(([, { held, erased }]) => held - erased);
  const hasOpen = restored.values().some((status) => status === 'open');

  const cause = causeOf(sources);
  const erased = merges.get(live)?.erased ?? 0;
  const isWorthKeeping = erased > 0 || merges.get(live)?.wasDamaged || cause.startsWith('damaged');
  const unread = rescued?.ask(readNotice) ?? live.ask(readNotice);
  const isLatest = hasLatest(sources, merges, cause !== 'fell-behind' && hasOpen, revisionCounted);
  const hasNewGame = fromBackups.some(([, { added }]) => added > 0);
  const lost = Math.max(Math.max(...known) - games, unread?.lost ?? 0);
  const isUneventful = cause === 'fell-behind' && isLatest && !hasNewGame && erased + lost === 0;
  if (isUneventful) return unread ?? null;
  return {
    cause,
    games,
    restored: restored.size,
    erased,
    lost,
    mayLackLatest: !isLatest || unread?.mayLackLatest === true,
    latestMove: latestMove(database),
    keptAs: (isWorthKeeping ? keptAs : null) ?? unread?.keptAs ?? null,
  };
}
