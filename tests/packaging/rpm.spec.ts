// The life of the .rpm, in a root folder of its own. It needs root, as rpm enters that folder.
import { chmodSync, existsSync, mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { NAME, packageVersion } from '../../scripts/package/linux-tree.mjs';
import { buildRpm } from '../../scripts/package/rpm.mjs';
import { ensurePrograms } from '../../scripts/setup/linux.mjs';
import { IS_ROOT_USER } from '../../scripts/setup/run.mjs';
import { makeScratch, removeScratch, run } from './support/commands.ts';
import { findRound, playRound, withApp } from './support/installed-app.ts';
import { test } from './support/linux-build.ts';
import { expectSandbox, NOBODY, ordinaryUser } from './support/linux.ts';
import { expectGame, filesIn } from './support/packed-app.ts';

let scratch: string;
let root: string;
let app: string;
let launch: { command: string; options: ReturnType<typeof ordinaryUser> };

const rpm = (...args: string[]) => run('rpm', ['--root', root, '--dbpath', '/rpmdb', ...args]);
const query = (option: string) => rpm('--query', option, NAME).trim().split('\n');

test.describe.configure({ mode: 'serial' });

test.beforeAll(() => {
  if (!IS_ROOT_USER) throw new Error('The .rpm check installs a package, so it needs root.');
  ensurePrograms({ rpm: ['rpm'], readelf: ['binutils'] });
  scratch = makeScratch();
  chmodSync(scratch, 0o755);
  root = join(scratch, 'root');
  mkdirSync(root);
  app = join(root, 'usr/lib', NAME);
  launch = { command: join(root, 'usr/bin', NAME), options: ordinaryUser(join(scratch, 'home')) };
});

test.afterAll(() => {
  if (scratch) removeScratch(scratch);
});

test('installs the game, its menu entry and the helper of the sandbox', async ({ unpacked }) => {
  // The libraries are this machine's, and the empty root has no record of them.
  rpm('--install', '--nodeps', buildRpm(unpacked, { out: scratch, compress: false }));
  await expectGame(join(app, 'resources'), `linux-${process.arch}`);
  expect(filesIn(join(root, 'usr/share'))).toContain(`applications/${NAME}.desktop`);
  expect(run('stat', ['--format=%U %a', join(app, 'chrome-sandbox')])).toBe('root 4755\n');
});

test('asks for each library that it lacks, and neither asks for nor offers its own', () => {
  const sqlite = `node_modules/better-sqlite3/prebuilds/linux-${process.arch}.node`;
  const binaries = [join(app, NAME), join(app, 'resources/app.asar.unpacked', sqlite)];
  const needed = run('readelf', ['--dynamic', ...binaries]).match(/(?<=\(NEEDED\).*\[).*(?=\])/g);
  expect(needed).toEqual(expect.arrayContaining(['libgtk-3.so.0', 'libstdc++.so.6']));

  const own = readdirSync(app);
  const required = query('--requires').map((line) => line.split('(')[0]);
  expect(needed?.filter((name) => !own.includes(name) && !required.includes(name))).toEqual([]);
  expect(required.filter((name) => own.includes(name))).toEqual([]);
  expect(query('--provides').filter((line) => line.includes('.so'))).toEqual([]);
});

test('plays a round for an ordinary user, inside the sandbox', async () => {
  await withApp(launch, async (opened) => {
    await playRound(opened);
    await expectSandbox(opened, NOBODY);
  });
});

test('upgrades in place, and has the round in Statistics', async ({ unpacked }) => {
  const version = `${packageVersion()}+next`;
  rpm('--upgrade', '--nodeps', buildRpm(unpacked, { out: scratch, version, compress: false }));
  expect(query('--queryformat=%{VERSION}\n')).toEqual([version]);
  await withApp(launch, findRound);
});

test('is removed whole', () => {
  rpm('--erase', NAME);
  expect(filesIn(join(root, 'usr'))).toEqual([]);
  expect(readdirSync(join(root, 'usr/bin'))).toEqual([]);
  expect(existsSync(app)).toBe(false);
});
