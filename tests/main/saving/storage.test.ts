import { once } from 'node:events';
import { chmodSync, chownSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { BACKUP_DELAY_MS } from '../../../main/saving/backup-schedule.ts';
import { LONGEST_PAUSE_MS } from '../../../main/saving/saver.ts';
import { checkRestores } from '../../../main/store/files/checks.ts';
import {
  backupFolder,
  currentBackupPath,
  databasePath,
  datedBackups,
} from '../../../main/store/paths.ts';
import { practiceRows } from '../../../main/store/records/practice.ts';
import { readSettings } from '../../../main/store/records/settings.ts';
import { ok, refuse, unwrap } from '../../../shared/result.ts';
import { recordOf } from '../../../shared/rules/game.ts';
import { atNoon, perfectGame, rolling, shutting, SOLO } from '../../shared/known-games.ts';
import { launch, start } from '../launch.ts';
import { addPeople, ANN } from '../store/known-people.ts';
import {
  byId,
  expectSound,
  fillDisk,
  firstActions,
  folderOf,
  open,
  recordsIn,
  scratchFolder,
  someGames,
  unwatched,
  withFile,
} from '../store/scratch.ts';
import { FIRST_PERSON } from '../../../shared/household/people.ts';

const GAMES = someGames('storage', 4).map(recordOf);
const GAME = recordOf(perfectGame(SOLO));
const [BEGUN, FURTHER] = [2, 4].map((count) => firstActions(GAME, count));
const ANSWER = { exercise: '9-tiles/score/511/8', day: 100, right: true };
const SAVED = ok(null);
const after = (record, deed) => ({ ...record, actions: [...record.actions, atNoon(deed)] });

function holdTimers() {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
}

/** With a game begun and saved, and then another program's write lock on the file. */
async function lockedOut() {
  const app = await launch(folderOf([BEGUN]));
  const other = open(app.profile.folder).exec('BEGIN IMMEDIATE');
  return { ...app, other, unlock: () => other.exec('ROLLBACK') };
}

test.each([
  ['roll-first', after(BEGUN, shutting(1))],
  ['shut-first', after(firstActions(GAME, 1), rolling(1, 1))],
  ['wrong-sum', after(firstActions(GAME, 1), shutting(1))],
  ['wrong-dice', { ...GAME, header: { ...SOLO, dice: { kind: 'given', code: 'x' } } }],
  ['game-over', after(GAME, rolling(1, 1))],
])('refuses a record against the rules as %s, and changes nothing', async (refusal, record) => {
  const { storage, records } = start(folderOf([BEGUN]));
  expect(await storage.saveGame(record)).toEqual(refuse(refusal));
  expect(await records()).toEqual([BEGUN]);
});

test('a refused save counts as unsaved, until the page takes up the stored game', async () => {
  const { storage } = start(folderOf([FURTHER]));
  expect(await storage.saveGame(after(BEGUN, { kind: 'hint' }))).toEqual(
    refuse('not-an-extension'),
  );
  expect([storage.hasUnsavedMoves, storage.status.trouble]).toEqual([true, 'not-an-extension']);
  expect(await storage.readGame(SOLO.id)).toEqual(ok(FURTHER));
  expect([storage.hasUnsavedMoves, storage.status.trouble]).toEqual([false, null]);
});

describe('while another program holds the write lock', () => {
  test('a save waits for less than a frame', async () => {
    const { profile } = await lockedOut();
    const patience = profile.read((database) => database.pragma('busy_timeout', { simple: true }));
    expect(patience.value).toBeLessThan(1000 / 60);
  });

  test('every read shows the unsaved changes, and never the older copy', async () => {
    const { storage } = await lockedOut();
    expect(await storage.saveGame(FURTHER)).toEqual(refuse('busy'));
    expect(await storage.saveGame(BEGUN)).toEqual(refuse('busy'));
    expect(await storage.saveSettings({ volume: 5 })).toEqual(refuse('busy'));
    expect(await storage.readGame(SOLO.id)).toEqual(ok(FURTHER));
    expect(await storage.overview(0)).toMatchObject(ok({ unfinished: [FURTHER] }));
    expect(await storage.readSettings()).toMatchObject(ok({ volume: 5 }));
    await storage.saveGame(GAME);
    expect(await storage.overview(0)).toMatchObject(ok({ unfinished: [] }));
    expect(storage.hasUnsavedMoves).toBe(true);
  });

  test('moves, settings and practice are tried again unasked, and the trouble then goes', async () => {
    holdTimers();
    const { storage, other, unlock } = await lockedOut();
    await storage.saveGame(FURTHER);
    await storage.saveSettings({ volume: 5 });
    await storage.savePractice(ANSWER);
    await vi.advanceTimersByTimeAsync(2 * LONGEST_PAUSE_MS);
    expect(storage.status).toMatchObject({ trouble: 'busy', unsaved: { games: [FURTHER] } });

    unlock();
    while (storage.status.trouble) await vi.advanceTimersToNextTimerAsync();
    expect([recordsIn(other), readSettings(other, FIRST_PERSON).volume]).toEqual([[FURTHER], 5]);
    expect(practiceRows(other)).toMatchObject([{ puzzle: ANSWER.exercise }]);
    expect(storage.status.unsaved).toEqual({ games: [], settings: {} });
  });

  test('what is unsaved stays its own person’s across a switch', async () => {
    const { storage, other, unlock } = await lockedOut();
    unlock();
    addPeople(other);
    other.exec('BEGIN IMMEDIATE');
    const told = async () => [
      unwrap(await storage.overview(0)).unfinished,
      unwrap(await storage.readSettings()).zoom,
      Object.keys(unwrap(await storage.readHeard())),
    ];
    await storage.saveGame(FURTHER);
    await storage.saveSettings({ zoom: 2 });
    await storage.saveHeard(['tale:len']);
    unwrap(await storage.choosePerson(ANN.id));
    expect(await told()).toEqual([[], 1, []]);

    unlock();
    expect(await storage.retry()).toEqual(SAVED);
    expect(await told()).toEqual([[], 1, []]);
    unwrap(await storage.choosePerson(FIRST_PERSON));
    expect(await told()).toEqual([[FURTHER], 2, ['tale:len']]);
  });

  test.each([
    ['quitting', ({ quit }) => quit()],
    ['logging out', ({ storage }) => storage.saveAndBackUpNow()],
  ])('%s gives the moves a last try', async (_, leave) => {
    holdTimers();
    const app = await lockedOut();
    await app.keepBackups();
    await app.storage.saveGame(FURTHER);
    app.unlock();
    await leave(app);
    expect(recordsIn(app.other)).toEqual([FURTHER]);
    expect(withFile(currentBackupPath(app.profile.folder), recordsIn)).toEqual([FURTHER]);
  });
});

test('a full disk is named, abandons nothing, and takes the moves once there is room', async () => {
  const { profile, storage, records } = await launch(folderOf([BEGUN]));
  const more = someGames('more', 6).map((game) => firstActions(game, game.actions.length - 1));
  profile.read(fillDisk);
  const answers = await Promise.all(more.map((record) => storage.saveGame(record)));
  expect(answers).toContainEqual(refuse('disk-full'));
  expect(storage.status.trouble).toBe('disk-full');
  expect((await records())[0]).toEqual(BEGUN);

  profile.read((database) => database.pragma('max_page_count = 1000000'));
  expect(await storage.retry()).toEqual(SAVED);
  expect([byId(await records()), storage.status.trouble]).toEqual([byId([BEGUN, ...more]), null]);
  profile.read(expectSound);
});

describe.skipIf(process.platform === 'win32')('a read-only folder', () => {
  const NOBODY = 65_534;

  /** Root may write anywhere, so it hands the folder to another user and acts as them. */
  async function whileReadOnly(folder, use) {
    const isRoot = process.geteuid() === 0;
    if (isRoot) {
      for (const name of ['', ...readdirSync(folder)])
        chownSync(join(folder, name), NOBODY, NOBODY);
      process.seteuid(NOBODY);
    }
    chmodSync(folder, 0o500);
    try {
      await use();
    } finally {
      chmodSync(folder, 0o700);
      if (isRoot) process.seteuid(0);
    }
  }

  test.each([
    ['with a history', GAMES],
    ['before first use', []],
  ])('%s is named, loses nothing, and recovers', async (_, games) => {
    const folder = games.length > 0 ? folderOf(games) : scratchFolder();
    const { storage, records, repairs } = start(folder);
    await whileReadOnly(folder, async () => {
      expect(await storage.saveGame(GAME)).toEqual(refuse('read-only'));
      expect(await storage.run('erase', { kind: 'everyone' })).toEqual(refuse('read-only'));
    });
    expect(await storage.retry()).toEqual(SAVED);
    expect([await records(), repairs]).toEqual([[...games, GAME], []]);
  });

  test('at the start is trouble that goes by itself, with nothing to save', async () => {
    const folder = folderOf(GAMES);
    const { storage } = start(folder);
    await whileReadOnly(folder, async () => {
      expect(await storage.overview(0)).toEqual(refuse('read-only'));
    });
    while (storage.status.trouble) await once(storage, 'status');
    expect(await storage.overview(0)).toMatchObject({ ok: true });
  });

  test('keeps a damaged database in place, and play unblocked, until it can be recovered', async () => {
    const folder = scratchFolder();
    writeFileSync(databasePath(folder), 'junk'.repeat(999));
    const { storage, records } = start(folder);
    const blocked = [];
    await whileReadOnly(folder, async () => {
      expect(await storage.saveGame(GAME)).toEqual(refuse('read-only'));
      storage.on('status', () => blocked.push(storage.status.work));
      expect(await storage.retry()).toEqual(refuse('read-only'));
    });
    expect(await storage.retry()).toEqual(SAVED);
    expect([await records(), new Set(blocked)]).toEqual([[GAME], new Set([null])]);
    expect(readFileSync(join(folder, storage.status.recovery.keptAs), 'utf8')).toMatch(/^junk/);
  });
});

describe('the current backup', () => {
  test('takes each game within seconds of its end, and then nothing ticks', async () => {
    holdTimers();
    const { profile, storage, play } = start(scratchFolder());
    const upkeep = vi.spyOn(storage.backups, 'now');
    for (const count of [1, 2]) {
      await play(GAMES.slice(count - 1, count));
      await vi.advanceTimersByTimeAsync(BACKUP_DELAY_MS);
      await upkeep.mock.results[count - 1].value;
      expect(withFile(currentBackupPath(profile.folder), recordsIn)).toEqual(GAMES.slice(0, count));
    }
    expect(datedBackups(profile.folder)).toMatchObject([{ reason: 'daily' }]);
    expect(vi.getTimerCount()).toBe(0);
  });

  test('that cannot be made is spoken of, until it can', async () => {
    const { profile, storage, play, upkeep } = start(scratchFolder());
    await play(GAMES);
    writeFileSync(backupFolder(profile.folder), 'in the way');
    await upkeep();
    expect(storage.status).toMatchObject({ trouble: null, backupTrouble: 'storage-failed' });
    rmSync(backupFolder(profile.folder));
    await storage.retry();
    expect(storage.status.backupTrouble).toBeNull();
    expect(withFile(currentBackupPath(profile.folder), recordsIn)).toEqual(GAMES);
  });

  test('takes open games, practice and settings at quit', async () => {
    const folder = scratchFolder();
    const { storage, play, keepBackups, quit } = start(folder);
    await play(GAMES);
    await keepBackups();
    await play([BEGUN]);
    await storage.saveSettings({ theme: 'evening' });
    await storage.savePractice(ANSWER);
    await quit();
    withFile(currentBackupPath(folder), (backup) => {
      expect(recordsIn(backup)).toEqual([...GAMES, BEGUN]);
      expect([readSettings(backup, FIRST_PERSON).theme, practiceRows(backup).length]).toEqual([
        'evening',
        1,
      ]);
      expect(checkRestores(backup, unwatched)).toBe(GAMES.length + 1);
    });
  });
});
