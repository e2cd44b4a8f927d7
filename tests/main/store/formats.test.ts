// Players keep their files for life. The fixtures are such files: add to them, and never remake one.
import { copyFileSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readChallenges } from '../../../main/store/records/challenges.ts';
import { overview } from '../../../main/store/figures/overview.ts';
import { statistics } from '../../../main/store/figures/statistics.ts';
import { importBackup } from '../../../main/store/files/import.ts';
import { readRecord } from '../../../main/store/records/games.ts';
import { readHeard } from '../../../main/store/records/heard.ts';
import { CURRENT_FORMAT, isUnknownFormat } from '../../../main/store/migrations/index.ts';
import { databasePath } from '../../../main/store/paths.ts';
import { pastMistakes } from '../../../main/store/records/practice.ts';
import { PAGE_BYTES } from '../../../main/store/recovery/pages.ts';
import { recover } from '../../../main/store/recovery/recover.ts';
import { readSettings } from '../../../main/store/records/settings.ts';
import { upgrade } from '../../../main/store/upgrade.ts';
import { range } from '../../../shared/lists.ts';
import { ok, refuse } from '../../../shared/result.ts';
import { near } from './figures/near.ts';
import { launch } from '../launch.ts';
import {
  backupOf,
  edit,
  expectSound,
  folderOf,
  refusalOf,
  someGames,
  open,
  overwrite,
  scratchFolder,
  storeOf,
  unwatched,
} from './scratch.ts';
import { FIRST_PERSON } from '../../../shared/household/people.ts';

const OLDER_FORMATS = range(1, CURRENT_FORMAT - 1).filter((format) => !isUnknownFormat(format));

describe.each(OLDER_FORMATS)('a database of format %i', (format) => {
  const fixture = join(import.meta.dirname, `../../fixtures/format-${format}`);
  const expected = JSON.parse(readFileSync(`${fixture}.json`, 'utf8'));

  const { challenges, ...settings } = expected.settings;

  function expectWhole(database) {
    expect(readChallenges(database, challenges[0].gameId)).toEqual(challenges);
    for (const record of expected.records)
      expect(readRecord(database, record.header.id)).toEqual(ok(record));
    for (const { filter, figures } of expected.statistics)
      expect(statistics(database, FIRST_PERSON, filter)).toMatchObject(near(figures));
    expect(overview(database, FIRST_PERSON, expected.today)).toMatchObject(expected.overview);
    expect(pastMistakes(database, FIRST_PERSON, expected.today)).toMatchObject(
      expected.pastMistakes,
    );
    expect(readHeard(database, FIRST_PERSON)).toEqual(expected.heard ?? {});
    expectSound(database);
  }

  test('opens whole, with its settings', async () => {
    const folder = scratchFolder();
    copyFileSync(`${fixture}.sqlite`, databasePath(folder));
    await upgrade(folder, unwatched);
    const database = open(folder);
    expectWhole(database);
    expect(readSettings(database, FIRST_PERSON)).toMatchObject(settings);
  });

  test('is salvaged whole, with its settings, when its first page is gone', async () => {
    const folder = scratchFolder();
    copyFileSync(`${fixture}.sqlite`, databasePath(folder));
    overwrite(databasePath(folder), 0, Buffer.alloc(PAGE_BYTES));
    expect(await recover(folder, unwatched)).toMatchObject({ lost: 0 });
    const database = open(folder);
    expectWhole(database);
    expect(readSettings(database, FIRST_PERSON)).toMatchObject(settings);
  });

  test('holds the same games as its own backup, once it is upgraded', async () => {
    const folder = scratchFolder();
    copyFileSync(`${fixture}.sqlite`, databasePath(folder));
    await upgrade(folder, unwatched);
    const database = open(folder);
    const report = await importBackup(database, folder, `${fixture}.sqlite`, unwatched);
    expect(report).toMatchObject({ added: 0, diverged: 0, unchanged: expected.records.length });

    const rows = (each) => each.prepare('SELECT id, mode, checksum FROM games ORDER BY id').all();
    expect(rows(storeOf(expected.records).database)).toEqual(rows(database));
  });

  test('imports whole', async () => {
    const { folder, database } = storeOf();
    const report = await importBackup(database, folder, `${fixture}.sqlite`, unwatched);
    expect(report.added).toBe(expected.records.length);
    expectWhole(database);
  });
});

describe.each([2, CURRENT_FORMAT + 1])(
  'a file of format %i, which no release has written',
  (format) => {
    const GAMES = someGames('unknown', 2);
    const renumber = edit(`CREATE TABLE other (note TEXT); PRAGMA user_version = ${format}`);

    test('is refused as the database, and left as it is', async () => {
      const folder = folderOf(GAMES);
      renumber(databasePath(folder));
      const bytes = readFileSync(databasePath(folder));
      const app = await launch(folder);
      expect(await app.storage.overview(0)).toEqual(refuse('newer-database'));
      await app.quit();
      expect(readFileSync(databasePath(folder)).equals(bytes)).toBe(true);
      expect(readdirSync(folder)).toEqual(['figures.sqlite', 'shut-the-box.sqlite']);
    });

    test('is refused as a backup, and left as it is', async () => {
      const path = await backupOf(storeOf(GAMES).database);
      renumber(path);
      const bytes = readFileSync(path);
      const { folder, database } = storeOf();
      expect(await refusalOf(() => importBackup(database, folder, path, unwatched))).toBe(
        'newer-backup',
      );
      expect(readFileSync(path).equals(bytes)).toBe(true);
    });
  },
);
