// The files that both the .deb and the .rpm install. The builder's own route to those downloads its
// tools, and would not be the same on every machine.
import {
  chmodSync,
  cpSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { ROOT } from '../setup/run.mjs';
import { desktopEntry } from './languages.mjs';

/**
 * @typedef {object} PackageOptions
 * @property {string} out the folder that the package goes into
 * @property {string} [arch]
 * @property {string} [version]
 * @property {boolean} [compress] which is most of the time that a build takes
 */

export const NAME = 'shut-the-box';
const APP = `usr/lib/${NAME}`;

/** @param {string} path */
export const source = (path) => readFileSync(join(ROOT, path));

/** @returns {string} the app's version as dpkg and rpm write it, where ~ sorts before the release */
export function packageVersion() {
  return JSON.parse(String(source('package.json'))).version.replaceAll('-', '~');
}

/** @param {string} tree */
export function entriesOf(tree) {
  return readdirSync(tree, { recursive: true, encoding: 'utf8' })
    .sort()
    .map((name) => ({ name, path: join(tree, name), entry: lstatSync(join(tree, name)) }));
}

/**
 * @param {string} tree
 * @param {Record<string, string | Buffer>} files
 */
export function writeFiles(tree, files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(tree, name)), { recursive: true });
    writeFileSync(join(tree, name), content);
  }
}

/**
 * The same modes whatever the builder's umask.
 * @param {string} tree
 */
export function setModes(tree) {
  chmodSync(tree, 0o755);
  for (const { name, path, entry } of entriesOf(tree)) {
    if (entry.isSymbolicLink()) continue;
    const isProgram = (entry.mode & 0o100) !== 0 && !/\.(so[.\d]*|node)$/.test(name);
    chmodSync(path, entry.isDirectory() || isProgram ? 0o755 : 0o644);
  }
  // Chromium's sandbox falls back on this helper where user namespaces are withheld.
  chmodSync(join(tree, APP, 'chrome-sandbox'), 0o4755);
}

/**
 * @param {string} tree
 * @param {string} unpacked
 */
function layOut(tree, unpacked) {
  const app = join(tree, APP);
  cpSync(unpacked, app, { recursive: true });
  // What the AppImage keeps at its root has a place of its own here.
  renameSync(join(app, 'usr/share'), join(tree, 'usr/share'));
  rmSync(join(app, 'usr'), { recursive: true });
  renameSync(join(app, 'AppRun'), join(app, 'launch'));
  mkdirSync(join(tree, 'usr/bin'));
  symlinkSync(`../lib/${NAME}/launch`, join(tree, 'usr/bin', NAME));

  writeFiles(join(tree, 'usr/share'), {
    [`applications/${NAME}.desktop`]: desktopEntry(),
    [`icons/hicolor/256x256/apps/${NAME}.png`]: source('assets/window-icon.png'),
    [`icons/hicolor/scalable/apps/${NAME}.svg`]: source('assets/icon.svg'),
    [`man/man6/${NAME}.6.gz`]: gzipSync(source(`packaging/linux/${NAME}.6`), { level: 9 }),
  });
}

/**
 * Lends the app, laid out as it is installed.
 * @param {string} unpacked the folder from `buildUnpacked`
 * @param {(tree: string, scratch: string) => void} pack
 */
export function withLinuxTree(unpacked, pack) {
  const scratch = mkdtempSync(join(tmpdir(), `${NAME}-`));
  const tree = join(scratch, 'tree');
  try {
    layOut(tree, unpacked);
    pack(tree, scratch);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
