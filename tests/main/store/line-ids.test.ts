// The fixture was written by the release of format 3, for a player who had heard every line.
import { copyFileSync, mkdirSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { heardRows, readHeard } from '../../../main/store/records/heard.ts';
import {
  backupFolder,
  currentBackupPath,
  databasePath,
  datedBackups,
  fileStamp,
} from '../../../main/store/paths.ts';
import { PAGE_BYTES } from '../../../main/store/recovery/pages.ts';
import { ECHO, SILENCE } from '../../../renderer/services/marge/freshness.ts';
import { unwrap } from '../../../shared/result.ts';
import { idsIn, TOPICS } from '../../renderer/marge/pools.ts';
import { launch } from '../launch.ts';
import { byId, expectSound, overwrite, recordsIn, scratchFolder, withFile } from './scratch.ts';
import { FIRST_PERSON } from '../../../shared/household/people.ts';

const FIXTURE = join(import.meta.dirname, '../../fixtures/format-3-every-line.sqlite');
const OLD_HEARD = withFile(FIXTURE, (database) =>
  Object.fromEntries(heardRows(database).map(({ item, place }) => [item, place])),
);
const OLD_GAMES = withFile(FIXTURE, recordsIn);

/** A line that is taken out of its pool has its id here. */
const WITHDRAWN =
  '417dc1 90e38b faa1d3 f7c8cd 43254e e4338a d3bbee 61f2aa ee182c 034b26 2d4bb5 8f0eae f27b9a 1ba9b5'
    .split(' ')
    .map((id) => `remark:${id}`);
const KNOWN_ITEMS = new Set([
  ...TOPICS.flatMap((topic) => idsIn(`remark-${topic}`)).map((id) => `remark:${id}`),
  ...WITHDRAWN,
  SILENCE,
  ECHO,
  'mat:under-30',
  'tale:the-flood',
]);

const dailyBackupPath = (folder) =>
  join(backupFolder(folder), `daily-${fileStamp(new Date(0))}.sqlite`);
const loseFirstPage = (path) => overwrite(path, 0, Buffer.alloc(PAGE_BYTES));

/** A new folder, with a copy of the fixture at each of these places. */
function folderWithFixture(...places: ((folder: string) => string)[]) {
  const folder = scratchFolder();
  for (const path of places.map((place) => place(folder))) {
    mkdirSync(dirname(path), { recursive: true });
    copyFileSync(FIXTURE, path);
  }
  return folder;
}

/** Starts the app, does this, and quits. */
async function run(folder, use?) {
  const app = await launch(folder);
  await use?.(app);
  await app.quit();
  return folder;
}

const importing = (path) => async (app) => unwrap(await app.storage.run('import', path));
const upgraded = () => run(folderWithFixture(databasePath, currentBackupPath));

const ROADS = {
  opened: upgraded,
  imported: () => run(scratchFolder(), importing(FIXTURE)),
  'imported after its own upgrade': async () => run(await upgraded(), importing(FIXTURE)),
  'imported without its first page'() {
    const path = databasePath(folderWithFixture(databasePath));
    loseFirstPage(path);
    return run(scratchFolder(), importing(path));
  },
  'salvaged without its first page'() {
    const folder = folderWithFixture(databasePath);
    loseFirstPage(databasePath(folder));
    return run(folder);
  },
  'recovered from as the current backup': () => run(folderWithFixture(currentBackupPath)),
  'recovered from as a daily backup': () => run(folderWithFixture(dailyBackupPath)),
  async 'recovered from as the backup before its upgrade'() {
    const folder = await upgraded();
    const later = datedBackups(folder).filter(({ reason }) => reason !== 'before-upgrade');
    for (const path of [databasePath(folder), currentBackupPath(folder)]) rmSync(path);
    for (const { path } of later) rmSync(path);
    return run(folder);
  },
};

test.each(Object.keys(ROADS))(
  'a file of format 3 that is %s has every game, and no line is new again',
  async (road) => {
    const folder = await ROADS[road]();
    for (const path of [databasePath(folder), currentBackupPath(folder)]) {
      const heard = withFile(path, (database) => readHeard(database, FIRST_PERSON));
      expect(Object.keys(heard).filter((item) => !KNOWN_ITEMS.has(item))).toEqual([]);
      expect(new Set(Object.values(heard))).toEqual(new Set(Object.values(OLD_HEARD)));
      // “Room for a small one? I bring my own cushion.”
      expect(heard['remark:1b0a08']).toBe(
        OLD_HEARD['remark:room-for-a-small-one-i-bring-my-own-cushion'],
      );
      expect(byId(withFile(path, recordsIn))).toEqual(byId(OLD_GAMES));
    }
    withFile(databasePath(folder), expectSound);
  },
);
