// The life of the .deb, from build to removal. It needs root, on Debian or Ubuntu.
import { execFile } from 'node:child_process';
import { chmodSync, existsSync, lstatSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { bareRuntime } from '../../scripts/package/builder.mjs';
import { buildDeb } from '../../scripts/package/deb.mjs';
import { NAME, packageVersion } from '../../scripts/package/linux-tree.mjs';
import { ownSize, sizeOf } from '../../scripts/package/sizes.mjs';
import { installSystemPackages, inTurnForPackages } from '../../scripts/setup/linux.mjs';
import { IS_ROOT_USER, isOnPath } from '../../scripts/setup/run.mjs';
import { makeScratch, NO_DISPLAY, removeScratch, run, USAGE, VERSION } from './support/commands.ts';
import { findRound, playRound, withApp } from './support/installed-app.ts';
import { test } from './support/linux-build.ts';
import { apt, expectSandbox, NOBODY, ordinaryUser, undeclaredPackages } from './support/linux.ts';
import { expectFuses, expectGame, expectLanguagePacks } from './support/packed-app.ts';

const APP = `/usr/lib/${NAME}`;
const SQLITE = `node_modules/better-sqlite3/prebuilds/linux-${process.arch}.node`;

let scratch: string;
let player: ReturnType<typeof ordinaryUser>;
let deb: string;
/** What it has against the package. */
let lintian: Promise<string>;

const installedFiles = () => run('dpkg-query', ['--listfiles', NAME]).trim().split('\n');
const megabytes = (bytes: number) => `${(bytes / 1e6).toFixed(2)} MB`;
const purge = () => run(...inTurnForPackages('dpkg', '--purge', NAME));

test.describe.configure({ mode: 'serial' });

test.beforeAll(() => {
  if (!IS_ROOT_USER || !isOnPath('apt-get'))
    throw new Error('The .deb check installs a package, so it needs root, on Debian or Ubuntu.');
  scratch = makeScratch();
  chmodSync(scratch, 0o755);
  player = ordinaryUser(join(scratch, 'home'));
  // A run that was cut short may have left it.
  purge();
  // Even when they are present, this fetches the lists that apt needs for the .deb's dependencies.
  installSystemPackages('the package checkers', ['lintian', 'desktop-file-utils', 'appstream']);
});

test.afterAll(() => {
  if (!scratch) return;
  purge();
  removeScratch(scratch);
});

test('builds', ({ unpacked }) => {
  deb = buildDeb(unpacked, { out: scratch, compress: false });
  expect(run('dpkg-deb', ['--field', deb, 'Package'])).toBe(`${NAME}\n`);
  // It is slow, so it works beside the tests that follow.
  const excused = ['control', 'data'].map((part) => `uses-no-compression-for-${part}-tarball`);
  const args = ['--allow-root', '--fail-on=error', `--suppress-tags=${excused.join()}`, deb];
  lintian = new Promise((resolve) =>
    execFile('lintian', args, (error, found) => resolve(error ? `${error.message}${found}` : '')),
  );
});

test('installs with apt, which is told of every library that it needs', () => {
  apt('install', deb);
  expect(undeclaredPackages(NAME, `${APP}/${NAME}`)).toEqual([]);
  expect(undeclaredPackages(NAME, `${APP}/resources/app.asar.unpacked/${SQLITE}`)).toEqual([]);
  expect(run('stat', ['--format=%U %a', `${APP}/chrome-sandbox`])).toBe('root 4755\n');
});

test('has a valid menu entry and AppStream metadata', () => {
  expect(run('desktop-file-validate', [`/usr/share/applications/${NAME}.desktop`])).toBe('');
  const metainfo = '/usr/share/metainfo/games.shutthebox.ShutTheBox.metainfo.xml';
  run('appstreamcli', ['validate', '--no-net', metainfo]);
});

test('holds the game and its own SQLite, with the fuses set', async () => {
  await expectGame(`${APP}/resources`, `linux-${process.arch}`);
  await expectFuses(`${APP}/${NAME}`);
});

test('carries the licences of the runtime, the code and the fonts', () => {
  expect(readdirSync(APP)).toEqual(
    expect.arrayContaining(['LICENSE.electron.txt', 'LICENSES.chromium.html']),
  );
  const notices = readFileSync(`${APP}/resources/THIRD-PARTY-LICENSES.md`, 'utf8');
  for (const name of ['lit', 'electron-log', 'better-sqlite3', 'fraunces', 'caveat'])
    expect(notices).toMatch(new RegExp(`^## \\S*${name} - `, 'm'));
  expect(notices).toContain('SIL OPEN FONT LICENSE');
});

test('is smaller than the bare runtime, with at most 5 MB of its own', () => {
  expectLanguagePacks(`${APP}/locales`);
  const files = installedFiles().filter((path) =>
    lstatSync(path, { throwIfNoEntry: false })?.isFile(),
  );
  const installed = files.reduce((total, path) => total + sizeOf(path), 0);
  const [bare, own] = [sizeOf(bareRuntime()), ownSize(APP)];
  console.log(
    `Installed ${megabytes(installed)}, bare runtime ${megabytes(bare)}, ` +
      `own code, fonts and art ${megabytes(own)}`,
  );
  expect(installed).toBeLessThan(bare);
  expect(own).toBeLessThanOrEqual(5e6);
});

test('answers --help and --version with no display, and will not run as Node', () => {
  const options = { ...player, env: { ...player.env, ...NO_DISPLAY, ELECTRON_RUN_AS_NODE: '1' } };
  expect(run(NAME, ['--help'], options)).toBe(USAGE);
  // So early an exit races any thread that main's imports have started, and loses only now and then.
  for (let tries = 0; tries < 20; tries++)
    expect(run(NAME, ['--version'], options)).toBe(`${VERSION}\n`);
});

test('plays a round for an ordinary user, inside the sandbox', async () => {
  await withApp({ command: NAME, options: player }, async (app) => {
    await playRound(app);
    await expectSandbox(app, NOBODY);
  });
});

test('upgrades in place, and has the round in Statistics, in a region whose language it lacks', async ({
  unpacked,
}) => {
  const version = `${packageVersion()}+next`;
  apt('install', buildDeb(unpacked, { out: scratch, version, compress: false }));
  expect(run('dpkg-query', ['--show', '--showformat=${Version}', NAME])).toBe(version);
  const inGermany = { command: NAME, options: player, locale: 'de_DE.UTF-8' };
  await withApp(inGermany, (app) => findRound(app, '10,00'));
});

test('is removed whole, and leaves the history', () => {
  const own = installedFiles().filter((path) => /shut-?the-?box/.test(path));
  expect(own).toContain(`/usr/bin/${NAME}`);
  apt('purge', NAME);
  expect(own.filter((path) => existsSync(path))).toEqual([]);
  expect(existsSync(join(player.cwd, '.config', NAME, `${NAME}.sqlite`))).toBe(true);
});

test('has no lintian error without a reason', async () => {
  expect(await lintian).toBe('');
});
