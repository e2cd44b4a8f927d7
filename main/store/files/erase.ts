// An erase removes the rows, and leaves only the ids.
import type { Database } from 'better-sqlite3';
import { HOUSE_FINISH } from '../../../shared/mats/finishes.ts';
import type { Erasure } from '../../../shared/household/people-schemas.ts';
import { HOUSEHOLD, type PersonId } from '../../../shared/household/people.ts';
import { setErased } from '../records/amendments.ts';
import { kindsAbout } from '../records/annotations.ts';
import { emptyLog } from '../database.ts';
import { countAfresh } from '../derived/results.ts';
import { noteChange, readHistoryVersion, writeHistoryVersion } from '../records/history-version.ts';
import { isInHousehold } from '../records/people-changes.ts';
import { everyGamesOwner, idsOf, readPeople, type Owner } from '../records/people.ts';
import { partsOfKey } from '../records/personal-keys.ts';
import { readSettings, saveSettings, settingsToStore } from '../records/settings.ts';
import { listOf, sql, withoutForeignKeys, type SqlValue } from '../statements.ts';
import { Refused } from '../trouble.ts';
import { unwatched, type Watcher } from '../watcher.ts';
import { checkBackupsAreMerged } from './backup-list.ts';
import { backUpAutomatically } from './backups.ts';
import { remakeCurrentBackup } from './current-backup.ts';
import { ignoreStorageTrouble, tidyUp } from './locked-files.ts';

/** A table, and which of its rows. */
type Rows = readonly [table: string, key: string, among?: string];

const annotationsAbout = (subject: Parameters<typeof kindsAbout>[0]): Rows => [
  'annotations',
  'subject',
  `kind IN ${listOf(kindsAbout(subject))}`,
];
const PERSONAL_ROWS: readonly Rows[] = [
  ['practice', 'puzzle'],
  ['heard', 'item'],
  annotationsAbout('own'),
];

function keysOf(database: Database, [table, key, among = 'true']: Rows): string[] {
  return sql<string>(database, `SELECT ${key} FROM ${table} WHERE ${among}`).pluck().all();
}

function deleteRows(
  database: Database,
  [table, key, among = 'true']: Rows,
  keys: SqlValue[],
): void {
  const text = `DELETE FROM ${table} WHERE ${among} AND ${key} IN (SELECT value FROM json_each(?))`;
  sql(database, text).run(JSON.stringify(keys));
}

/** Everybody whose play goes, under each id that they have had. */
function peopleIn(database: Database, erasure: Erasure): PersonId[] {
  if (erasure.kind === HOUSEHOLD) return [];
  const ids =
    'person' in erasure ? [erasure.person] : readPeople(database).people.map(({ id }) => id);
  return ids.flatMap((id) => idsOf(database, id));
}

/** A challenge that was never rolled has only its annotation, and waits in its taker's settings. */
function unrolledIds(database: Database, erasure: Erasure): string[] {
  if (erasure.kind === 'everyone') return keysOf(database, annotationsAbout('game'));
  const rolled = new Set(keysOf(database, ['games', 'id']));
  return peopleIn(database, erasure)
    .flatMap((person) => readSettings(database, person).unrolled.map(({ header }) => header.id))
    .filter((id) => !rolled.has(id));
}

/** @returns how many games went */
function erasePlay(database: Database, erasure: Erasure, watch: Watcher): number {
  const people = peopleIn(database, erasure);
  const goes = (owner: Owner): boolean =>
    erasure.kind === 'everyone' || erasure.kind === owner || people.includes(owner);
  const games = everyGamesOwner(database).filter(({ owner }) => goes(owner));
  const ids = [...games.map(({ id }) => id), ...unrolledIds(database, erasure)];
  for (const id of ids) setErased(database, id, true);
  deleteRows(database, annotationsAbout('game'), ids);
  const keys = games.map(({ key }) => key);
  for (const table of ['actions', 'seats', 'games']) {
    watch('erasing', null);
    deleteRows(database, [table, 'game'], keys);
  }
  for (const rows of PERSONAL_ROWS) {
    const own = keysOf(database, rows).filter((key) => goes(partsOfKey(key).person));
    deleteRows(database, rows, own);
  }
  const names = annotationsAbout('friend');
  if (goes(HOUSEHOLD)) deleteRows(database, names, keysOf(database, names));
  // Another wood, baize or pair of dice goes with the beer mat that unlocked it.
  for (const person of people)
    saveSettings(
      database,
      settingsToStore(person, { finish: HOUSE_FINISH, atTable: null, unrolled: [] }),
    );
  if (erasure.kind === 'person') {
    for (const person of people) setErased(database, person, true);
    deleteRows(database, annotationsAbout('person'), people);
  }
  return games.length;
}

function checkCanBeErased(database: Database, erasure: Erasure): void {
  if ('person' in erasure && !isInHousehold(database, erasure.person))
    throw new Refused('no-such-person');
  if (erasure.kind === 'person' && readPeople(database).people.length === 1)
    throw new Refused('last-person');
}

/** It makes a backup first, and leaves the settings. */
export async function erase(
  database: Database,
  folder: string,
  erasure: Erasure,
  watch: Watcher,
): Promise<void> {
  checkCanBeErased(database, erasure);
  // A game that only a backup holds would have no id here, and so would come back.
  checkBackupsAreMerged(database, folder);
  await backUpAutomatically(database, folder, 'before-erase', watch);
  // Each game's rows go together, so checking every row's key would only take time.
  withoutForeignKeys(database, () => {
    noteChange(database, 'erase', -erasePlay(database, erasure, watch));
    const version = readHistoryVersion(database);
    writeHistoryVersion(database, { ...version, erases: version.erases + 1 });
    countAfresh(database, watch);
  });
  // The games are gone either way. This hands their space back, and leaves none in the files.
  tidyUp(() => database.exec('VACUUM; VACUUM figures'));
  emptyLog(database);
  // From here on, the erase outlives the database.
  await remakeCurrentBackup(database, folder, unwatched).catch(ignoreStorageTrouble);
}
