import {
  copyFileSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { isDailyBackupDue, rankedBackups } from '../../../../main/store/files/backup-list.ts';
import { backUpAutomatically, backUpTo } from '../../../../main/store/files/backups.ts';
import { PARTIAL } from '../../../../main/store/files/whole-file.ts';
import { MIGRATIONS } from '../../../../main/store/migrations/index.ts';
import { backupFolder, databasePath, fileStamp } from '../../../../main/store/paths.ts';
import { upgrade } from '../../../../main/store/upgrade.ts';
import { BACKUP_REASONS, BACKUPS_KEPT } from '../../../../shared/storage.ts';
import { range } from '../../../../shared/lists.ts';
import {
  backupOf,
  cancelAt,
  contents,
  damageTable,
  edit,
  folderOf,
  open,
  recordsIn,
  refusalOf,
  saveAll,
  scratchFolder,
  someGames,
  storeOf,
  unwatched,
  withFile,
} from '../scratch.ts';

const GAMES = someGames('backups', 6);
const namesIn = (folder) => readdirSync(backupFolder(folder)).sort();

/** Stand-ins for a full set of backups, one a day, oldest first. */
function plantBackups(folder, reason, year = 2001) {
  mkdirSync(backupFolder(folder), { recursive: true });
  return range(1, BACKUPS_KEPT[reason]).map((day) => {
    const name = `${reason}-${fileStamp(new Date(year, 0, day, 12))}.sqlite`;
    writeFileSync(join(backupFolder(folder), name), 'a good backup');
    return name;
  });
}

test('a backup is one file, and holds the games that are still only in the log', async () => {
  const { folder, database } = storeOf(GAMES);
  const plainCopy = join(scratchFolder(), 'copy.sqlite');
  copyFileSync(databasePath(folder), plainCopy);
  expect(withFile(plainCopy, contents)).not.toEqual(contents(database));

  const path = await backupOf(database);
  expect(withFile(path, contents)).toEqual(contents(database));
  expect(withFile(path, (copy) => copy.pragma('journal_mode', { simple: true }))).toBe('delete');
  expect(readdirSync(join(path, '..'))).toEqual(['backup.sqlite']);
});

test('a backup is of one moment, while play goes on', async () => {
  const { folder, database } = storeOf(GAMES);
  const player = open(folder);
  const later = someGames('later', 3);
  const path = join(folder, 'backup.sqlite');
  await backUpTo(database, path, () => saveAll(player, later.splice(0, 1)));
  expect(withFile(path, recordsIn)).toHaveLength(GAMES.length);
  expect(recordsIn(database)).toHaveLength(GAMES.length + 3);
});

test.each(['backing-up', 'checking'])(
  'cancelling while %s keeps the file that was there',
  async (stage) => {
    const path = join(scratchFolder(), 'backup.sqlite');
    writeFileSync(path, 'last week');
    expect(await refusalOf(() => backUpTo(storeOf(GAMES).database, path, cancelAt(stage)))).toBe(
      'cancelled',
    );
    expect(readFileSync(path, 'utf8')).toBe('last week');
    expect(readdirSync(join(path, '..'))).toEqual(['backup.sqlite']);
  },
);

test('a copy that its destination spoils is not blamed on the database', async () => {
  const path = join(scratchFolder(), 'backup.sqlite');
  const spoil = vi.fn().mockImplementationOnce(() => truncateSync(path + PARTIAL, 8192));
  const watch = (stage) => stage === 'checking' && spoil();
  expect(await refusalOf(() => backUpTo(storeOf(GAMES).database, path, watch))).toBe(
    'storage-failed',
  );
  expect(readdirSync(join(path, '..'))).toEqual([]);
});

test.each(BACKUP_REASONS)('a new %s backup drops only the oldest of its kind', async (reason) => {
  const { folder, database } = storeOf(GAMES);
  const planted = BACKUP_REASONS.flatMap((each) => plantBackups(folder, each));
  const oldest = planted.find((name) => name.startsWith(reason));
  writeFileSync(join(backupFolder(folder), 'notes.txt'), '');
  writeFileSync(join(backupFolder(folder), oldest + PARTIAL), 'left by a crash');

  await backUpAutomatically(database, folder, reason, unwatched);
  const [latest] = rankedBackups(folder);
  expect(latest.reason).toBe(reason);
  expect(namesIn(folder)).toEqual(
    [...planted.filter((name) => name !== oldest), latest.name, 'notes.txt'].sort(),
  );
});

test('an old backup that cannot be deleted does not fail the new one', async () => {
  const { folder, database } = storeOf(GAMES);
  const planted = plantBackups(folder, 'before-import');
  // No system deletes a folder as if it were a file, not even for root.
  for (const name of [planted[0], planted[0] + PARTIAL]) {
    rmSync(join(backupFolder(folder), name), { force: true });
    mkdirSync(join(backupFolder(folder), name));
  }
  await backUpAutomatically(database, folder, 'before-import', unwatched);
  expect(rankedBackups(folder)).toHaveLength(planted.length + 1);
});

test('the new backup stays when the others seem to be from the future', async () => {
  const { folder, database } = storeOf(GAMES);
  const planted = plantBackups(folder, 'daily', 2999);
  await backUpAutomatically(database, folder, 'daily', unwatched);
  const [made, ...others] = namesIn(folder);
  expect(withFile(join(backupFolder(folder), made), recordsIn)).toHaveLength(GAMES.length);
  expect(others).toEqual(planted.slice(1));
});

test('backups are ranked and dropped by how far they had got, whatever the clock said', async () => {
  const { folder, database } = storeOf();
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => void vi.useRealTimers());
  const years = [2029, 2026, 2027, 1999, 2028, 2001];
  for (const [index, year] of years.entries()) {
    vi.setSystemTime(new Date(year, 0, 1));
    saveAll(database, [GAMES[index]]);
    await backUpAutomatically(database, folder, 'daily', unwatched);
  }
  expect(rankedBackups(folder).map(({ version }) => version.games)).toEqual([6, 5, 4, 3, 2]);
});

