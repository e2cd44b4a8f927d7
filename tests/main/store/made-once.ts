// Folders that are slow to make, and that many tests of a file start from.
import { cpSync, rmSync } from 'node:fs';
import { afterAll } from 'vitest';
import { copyOf, folderOf, newFolder, open } from './scratch.ts';

/** Gives each caller its own copy of the folder, which the first of them makes. */
export function madeOnce(make: () => string | Promise<string>) {
  const kept = newFolder();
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
  const newCopy = madeOnce(() => folderOf(games));
  return async () => {
    const folder = await newCopy();
    return { folder, database: open(folder) };
  };
}
