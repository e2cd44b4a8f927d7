import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base, writeSampleProfile } from '../../e2e/support/fixtures.ts';

export const test = base.extend<object, { history: string }>({
  history: [
    async ({}, use) => {
      const folder = mkdtempSync(join(tmpdir(), 'shut-the-box-'));
      writeSampleProfile(folder, 50);
      await use(folder);
      rmSync(folder, { recursive: true });
    },
    { scope: 'worker' },
  ],
  /** The tour needs some history. */
  profile: ({ profile, history }, use) => {
    cpSync(history, profile, { recursive: true });
    return use(profile);
  },
});

export { expect } from '@playwright/test';
