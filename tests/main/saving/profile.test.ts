import { once } from 'node:events';
import { copyFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { inWorkers } from '../../../main/jobs/running-jobs.ts';
import { MOST_RECOVERIES } from '../../../main/saving/profile.ts';
import { statistics } from '../../../main/store/figures/statistics.ts';
import { MIGRATIONS } from '../../../main/store/migrations/index.ts';
import { databasePath, datedBackups, figuresPath } from '../../../main/store/paths.ts';
import { readSettings } from '../../../main/store/records/settings.ts';
import { damaged } from '../../../main/store/trouble.ts';
import { ok, refuse } from '../../../shared/result.ts';
import { recordOf } from '../../../shared/rules/game.ts';
import { inThisThread, launch, start } from '../launch.ts';
import { madeOnce } from '../store/made-once.ts';
import {
  ALL_TIME,
  backupOf,
  copyOf,
  damageTable,
  edit,
  folderOf,
  open,
  recordsIn,
  scratchFolder,
  someGames,
  storeOf,
} from '../store/scratch.ts';
import { FIRST_PERSON } from '../../../shared/household/people.ts';

const IN_WORKERS = inWorkers(join(import.meta.dirname, '../../../main/jobs/worker.ts'));
const FIRST_FORMAT = join(import.meta.dirname, '../../fixtures/format-1.sqlite');
const GAMES = someGames('profile', 8).map(recordOf);
const [NEXT] = someGames('next', 1).map(recordOf);
const SAVED = ok(null);

test('a new profile is made at first use, and its workers see what was saved', async () => {
  const { profile, storage, play } = start(join(scratchFolder(), 'new', 'профиль'), IN_WORKERS);
  await play(GAMES);
  expect(await profile.runJob('statistics', { person: FIRST_PERSON, query: ALL_TIME })).toEqual(
    ok(statistics(storeOf(GAMES).database, FIRST_PERSON, ALL_TIME)),
  );
  expect(storage.status.recovery).toBeNull();
});

test('a worker that cannot start is a named failure, with its cause in the log', async () => {
  const { profile, log } = start(scratchFolder(), inWorkers(join(scratchFolder(), 'gone.cjs')));
  expect(await profile.runJob('statistics', { person: FIRST_PERSON, query: ALL_TIME })).toEqual(
    refuse('failed'),
  );
  expect(log).toEqual([expect.stringContaining('gone.cjs')]);
});

test('closing an unused profile makes no database', async () => {
  const folder = scratchFolder();
  await start(folder).quit();
  expect(readdirSync(folder)).toEqual([]);
});

test('an empty file with no sign of a past is a new database', async () => {
  const folder = scratchFolder();
  writeFileSync(databasePath(folder), '');
  const { records, repairs } = await launch(folder);
  expect([await records(), repairs]).toEqual([[], []]);
});

test.each(['closed', 'killed'])(
  'a database that a newer release %s is left untouched',
  async (how) => {
    const newer = storeOf(GAMES);
    newer.database.exec(
      `CREATE TABLE later (note); PRAGMA user_version = ${MIGRATIONS.length + 1}`,
    );
    if (how === 'closed') newer.database.close();
    const folder = copyOf(newer.folder);
    // The shared-memory file holds no data, and any reader may rewrite it.
    const files = () =>
      readdirSync(folder)
        .filter((name) => !name.endsWith('-shm'))
        .map((name) => [name, readFileSync(join(folder, name), 'base64')]);
    const before = files();

    const { storage, quit } = start(folder);
    expect(await storage.saveGame(NEXT)).toEqual(refuse('newer-database'));
    expect(await storage.run('erase', { kind: 'everyone' })).toEqual(refuse('newer-database'));
    await quit();
    expect(files()).toEqual(before);
  },
);

describe('an upgrade', () => {
  function firstFormatFolder() {
    const folder = scratchFolder();
    copyFileSync(FIRST_FORMAT, databasePath(folder));
    return folder;
  }

  test('is a job, which gives the window its settings at once and holds back all else', async () => {
    const { profile, storage, repairs } = start(firstFormatFolder());
    expect(profile.read((database) => readSettings(database, FIRST_PERSON))).toMatchObject(
      ok({ theme: 'evening' }),
    );
    expect(storage.status.work).toMatchObject({ kind: 'upgrade' });
    const [overview, saved] = await Promise.all([storage.overview(0), storage.saveGame(NEXT)]);
    expect([overview.value.gamesPlayed > 0, saved]).toEqual([true, SAVED]);
    expect([repairs, storage.status.work, storage.status.recovery]).toEqual([[null], null, null]);
  });

  test('that is cut short by quitting is done at the next start', async () => {
    const folder = firstFormatFolder();
    const first = start(folder);
    first.profile.read((database) => readSettings(database, FIRST_PERSON));
    await first.quit();
    expect(first.repairs).toEqual([]);
    expect((await launch(folder)).repairs).toEqual([null]);
  });

  test('that meets a changed die loses that game alone', async () => {
    const whole = await (await launch(firstFormatFolder())).records();
    const folder = firstFormatFolder();
    edit('UPDATE actions SET first_die = 7 WHERE game = 2')(databasePath(folder));
    const { records, storage } = await launch(folder);
    expect(await records()).toEqual(whole.toSpliced(1, 1));
    expect(storage.status.recovery).toMatchObject({ games: whole.length - 1, lost: 1 });
  });
});

describe('a recovery', () => {
  test('waits for every job to let go of the file, and each call is then answered', async () => {
    const folder = folderOf(GAMES);
    damageTable(figuresPath(folder), 'hand_results');
    const running = new Set();
    const { profile, storage, repairs } = start(folder, (order, tell) => {
      if (order.name === 'recover') expect(running.size).toBe(0);
      running.add(order);
      inThisThread(order, (message) => {
        if ('result' in message) running.delete(order);
        tell(message);
      });
    });
    const [figures, saved] = await Promise.all([
      profile.runJob('statistics', { person: FIRST_PERSON, query: ALL_TIME }),
      storage.saveGame(NEXT),
    ]);
    expect([figures.ok, saved, repairs.length]).toEqual([true, SAVED, 1]);
    expect(profile.read(recordsIn)).toEqual(ok([...GAMES, NEXT]));
  });

  test('is made as often as it is needed, while saves go through in between', async () => {
    const { profile, storage, records } = await launch(scratchFolder());
    for (const game of GAMES) {
      // As when the disk has room for the records' commit, and not for that of the figures.
      profile.useNow((database) => database.exec('UPDATE counted SET revision = -1'));
      expect(await storage.saveGame(game)).toEqual(SAVED);
    }
    expect(GAMES.length).toBeGreaterThan(MOST_RECOVERIES);
    expect(await records()).toEqual(GAMES);
  });

  test('that cures nothing is not run for ever', async () => {
    const { profile, repairs } = start(folderOf(GAMES));
    const hopeless = () => {
      throw damaged('Always');
    };
    expect(await profile.query(hopeless)).toEqual(refuse('damaged'));
    expect(repairs).toHaveLength(MOST_RECOVERIES);
    expect(profile.read(recordsIn)).toEqual(ok(GAMES));
  });
});

describe('long work', () => {
  const MANY = someGames('many', 150).map(recordOf);
  const backupFolder = madeOnce(async () => dirname(await backupOf(storeOf(MANY).database)));

  async function importing() {
    const app = start(folderOf(GAMES), IN_WORKERS);
    const path = join(await backupFolder(), 'backup.sqlite');
    const work = app.storage.run('import', path);
    expect(app.storage.status.work).toMatchObject({ kind: 'import' });
    while (app.profile.work.progress.stage !== 'importing') await once(app.profile, 'work');
    return { ...app, work };
  }

  test('during an import reads go on, writes wait and other work is refused', async () => {
    const { profile, storage, work } = await importing();
    const saved = storage.saveGame(NEXT);
    expect(profile.read(recordsIn)).toEqual(ok(GAMES));
    expect(await storage.readGame(NEXT.header.id)).toEqual(ok(NEXT));
    expect(await storage.run('erase', { kind: 'everyone' })).toEqual(refuse('work-under-way'));
    expect(await saved).toEqual(SAVED);
    expect(await work).toMatchObject(ok({ added: MANY.length }));
    expect(profile.read(recordsIn)).toEqual(ok([...GAMES, ...MANY, NEXT]));
    expect(storage.status.outcome).toEqual({ task: 'import', result: await work });
  });

  test('cancelling undoes it, and leaves the way clear for the next', async () => {
    const { profile, storage, work } = await importing();
    profile.cancelWork();
    expect(await work).toEqual(refuse('cancelled'));
    expect(profile.read(recordsIn)).toEqual(ok(GAMES));
    expect(await storage.run('erase', { kind: 'everyone' })).toEqual(ok(null));
    expect(profile.read(recordsIn)).toEqual(ok([]));
    expect(datedBackups(profile.folder).map(({ reason }) => reason)).toEqual([
      'before-erase',
      'before-import',
    ]);
  });

  test('closing cancels it, and first saves the move that was waiting', async () => {
    const { profile, storage, work, quit } = await importing();
    const saved = storage.saveGame(NEXT);
    await quit();
    expect(existsSync(`${databasePath(profile.folder)}-wal`)).toBe(false);
    expect(await work).toEqual(refuse('cancelled'));
    expect(await saved).toEqual(SAVED);
    expect(recordsIn(open(profile.folder))).toEqual([...GAMES, NEXT]);
  });

  test('a bad destination or a damaged backup is no reason to recover the database', async () => {
    const { storage, records, repairs } = start(folderOf(GAMES));
    const path = join(scratchFolder(), 'backup.sqlite');
    expect(await storage.run('export', join(path, 'gone', 'rounds.csv'))).toEqual(
      refuse('storage-failed'),
    );
    expect(await storage.run('backUp', path)).toEqual(ok({ path, games: GAMES.length }));
    damageTable(path, 'games');
    expect(await storage.run('import', path)).toEqual(refuse('damaged-backup'));
    expect([await records(), repairs]).toEqual([GAMES, []]);
  });
});
