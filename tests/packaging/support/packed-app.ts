// What must hold of the packed app, on every system.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { FuseV1Options as Fuse, getCurrentFuseWire } from '@electron/fuses';
import { expect } from '@playwright/test';
import { readAsar, readAsarHeader } from 'app-builder-lib/out/asar/asar.js';
import { ROOT } from '../../../scripts/setup/run.mjs';
import { LANGUAGES } from '../../../shared/language/languages.ts';

export function filesIn(folder: string) {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)))
    .sort();
}

export async function expectFuses(program: string) {
  const [off, on] = Buffer.from('01');
  expect(await getCurrentFuseWire(program)).toMatchObject({
    [Fuse.RunAsNode]: off,
    [Fuse.EnableNodeOptionsEnvironmentVariable]: off,
    [Fuse.EnableNodeCliInspectArguments]: off,
    [Fuse.GrantFileProtocolExtraPrivileges]: off,
    [Fuse.OnlyLoadAppFromAsar]: on,
    [Fuse.EnableEmbeddedAsarIntegrityValidation]: on,
  });
}

/** Chromium's, such as en-GB.pak or en_GB.lproj: one or more for each of our languages, and no other. */
export function expectLanguagePacks(folder: string) {
  const packs = readdirSync(folder).map((name) => name.replace(/[-_.].*/, ''));
  expect(new Set(packs)).toEqual(new Set(Object.keys(LANGUAGES)));
}

function namesIn({ files }, folder = ''): string[] {
  return Object.entries<{ files: unknown }>(files).flatMap(([name, node]) =>
    node.files ? namesIn(node, `${folder}${name}/`) : [folder + name],
  );
}

/** The whole build is in the archive, and outside it is the target's SQLite alone. */
export async function expectGame(resources: string, target: string) {
  const sqlite = `node_modules/better-sqlite3/prebuilds/${target}.node`;
  const outside = join(resources, 'app.asar.unpacked');
  expect(filesIn(outside)).toEqual([sqlite]);
  expect(readFileSync(join(outside, sqlite)).equals(readFileSync(join(ROOT, sqlite)))).toBe(true);

  const built = filesIn(join(ROOT, 'dist')).filter((name) => /\/(?!licenses\.md$)/.test(name));
  const { header } = await readAsar(join(resources, 'app.asar'));
  expect(namesIn(header).sort()).toEqual(
    [
      'assets/window-icon.png',
      ...built.map((name) => `dist/${name}`),
      'node_modules/better-sqlite3/LICENSE',
      'node_modules/better-sqlite3/package.json',
      sqlite,
      'package.json',
    ].sort(),
  );
  expect(readdirSync(resources)).toEqual(
    expect.arrayContaining(['LICENSE.txt', 'THIRD-PARTY-LICENSES.md']),
  );
  expect(readdirSync(resources)).not.toContain('default_app.asar');
}

/** What Electron compares with the integrity record, and quits if they differ. */
export async function archiveHash(resources: string) {
  const { header } = await readAsarHeader(join(resources, 'app.asar'));
  return createHash('sha256').update(header).digest('hex');
}
