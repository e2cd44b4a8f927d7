import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base, expect } from '@playwright/test';
import { App, ELECTRON, ROOT } from './app.ts';

export const AS_NODE = { cwd: ROOT, env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' } };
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

export const test = base.extend<
  {
    /** A folder of the test's own. */
    scratch: string;
    profile: string;
    /** Starts the app on the test's profile, or another. */
    launch: (folder?: string, options?: { environment?: object; from?: string }) => Promise<App>;
    /** The app at Home, on a new profile, at Instant pace. */
    app: App;
  },
  {
    /** The database of a new profile whose player chose Instant. Choosing it in each test is slow. */
    instantDatabase: string;
  }
>({
  instantDatabase: [
    async ({}, use) => {
      const folder = mkdtempSync(join(tmpdir(), 'shut-the-box-'));
      const app = await App.launch(folder);
      await app.choose('Instant');
      await app.quit();
      await use(join(folder, DATABASE));
      rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
    },
    { scope: 'worker' },
  ],
  scratch: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), 'shut-the-box-'));
    await use(folder);
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  },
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
  app: async ({ launch, profile, instantDatabase }, use) => {
    mkdirSync(profile, { recursive: true });
    copyFileSync(instantDatabase, join(profile, DATABASE));
    await use(await launch());
  },
});

export { expect };
