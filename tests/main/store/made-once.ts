// Folders that are slow to make, and that many tests of a file start from.
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from 'vitest';
import { copyOf, folderOf, open } from './scratch.ts';

/** Gives each caller its own copy of the folder, which the first of them makes. */
export function madeOnce(make: () => string | Promise<string>) {
  const kept = mkdtempSync(join(tmpdir(), 'shut-the-box-'));
  afterAll(() => rmSync(kept, { recursive: true }));
  const keep = async () => cpSync(await make(), kept, { recursive: true });
  let making;
  return async () => {
    await (making ??= keep());
    return copyOf(kept);
  };
}

/** As `storeOf`, with the games saved only once. */
export function storeMadeOnce(games) {
  const newFolder = madeOnce(() => folderOf(games));
  return async () => {
    const folder = await newFolder();
    return { folder, database: open(folder) };
  };
}
