// Both npm routes, each into an empty folder outside the checkout. The git route installs HEAD.
import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@playwright/test';
import { bareRuntime } from '../../scripts/package/builder.mjs';
import { npmCommand } from '../../scripts/setup/packages.mjs';
import { ROOT } from '../../scripts/setup/run.mjs';
import { makeScratch, NO_DISPLAY, removeScratch, run, USAGE, VERSION } from './support/commands.ts';
import { findRound, playRound, withApp } from './support/installed-app.ts';

/** As in a player's terminal, with none of the settings that `npm test` passes down. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^npm_(package|lifecycle|config_local)/.test(name),
  ),
);

const ROUTES = {
  'the packed tarball': (scratch: string) => {
    const packed = run(...npmCommand(['pack', '--json', '--pack-destination', scratch]), {
      cwd: ROOT,
      env,
    });
    // A list before npm 12, and then an object by name.
    const [{ filename }] = Object.values<{ filename: string }>(JSON.parse(packed));
    return [join(scratch, filename)];
  },
  'a git URL': () => {
    const commit = run('git', ['rev-parse', 'HEAD'], { cwd: ROOT }).trim();
    return ['--allow-git=root', `git+${pathToFileURL(ROOT).href}#${commit}`];
  },
};

let scratch: string;
test.beforeEach(() => void (scratch = makeScratch()));
test.afterEach(() => removeScratch(scratch));

for (const [route, argsFor] of Object.entries(ROUTES)) {
  test(`npm install of ${route} gives a command that opens the game`, async () => {
    const cwd = join(scratch, 'empty');
    mkdirSync(cwd);
    run(...npmCommand(['install', '--prefix', cwd, '--no-audit', ...argsFor(scratch)]), {
      cwd,
      env,
    });

    const installed = join(cwd, 'node_modules', 'shut-the-box');
    expect(existsSync(join(installed, 'main')), 'the sources').toBe(false);
    expect(readFileSync(join(installed, 'dist', 'THIRD-PARTY-LICENSES.md'), 'utf8')).toContain(
      'SIL OPEN FONT LICENSE',
    );

    const npx = (...args: string[]) => npmCommand(['exec', '--no', '--', 'shut-the-box', ...args]);
    const unseen = { cwd, env: { ...env, ...NO_DISPLAY } };
    expect(run(...npx('--help'), unseen)).toBe(USAGE);
    expect(run(...npx('--version'), unseen)).toBe(`${VERSION}\n`);

    const [command, args] = npx('--user-data-dir=profile');
    const launch = {
      command,
      args,
      // Lending it our Electron saves a second download.
      options: { cwd, env: { ...env, ELECTRON_OVERRIDE_DIST_PATH: bareRuntime() } },
    };
    await withApp(launch, playRound);
    await withApp(launch, findRound);
    expect(existsSync(join(cwd, 'profile', 'shut-the-box.sqlite'))).toBe(true);
  });
}
