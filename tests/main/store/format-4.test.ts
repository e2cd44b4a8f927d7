// A backup made by release 1.2.0, with one of every kind of record. Never remake it.
import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { importBackup } from '../../../main/store/files/import.ts';
import { databasePath } from '../../../main/store/paths.ts';
import { PAGE_BYTES } from '../../../main/store/recovery/pages.ts';
import { unwrap } from '../../../shared/result.ts';
import { launch } from '../launch.ts';
import { near } from './figures/near.ts';
import { overwrite, scratchFolder, storeOf, unwatched } from './scratch.ts';
import { historyIn, settingsIn } from './whole-history.ts';

const FIXTURE = join(import.meta.dirname, '../../fixtures/format-4');
const { settings, ...history } = JSON.parse(readFileSync(`${FIXTURE}.json`, 'utf8'));

test.each([
  ['opens', () => {}],
  [
    'is salvaged, when its first page is gone,',
    (path) => overwrite(path, 0, Buffer.alloc(PAGE_BYTES)),
  ],
])('a database of format 4 %s whole, with its settings', async (_, spoil) => {
  const folder = scratchFolder();
  copyFileSync(`${FIXTURE}.sqlite`, databasePath(folder));
  spoil(databasePath(folder));
  const { profile } = await launch(folder);
  expect(unwrap(await profile.query(historyIn))).toMatchObject(near(history));
  expect(unwrap(await profile.query(settingsIn))).toMatchObject(settings);
});

test('a backup of format 4 imports whole', async () => {
  const { folder, database } = storeOf();
  await importBackup(database, folder, `${FIXTURE}.sqlite`, unwatched);
  expect(historyIn(database)).toMatchObject(near(history));
});
