// Brings the games, practice and settings of every copy into one database, and gives the account.
import { existsSync } from 'node:fs';
import type { Database } from 'better-sqlite3';
import type { Moment } from '../../../shared/calendar.ts';
import type { Recovery } from '../../../shared/storage.ts';
import { outranks } from '../games.ts';
import { compareVersions, readHistoryVersion, writeHistoryVersion } from '../history-version.ts';
import { everyGame } from '../game-rows.ts';
import { saveSettings, storedSettings } from '../settings.ts';
import { onlyRow, sql } from '../statements.ts';
import type { Watcher } from '../watcher.ts';
import { mergeSource, type MergeCounts } from './merge.ts';
import { readNotice, saveNotice } from './notice.ts';
import type { Source } from './source.ts';
import type { RecoverySources } from './recovery-sources.ts';

interface Start {
  /** Given when the database is the live one, mended: how many games it had to set aside. */
  readonly unreadable?: number;
  readonly keptAs: string | null;
}

/** Without checksums, a game that went another way is more likely a changed byte. */
function mergeFrom(database: Database, source: Source, watch: Watcher): MergeCounts {
  return mergeSource(database, source, watch, source.isFirstFormat ? () => false : outranks);
}

/** Each setting comes from the first source that has it. */
function restoreSettings(database: Database, sources: readonly Source[]): void {
  for (const source of sources.toReversed())
    saveSettings(database, source.ask(storedSettings) ?? {});
}

function changedSince(database: Database, revision: number): { games: number; open: number } {
  return onlyRow(
    database,
    `SELECT count(*) AS games, total(status = 'open') AS open
     FROM games JOIN game_results USING (game) WHERE revision > ?`,
    revision,
  );
}

function latestMove(database: Database): Moment | null {
  const last = `SELECT ended_at AS at, ended_offset AS "offset" FROM game_results
                ORDER BY ended_at DESC LIMIT 1`;
  return sql<Moment>(database, last).get() ?? null;
}

function causeOf(
  { live, rescued }: RecoverySources,
  start: Start,
  isBehind: boolean,
): Recovery['cause'] {
  if (start.unreadable === undefined) {
    if (live.flaw === 'missing-log') return 'fell-behind';
    return existsSync(live.path) ? 'damaged-file' : 'missing-file';
  }
  if (start.unreadable > 0) return 'damaged-games';
  if (rescued) return 'missing-file';
  return isBehind ? 'fell-behind' : 'damaged-figures';
}

/** The caller owns the transaction. */
export function mergeAll(
  database: Database,
  sources: RecoverySources,
  watch: Watcher,
  start: Start,
): Recovery {
  const { live, rescued, backups, furthest } = sources;
  const isInPlace = start.unreadable !== undefined;
  const before = everyGame(database).length;
  writeHistoryVersion(database, { ...furthest, revision: furthest.revision + 1, games: before });

  const fromRescued = rescued && mergeFrom(database, rescued, watch);
  const fromLive = isInPlace ? undefined : mergeFrom(database, live, watch);
  const ownRevision = readHistoryVersion(database).revision;
  const fromBackups = backups.map((backup) => mergeFrom(database, backup, watch));
  const restored = changedSince(database, ownRevision);

  const isBehind = compareVersions(furthest, live.version) > 0 && live.version !== undefined;
  const latestFirst = isBehind ? [...backups, live] : [live, ...backups];
  restoreSettings(database, rescued ? [rescued, ...latestFirst] : latestFirst);

  const { games } = readHistoryVersion(database);
  const known = [furthest.games, fromLive?.held ?? before + (start.unreadable ?? 0)];
  if (live.isFirstFormat) known.push(...fromBackups.map(({ held }) => held));
  const isBackedUp = backups.some(({ version }) => compareVersions(version, live.version) === 0);
  // An ended game is the same in every copy. An open one may have gone further than its backup.
  const isLevel = live.version !== undefined && !isBehind && (isBackedUp || restored.open === 0);
  const hasLatest = isLevel || fromRescued?.wasDamaged === false;

  const unread = rescued?.ask(readNotice) ?? live.ask(readNotice);
  const recovery: Recovery = {
    cause: causeOf(sources, start, isBehind || restored.games > 0),
    games,
    restored: restored.games,
    lost: Math.max(Math.max(...known) - games, unread?.lost ?? 0),
    mayLackLatest: !hasLatest || unread?.mayLackLatest === true,
    latestMove: latestMove(database),
    keptAs: start.keptAs ?? unread?.keptAs ?? null,
  };
  saveNotice(database, recovery);
  return recovery;
}
