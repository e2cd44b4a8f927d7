// Several files must name the app alike, and none can read another.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { getConfig } from 'app-builder-lib/out/util/config/config.js';
import { expect, test } from 'vitest';
import { ROOT } from '../../scripts/setup/run.mjs';
import { MANIFEST } from './support/commands.ts';

const read = (path: string) => readFileSync(join(ROOT, path), 'utf8');
const { appId } = await getConfig(ROOT, 'electron-builder.yml', null);
const metainfo = read(`packaging/linux/${appId}.metainfo.xml`);

test("the app takes its installers' id, by which Windows matches a window to its shortcut", () => {
  expect(read('main/app/identity.ts')).toContain(`'${appId}'`);
  expect(metainfo).toContain(`<id>${appId}</id>`);
});

test('software centres are told of this version', () => {
  expect(/<release version="(.*?)"/.exec(metainfo)?.[1]).toBe(MANIFEST.version);
});

test('a dock can match the window to its menu entry', () => {
  expect(metainfo).toContain(`>${MANIFEST.desktopName}</launchable>`);
  expect(read(`packaging/linux/${MANIFEST.desktopName}`).split('\n')).toContain(
    `StartupWMClass=${MANIFEST.desktopName.replace('.desktop', '')}`,
  );
});

test('npm installs the Electron that the installers hold', () => {
  expect(MANIFEST.peerDependencies.electron).toBe(`^${MANIFEST.devDependencies.electron}`);
});
