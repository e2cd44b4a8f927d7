// Brings the records and settings of every copy into one new database. The caller owns the transaction.
import { basename } from 'node:path';
import type { Database } from 'better-sqlite3';
import { isErased, setErased } from '../records/amendments.ts';
import { everyId } from '../records/game-rows.ts';
import { readHistoryVersion, writeHistoryVersion } from '../records/history-version.ts';
import { admitOwners } from '../records/people-changes.ts';
import { recordedPeople } from '../records/people.ts';
import { saveSettings, storedSettings } from '../records/settings.ts';
import { hasTable } from '../statements.ts';
import type { Watcher } from '../watcher.ts';
import { mergeErasures, mergeSource, type MergeCounts } from './merge.ts';
import type { RecoverySources } from './recovery-sources.ts';
import type { Source } from './source.ts';

const gamesAndPeople = (database: Database): string[] => [
  ...everyId(database),
  ...recordedPeople(database),
];

/** An erase of another computer's games is no reason to drop this one's practice and tales. */
function isUntouchedByErases(database: Database, source: Source): boolean {
  const ids = source.ask(everyId) ?? [];
  return ids.length > 0 && !ids.some((id) => isErased(database, id));
}

/** Whether a copy shows that this game or person was erased in this folder, and not only on another computer. */
function witnessesErase(source: Source): (id: string) => boolean {
  const isJustBefore = basename(source.path).startsWith('before-erase');
  const held = new Set(isJustBefore ? source.ask(gamesAndPeople) : []);
  return (id) =>
    held.has(id) ||
    source.ask((reading) => hasTable(reading, 'annotations') && isErased(reading, id)) === true;
}

/** @returns what each source gave */
export function mergeAll(
  database: Database,
  { live, rescued, current, others, erases }: RecoverySources,
  watch: Watcher,
): Map<Source, MergeCounts> {
  const own = [rescued, live, current].filter((source) => source !== undefined);
  const counts = new Map<Source, MergeCounts>();
  function merge(source: Source): void {
    const takesTheRest =
      (source.version?.erases ?? 0) >= erases ||
      (own.includes(source) && isUntouchedByErases(database, source));
    const scope = { bringsBackErased: false, takesTheRest };
    const merged = mergeSource(database, source, scope, watch);
    counts.set(source, counts.get(source) ?? merged);
  }

  for (const source of own) mergeErasures(database, source);
  const witnesses = others.map(witnessesErase);
  for (const id of live.ask(gamesAndPeople) ?? []) {
    if (isErased(database, id) && !witnesses.some((saw) => saw(id))) setErased(database, id, false);
  }
  own.forEach(merge);
  // An erase that neither the database nor its current backup has seen was undone by whoever put
  // those two back.
  for (const source of others) mergeErasures(database, source);
  for (const id of gamesAndPeople(database)) setErased(database, id, false);
  others.forEach(merge);

  const all = [...own, ...others];
  // What is known of such a person was not wanted the first time.
  if (admitOwners(database)) all.forEach(merge);
  // Each setting comes from the first source that has it.
  for (const source of all.toReversed()) saveSettings(database, source.ask(storedSettings) ?? {});
  const versions = all.flatMap(({ version }) => version ?? []);
  const made = readHistoryVersion(database);
  writeHistoryVersion(database, {
    ...made,
    erases: Math.max(0, ...versions.map((version) => version.erases)),
    revision: Math.max(made.revision, ...versions.map(({ revision }) => revision + 1)),
  });
  return counts;
}
