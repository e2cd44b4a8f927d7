// What the player has heard, through everything that can happen to a history.
import { rmSync, writeFileSync } from 'node:fs';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { erase } from '../../../main/store/files/erase.ts';
import { importBackup } from '../../../main/store/files/import.ts';
import { readHeard, saveHeard } from '../../../main/store/records/heard.ts';
import { databasePath, datedBackups } from '../../../main/store/paths.ts';
import { PAYLOADS } from '../../../shared/bridge.ts';
import { LAST_PLACE, MOST_HEARD_AT_ONCE, type HeardItem } from '../../../shared/heard.ts';
import { range } from '../../../shared/lists.ts';
import { unwrap } from '../../../shared/result.ts';
import { recordOf } from '../../../shared/rules/game.ts';
import { launch, start } from '../launch.ts';
import {
  backupOf,
  damageTable,
  edit,
  fillDisk,
  scratchFolder,
  someGames,
  storeOf,
  unwatched,
} from './scratch.ts';
import { FIRST_PERSON } from '../../../shared/household/people.ts';

const GAMES = someGames('heard', 3);
const TOLD = { 'tale:one': 1, 'remark:hello': 2, 'tale:two': 3 };

function storeThatHeard(...items: HeardItem[]) {
  const store = storeOf(GAMES);
  saveHeard(store.database, FIRST_PERSON, items);
  return store;
}

const heardIn = async (app) => unwrap(await app.storage.readHeard());

/** The day's backup has the first tale, and only the current one has the rest. */
async function folderThatHeard() {
  const app = start(scratchFolder());
  await app.play(GAMES.map(recordOf));
  await app.storage.saveHeard(['tale:one']);
  await app.keepBackups();
  await app.storage.saveHeard(['remark:hello', 'tale:two']);
  await app.quit();
  return app.profile.folder;
}

test('items keep the order of telling, and one told again moves to the end', () => {
  const { database } = storeThatHeard('tale:one', 'remark:hello', 'tale:two');
  expect(readHeard(database, FIRST_PERSON)).toEqual(TOLD);
  saveHeard(database, FIRST_PERSON, ['remark:hello']);
  expect(readHeard(database, FIRST_PERSON)).toEqual({ ...TOLD, 'remark:hello': 4 });
});

test('the count of places stops at its limit, and hearing goes on', () => {
  const { database } = storeThatHeard('tale:one');
  database.exec(`UPDATE heard SET place = ${LAST_PLACE}`);
  saveHeard(database, FIRST_PERSON, ['tale:two']);
  expect(readHeard(database, FIRST_PERSON)).toEqual({
    'tale:one': LAST_PLACE,
    'tale:two': LAST_PLACE,
  });
});

test('the bridge takes only well-formed items, and not too many', () => {
  const tooMany = range(0, MOST_HEARD_AT_ONCE).map((number) => `tale:${number}`);
  const bad = [
    ['tale:'],
    ['song:one'],
    ['tale:One'],
    ['remark:two-words'],
    [`tale:${'a'.repeat(61)}`],
    [1],
    tooMany,
  ];
  expect(bad.filter((items) => v.is(PAYLOADS.saveHeard, items))).toEqual([]);
  expect(v.is(PAYLOADS.saveHeard, tooMany.slice(1))).toBe(true);
});

test('they outlast a restart', async () => {
  expect(await heardIn(await launch(await folderThatHeard()))).toEqual(TOLD);
});

test('on a full disk they are still known, and are saved once there is room', async () => {
  const app = await launch(await folderThatHeard());
  const many = range(1, 100).map((number): HeardItem => `tale:${String(number).repeat(20)}`);
  await app.profile.query(fillDisk);
  expect(await app.storage.saveHeard(many)).toEqual({ ok: false, refusal: 'disk-full' });
  expect(Object.keys(await heardIn(app))).toHaveLength(103);
  await app.profile.query((database) => database.pragma('max_page_count = 1000000'));
  await app.storage.retry();
  expect(Object.keys(unwrap(await app.storage.players.query(readHeard)))).toHaveLength(103);
});

describe('a backup', () => {
  test('carries them to a new computer, and to one that has all of its games', async () => {
    const path = await backupOf(storeThatHeard('tale:one', 'remark:hello', 'tale:two').database);
    for (const { database, folder } of [storeOf(), storeOf(GAMES)]) {
      await importBackup(database, folder, path, unwatched);
      expect(readHeard(database, FIRST_PERSON)).toEqual(TOLD);
    }
  });

  test('merges in any order, and twice over, to the same', async () => {
    const backups = [
      await backupOf(storeThatHeard('tale:one', 'tale:two', 'idea:dice').database),
      await backupOf(storeThatHeard('remark:hello', 'mat:first', 'tale:one').database),
      await backupOf(storeThatHeard('tale:two', 'remark:hello').database),
    ];
    for (const order of ['0120', '021', '102', '1201', '201', '210']) {
      const { database, folder } = storeOf();
      for (const part of order) await importBackup(database, folder, backups[part], unwatched);
      expect(readHeard(database, FIRST_PERSON)).toEqual({
        'tale:one': 3,
        'tale:two': 2,
        'remark:hello': 2,
        'mat:first': 2,
        'idea:dice': 3,
      });
    }
  });

  test('gives up its sound rows, and not those that make no sense', async () => {
    const path = await backupOf(storeThatHeard('tale:one').database);
    edit("INSERT INTO heard VALUES ('<b>', 2), ('tale:never', -1)")(path);
    const { database, folder } = storeOf();
    await importBackup(database, folder, path, unwatched);
    expect(database.prepare('SELECT item FROM heard').pluck().all()).toEqual(['tale:one']);
  });
});

test.each([
  ['the file is overwritten', (path) => writeFileSync(path, 'junk'.repeat(9999))],
  ['the file is deleted', (path) => rmSync(path)],
  ['their own table is damaged', (path) => damageTable(path, 'heard')],
])('recovery brings them all back when %s', async (_, harm) => {
  const folder = await folderThatHeard();
  harm(databasePath(folder));
  const app = await launch(folder);
  expect(await heardIn(app)).toEqual(TOLD);
  expect(app.repairs).toHaveLength(1);
});

test('they are backed up even before the first game', async () => {
  const app = start(scratchFolder());
  await app.storage.saveHeard(['tale:one']);
  await app.quit();
  rmSync(databasePath(app.profile.folder));
  expect(await heardIn(await launch(app.profile.folder))).toEqual({ 'tale:one': 1 });
});

describe('an erase', () => {
  test('starts the story again, and its backup can undo that', async () => {
    const { database, folder } = storeThatHeard('tale:one', 'remark:hello', 'tale:two');
    await erase(database, folder, { kind: 'everyone' }, unwatched);
    expect(readHeard(database, FIRST_PERSON)).toEqual({});
    await importBackup(database, folder, datedBackups(folder)[0].path, unwatched);
    expect(readHeard(database, FIRST_PERSON)).toEqual(TOLD);
  });

  test('is not undone by a later recovery', async () => {
    const folder = await folderThatHeard();
    const app = await launch(folder);
    unwrap(await app.storage.run('erase', { kind: 'everyone' }));
    await app.storage.saveHeard(['tale:afresh']);
    await app.keepBackups();
    await app.quit();
    writeFileSync(databasePath(folder), 'junk'.repeat(9999));
    expect(await heardIn(await launch(folder))).toEqual({ 'tale:afresh': 1 });
  });
});
