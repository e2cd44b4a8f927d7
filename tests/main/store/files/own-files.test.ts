import { linkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { isOwnFile } from '../../../../main/store/files/own-files.ts';
import { keepBackups } from '../../../../main/store/files/upkeep.ts';
import { currentBackupPath, datedBackups } from '../../../../main/store/paths.ts';
import { scratchFolder, someGames, storeOf, unwatched } from '../scratch.ts';

test('nothing may be saved over the database, its figures or a backup, by any name', async () => {
  const { folder, database } = storeOf(someGames('own', 1));
  await keepBackups(database, folder, unwatched);
  const elsewhere = scratchFolder();
  linkSync(currentBackupPath(folder), join(elsewhere, 'link.csv'));
  const ours = [
    ...[
      'shut-the-box.sqlite',
      'shut-the-box.sqlite-wal',
      'figures.sqlite',
      'rescued.sqlite',
      'backups/current.sqlite',
      'backups/CURRENT.sqlite',
      'backups/before-erase-2030-01-01T00-00-00-000Z.sqlite',
    ].map((name) => join(folder, name)),
    datedBackups(folder)[0].path,
    join(elsewhere, 'link.csv'),
  ];
  const theirs = [
    join(folder, 'backups/shut-the-box-backup-2026-01-01.sqlite'),
    join(folder, 'rounds.csv'),
    join(elsewhere, 'current.sqlite'),
  ];
  expect([...ours, ...theirs].filter((path) => isOwnFile(folder, path))).toEqual(ours);
});
