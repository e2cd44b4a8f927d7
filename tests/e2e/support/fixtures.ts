import { execFileSync } from 'node:child_process';
import { copyFileSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { test as base, expect } from '@playwright/test';
import { nodeEnvironment } from '../../../scripts/setup/electron.mjs';
import { ALONE } from '../../../shared/household/people.ts';
import { DEFAULT_SETTINGS } from '../../../shared/settings.ts';
import { App, ELECTRON, ROOT } from './app.ts';

export const AS_NODE = { cwd: ROOT, env: nodeEnvironment(ELECTRON) };
/** The workers share a screen, and so its clipboard. */
export const CLIPBOARD = { lock: 'clipboard' };
export const DATABASE = 'shut-the-box.sqlite';

/** It ends on a fixed day, long past, since its games would otherwise change with the date. */
export function writeSampleProfile(folder: string, rounds: number) {
  execFileSync(
    ELECTRON,
    [join(ROOT, 'scripts/sample-profile.ts'), folder, String(rounds), '--until', '2024-03-01'],
    AS_NODE,
  );
}

/** Runs SQL on a database file, on the Node that can load SQLite. */
export function runSql(path: string, sql: string) {
  const script = "new (require('better-sqlite3'))(process.argv[1]).exec(process.argv[2]).close()";
  execFileSync(ELECTRON, ['-e', script, path, sql], AS_NODE);
}

export async function inNewFolder(use: (folder: string) => Promise<void>) {
  const folder = mkdtempSync(join(tmpdir(), 'shut-the-box-'));
  await use(folder);
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
}

/** Quicker than starting a new app. */
async function startAfresh(app: App) {
  // Off the page, the table stops playing and saving.
  await app.page.evaluate(() => document.body.replaceChildren());
  const { people, joined } = (await app.call('household')).value;
  for (const { person } of joined) await app.call('joinPeople', { person: person.id, into: null });
  const [alone] = ALONE.people;
  if (!isDeepStrictEqual(people, [alone])) await app.call('savePerson', alone);
  for (const { id } of [...people, ...joined.map(({ person }) => person)])
    if (id !== alone.id) await app.call('erase', { kind: 'person', person: id });
  await app.call('choosePerson', alone.id);
  expect(await app.call('erase', { kind: 'everyone' })).toMatchObject({ ok: true });
  await app.call('dismissOutcome');
  // Tests use the same ids again, so the app would find other ways of their games in these.
  const { path, copies } = (await app.call('dataFolder')).value;
  for (const { name, reason } of copies)
    if (reason !== 'current') rmSync(join(path, 'backups', name), { force: true });
  await app.call('saveSettings', { ...DEFAULT_SETTINGS, pace: 'instant' });
  await app.resize(900, 640);
  await app.page.mouse.move(0, 0);
  await app.page.reload();
  await app.page.locator('h1').waitFor();
}

export const test = base.extend<
  {
    /** A folder of the test's own. */
    scratch: string;
    profile: string;
    /** Starts the app on the test's profile, or another. */
    launch: (folder?: string, options?: { environment?: object; from?: string }) => Promise<App>;
    /** The app at Home, with no history, at Instant pace. The next test has it afterwards. */
    app: App;
    /** The same on `profile`, for a test that ends it, or changes its files, its clock or main. */
    ownApp: App;
  },
  {
    /** A new profile whose player chose Instant. Choosing it in each test is slow. */
    instantProfile: string;
    sharedApp: App;
  }
>({
  instantProfile: [
    ({}, use) =>
      inNewFolder(async (folder) => {
        const app = await App.launch(folder);
        await app.call('saveSettings', { pace: 'instant' });
        await app.quit();
        await use(folder);
      }),
    { scope: 'worker' },
  ],
  sharedApp: [
    ({}, use) =>
      inNewFolder(async (folder) => {
        const app = await App.launch(folder);
        await use(app);
        await app.quit();
        // Nothing damages this one's files, so a recovery would be a false alarm.
        const log = join(folder, 'logs', 'errors.log');
        expect(existsSync(log) ? readFileSync(log, 'utf8') : '').not.toContain('damaged');
      }),
    { scope: 'worker' },
  ],
  scratch: ({}, use) => inNewFolder(use),
  profile: ({ scratch }, use) => use(join(scratch, 'profile')),
  launch: async ({ profile }, use) => {
    const apps: App[] = [];
    await use(async (folder = profile, { environment, from } = {}) => {
      const app = await App.launch(folder, environment, from);
      apps.push(app);
      return app;
    });
    for (const app of apps) await app.quit();
    expect(apps.flatMap((app) => app.errors)).toEqual([]);
  },
  app: async ({ sharedApp }, use) => {
    await startAfresh(sharedApp);
    await use(sharedApp);
    expect(sharedApp.errors).toEqual([]);
  },
  ownApp: async ({ launch, profile, instantProfile }, use) => {
    mkdirSync(profile, { recursive: true });
    for (const name of [DATABASE, 'figures.sqlite'])
      copyFileSync(join(instantProfile, name), join(profile, name));
    await use(await launch());
  },
});

export { expect };
