// Each way that a history has been known to go missing, from the start of the app to its notice.
import {
  copyFileSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { describeCopies } from '../../../../main/store/files/backup-list.ts';
import { MOST_GAMES_BEHIND } from '../../../../main/store/files/current-backup.ts';
import { everyId } from '../../../../main/store/records/game-rows.ts';
import {
  backupFolder,
  currentBackupPath,
  damagedFiles,
  databasePath,
  datedBackups,
  figuresPath,
  fileStamp,
} from '../../../../main/store/paths.ts';
import { range } from '../../../../shared/lists.ts';
import { ok } from '../../../../shared/result.ts';
import { recordOf } from '../../../../shared/rules/game.ts';
import { launch, start } from '../../launch.ts';
import { expectGames } from './expect-games.ts';
import { madeOnce } from '../made-once.ts';
import {
  backupOf,
  byId,
  damageTable,
  edit,
  firstActions,
  folderOf,
  overwrite,
  recordsIn,
  scratchFolder,
  someGames,
  storeOf,
  withFile,
} from '../scratch.ts';

const GAMES = someGames('recovery', 7).map(recordOf);
const OTHERS = someGames('others', 2).map(recordOf);
const CHANGE_A_DIE = edit(
  "UPDATE actions SET first_die = 7 - first_die WHERE game = 6 AND kind = 'roll'",
);
const junk = (path) => writeFileSync(path, 'junk'.repeat(9999));
const loseFirstPage = (path) => overwrite(path, 0, Buffer.alloc(4096, 0xab));

/** With the day's backup, and the current one. */
const playedFolder = madeOnce(async () => {
  const app = start(scratchFolder());
  await app.play(GAMES.slice(0, 4));
  await app.keepBackups();
  await app.play(GAMES.slice(4));
  await app.storage.saveSettings({ theme: 'evening' });
  await app.quit();
  return app.profile.folder;
});

test.each([
  ['is junk', junk],
  ['is empty', (path) => truncateSync(path, 0)],
  ['is cut short', (path) => truncateSync(path, 10_000)],
  ['has its first 4 KB overwritten', loseFirstPage],
  ["is another app's", edit('PRAGMA application_id = 7')],
  ['has lost its version', edit('PRAGMA user_version = 0')],
  ['has a header that forbids writing', (path) => overwrite(path, 18, Buffer.of(9))],
  ['has lost a column', edit('ALTER TABLE seats DROP COLUMN level')],
  ['has a damaged page of moves', (path) => damageTable(path, 'actions')],
  ...[60, 61, 62, 63].map((at) => [
    `has byte ${at} of its header changed`,
    (path) => overwrite(path, at, Buffer.of(6)),
  ]),
  ['says that it is of an older format', (path) => overwrite(path, 63, Buffer.of(3))],
])(
  'a database that %s is kept as it was, and replaced with every game and setting',
  async (_, spoil) => {
    const folder = await playedFolder();
    spoil(databasePath(folder));
    const bytes = readFileSync(databasePath(folder));
    const notice = await expectGames(folder, GAMES);
    expect(notice).toMatchObject({ cause: 'damaged-file', games: GAMES.length, lost: 0 });
    expect(readFileSync(join(folder, notice.keptAs)).equals(bytes)).toBe(true);
    expect(await start(folder).storage.readSettings()).toMatchObject(ok({ theme: 'evening' }));
  },
);

test.each([
  ['its first 4 KB overwritten', loseFirstPage],
  ['a damaged index', (path) => damageTable(path, 'sqlite_autoindex_games_1')],
])('a database with %s gives up every game even with no backup', async (_, spoil) => {
  const folder = folderOf(GAMES);
  spoil(databasePath(folder));
  expect(await expectGames(folder, GAMES)).toMatchObject({
    restored: 0,
    lost: 0,
    mayLackLatest: false,
  });
});

describe('one changed die', () => {
  test('is found when the game is read, and the backup brings it back', async () => {
    const folder = await playedFolder();
    CHANGE_A_DIE(databasePath(folder));
    const { storage, log } = await launch(folder);
    expect(await storage.readGame(GAMES[5].header.id)).toEqual(ok(GAMES[5]));
    expect(storage.status.recovery).toMatchObject({
      cause: 'damaged-games',
      games: 7,
      restored: 1,
      lost: 0,
      mayLackLatest: false,
    });
    expect(log).toEqual(['Game 6 cannot be read']);
  });

  test('with no backup costs that game, whose rows are kept, and later backups are made', async () => {
    const folder = folderOf(GAMES);
    CHANGE_A_DIE(databasePath(folder));
    const app = await launch(folder);
    await app.keepBackups();
    const { lost, keptAs, mayLackLatest } = app.storage.status.recovery;
    expect(mayLackLatest).toBe(false);
    expect([lost, await app.records()]).toEqual([1, GAMES.toSpliced(5, 1)]);
    expect(withFile(join(folder, keptAs), everyId)).toContain(GAMES[5].header.id);
    expect(describeCopies(folder)).toMatchObject([
      { reason: 'current', games: 6 },
      { reason: 'daily', games: 6 },
      { reason: 'damaged' },
    ]);
  });
});

test.each([
  ['make no sense', edit("UPDATE mistakes SET exercise = 'none'")],
  ['make sense, and are wrong', edit('UPDATE day_totals SET points = points + 64')],
  ['have a damaged page', (path) => damageTable(path, 'hand_results')],
  ['have a header that forbids writing', (path) => overwrite(path, 18, Buffer.of(9))],
  ['claim to have seen more', edit('UPDATE counted SET revision = revision + 64')],
  ['are junk', junk],
  ['are gone', rmSync],
  [
    'are of another history',
    (path) => copyFileSync(figuresPath(folderOf([firstActions(OTHERS[0], 3)])), path),
  ],
])('figures that %s are counted again, with nothing said or set aside', async (_, spoil) => {
  const folder = await playedFolder();
  spoil(figuresPath(folder));
  expect([await expectGames(folder, GAMES), damagedFiles(folder)]).toEqual([null, []]);
});

test.each([3, MOST_GAMES_BEHIND + 1])(
  '%i games imported earlier in the day outlive the file',
  async (count) => {
    const imported = range(1, count).map((number) => {
      const { header, actions } = firstActions(OTHERS[0], 4);
      return { header: { ...header, id: header.id.slice(0, -3) + (100 + number) }, actions };
    });
    const folder = await playedFolder();
    const app = start(folder);
    await app.storage.run('import', await backupOf(storeOf(imported).database));
    await app.quit();
    junk(databasePath(folder));
    await expectGames(folder, [...GAMES, ...imported]);
  },
);

test('a backup from a clock three years fast hides no later game', async () => {
  const folder = await playedFolder();
  const future = new Date(Date.now() + 3 * 365 * 86_400_000);
  renameSync(
    datedBackups(folder)[0].path,
    join(backupFolder(folder), `daily-${fileStamp(future)}.sqlite`),
  );
  const app = start(folder);
  await app.keepBackups();
  await app.quit();
  for (const path of [databasePath(folder), currentBackupPath(folder)]) rmSync(path);
  await expectGames(folder, GAMES);
});

test('a deleted database is noticed, made again, and spoken of until the notice is read', async () => {
  const folder = await playedFolder();
  rmSync(databasePath(folder));
  const notice = await expectGames(folder, GAMES);
  const { at, offset } = GAMES.at(-1).actions.at(-1);
  expect(notice).toEqual({
    cause: 'missing-file',
    games: 7,
    restored: 7,
    erased: 0,
    lost: 0,
    mayLackLatest: true,
    latestMove: { at, offset },
    keptAs: null,
  });

  const again = await launch(folder);
  expect([again.repairs, again.storage.status.recovery]).toEqual([[], notice]);
  await again.storage.dismissRecovery();
  await again.quit();
  expect((await launch(folder)).storage.status.recovery).toBeNull();
});

// Windows does not let an open file be deleted.
describe.skipIf(process.platform === 'win32')('files deleted while the app runs', () => {
  const everything = (folder) => rmSync(folder, { recursive: true });
  const theLog = (folder) => rmSync(`${databasePath(folder)}-wal`);
  const theDatabase = (folder) => rmSync(databasePath(folder));

  test.each([everything, theLog, theDatabase])(
    'are made again before a backup (%#)',
    async (remove) => {
      const app = start(folderOf(GAMES));
      await app.play(OTHERS);
      remove(app.profile.folder);
      const path = join(scratchFolder(), 'mine.sqlite');
      expect(await app.storage.run('backUp', path)).toEqual(ok({ path, games: 9 }));
      expect(byId(withFile(path, recordsIn))).toEqual(byId([...GAMES, ...OTHERS]));
      expect(app.storage.status.recovery).toMatchObject({
        cause: 'missing-file',
        lost: 0,
        mayLackLatest: false,
      });
    },
  );

  test.each([[[]], [OTHERS]])('are there at the next start (%#)', async (later) => {
    const app = await launch(folderOf(GAMES));
    everything(app.profile.folder);
    await app.play(later);
    await app.quit();
    await expectGames(app.profile.folder, [...GAMES, ...later]);
  });
});

test('with the newest backups bad too, the older ones and all that is left are merged', async () => {
  const folder = await playedFolder();
  const app = start(folder);
  await app.storage.run('import', await backupOf(storeOf(OTHERS).database));
  await app.quit();
  junk(databasePath(folder));
  junk(datedBackups(folder).find(({ reason }) => reason === 'daily').path);
  // The backup from before the import has the games that this page spoils.
  damageTable(currentBackupPath(folder), 'actions', 0);
  expect(await expectGames(folder, [...GAMES, ...OTHERS])).toMatchObject({ lost: 0 });
  expect(damagedFiles(folder)).toHaveLength(2);
});

test('a backup that cannot be opened is passed over, and left as it is', async () => {
  const folder = await playedFolder();
  junk(databasePath(folder));
  mkdirSync(join(backupFolder(folder), `daily-${fileStamp(new Date(0))}.sqlite`));
  await expectGames(folder, GAMES);
  expect(datedBackups(folder)).toHaveLength(2);
});

test('another database copied over this one is merged with it, and displaces nothing', async () => {
  const folder = await playedFolder();
  const theirs = someGames('theirs', 10).map(recordOf);
  copyFileSync(databasePath(folderOf(theirs)), databasePath(folder));
  const app = start(folder);
  await app.keepBackups();
  await app.quit();
  expect(await expectGames(folder, [...GAMES, ...theirs])).toMatchObject({ cause: 'fell-behind' });
});

test('a recovery that the player quits is done at the next start', async () => {
  const folder = await playedFolder();
  junk(databasePath(folder));
  const first = start(folder);
  first.profile.on(
    'work',
    () => first.profile.work?.progress.stage === 'importing' && void first.profile.close(),
  );
  await first.storage.overview(0);
  expect(first.repairs).toEqual([]);
  await expectGames(folder, GAMES);
});

test.each([junk, (path) => overwrite(path, 18, Buffer.of(9))])(
  'a damaged current backup is set aside and made anew, with no word (%#)',
  async (spoil) => {
    const folder = await playedFolder();
    spoil(currentBackupPath(folder));
    expect(await expectGames(folder, GAMES)).toBeNull();
    expect(damagedFiles(folder)).toHaveLength(1);
  },
);

test('a recovery after an erase brings back only the new history, and a restore the old', async () => {
  const folder = await playedFolder();
  const app = start(folder);
  await app.storage.run('erase', { kind: 'everyone' });
  await app.play(OTHERS);
  await app.quit();
  rmSync(databasePath(folder));
  await expectGames(folder, OTHERS);

  const again = start(folder);
  await again.storage.run(
    'import',
    datedBackups(folder).find(({ reason }) => reason === 'before-erase').path,
  );
  expect(byId(await again.records())).toEqual(byId([...GAMES, ...OTHERS]));
});

describe('a folder of the first format', () => {
  const FIXTURE = join(import.meta.dirname, '../../../fixtures/format-1.sqlite');
  const SOME = 'game <= 2';

  /** Puts the fixture's games, or some of them, under each name. */
  function folderWith(files: Record<string, string>) {
    const folder = scratchFolder();
    mkdirSync(backupFolder(folder));
    for (const [name, games] of Object.entries(files)) {
      const path = join(folder, name.replace(/(\d)$/, '2025-01-0$1T12-00-00-000Z.sqlite'));
      copyFileSync(FIXTURE, path);
      const tables = ['games', 'seats', 'actions'];
      edit(
        `PRAGMA foreign_keys = OFF; ${tables.map((table) => `DELETE FROM ${table} WHERE NOT (${games})`).join(';')}`,
      )(path);
    }
    return folder;
  }
  const all = () => withFile(FIXTURE, recordsIn);

  test('is recovered from its backups, and from the files that it set aside', async () => {
    const folder = folderWith({ 'backups/daily-2': SOME, 'damaged-1': `NOT ${SOME}` });
    loseFirstPage(damagedFiles(folder)[0].path);
    const before = readdirSync(folder);
    await expectGames(folder, all());
    expect(readdirSync(folder)).toEqual(expect.arrayContaining(before));
  });

  test('does not get back what was erased', async () => {
    const files = {
      'backups/daily-1': 'TRUE',
      'backups/before-erase-2': 'TRUE',
      'backups/daily-3': SOME,
    };
    await expectGames(folderWith(files), all().slice(0, 2));
  });
});