test('a later backup of the same day takes the place of the earlier', async () => {
  const { folder, database } = storeOf();
  for (const game of GAMES.slice(0, 3)) {
    saveAll(database, [game]);
    await backUpAutomatically(database, folder, 'daily', unwatched);
  }
  expect(rankedBackups(folder).map(({ version }) => version.games)).toEqual([3]);
});

test.each(BACKUP_REASONS)('no %s backup gives way to one that lacks its games', async (reason) => {
  const { folder, database } = storeOf(GAMES.slice(1));
  mkdirSync(backupFolder(folder));
  const name = `${reason}-${fileStamp(new Date(0))}.sqlite`;
  copyFileSync(
    await backupOf(storeOf(GAMES.slice(0, 1)).database),
    join(backupFolder(folder), name),
  );
  const full = await backupOf(database);
  for (const day of range(1, BACKUPS_KEPT[reason]))
    copyFileSync(
      full,
      join(backupFolder(folder), `${reason}-${fileStamp(new Date(2001, 0, day))}.sqlite`),
    );
  await backUpAutomatically(database, folder, reason, unwatched);
  expect(namesIn(folder)).toContain(name);
  expect(namesIn(folder)).toHaveLength(BACKUPS_KEPT[reason] + 1);
});

test.each([
  ['a changed die', edit('UPDATE actions SET first_die = 7 - first_die WHERE number = 1')],
  ['a missing game', edit('PRAGMA foreign_keys = OFF; DELETE FROM games WHERE game = 2')],
  ['an added view', edit('CREATE VIEW mine AS SELECT 1')],
  ['a made-up exercise', edit("INSERT INTO practice VALUES ('none', 1, 1)")],
])('a copy with %s would not restore, and is never called a backup', async (_, spoil) => {
  const folder = folderOf(GAMES);
  spoil(databasePath(folder));
  const path = join(scratchFolder(), 'backup.sqlite');
  expect(await refusalOf(() => backUpTo(open(folder), path, unwatched))).toBe('damaged');
  expect(readdirSync(join(path, '..'))).toEqual([]);
});

test('a daily backup is due on any local day that has none', () => {
  const folder = scratchFolder();
  plantBackups(folder, 'before-import');
  expect(isDailyBackupDue(folder, new Date(2001, 0, 1, 13))).toBe(true);
  plantBackups(folder, 'daily');
  expect(isDailyBackupDue(folder, new Date(2001, 0, BACKUPS_KEPT.daily, 23, 59))).toBe(false);
  expect(isDailyBackupDue(folder, new Date(2001, 0, BACKUPS_KEPT.daily + 1, 0, 1))).toBe(true);
});

test('an empty database never displaces a good backup', async () => {
  const { folder, database } = storeOf();
  const planted = plantBackups(folder, 'daily');
  await backUpAutomatically(database, folder, 'daily', unwatched);
  expect(namesIn(folder)).toEqual(planted);
});

test('a damaged database never displaces a good backup, daily or before an upgrade', async () => {
  const folder = folderOf(GAMES);
  const planted = [...plantBackups(folder, 'before-upgrade'), ...plantBackups(folder, 'daily')];
  damageTable(databasePath(folder), 'actions');
  expect(await refusalOf(() => upgrade(folder, unwatched, [...MIGRATIONS, { sql: '' }]))).toBe(
    'damaged',
  );
  expect(await refusalOf(() => backUpAutomatically(open(folder), folder, 'daily', unwatched))).toBe(
    'damaged',
  );
  expect(namesIn(folder)).toEqual(planted);
});
