import { cpSync } from 'node:fs';
import { inNewFolder, test as base, writeSampleProfile } from '../../e2e/support/fixtures.ts';

export const test = base.extend<object, { history: string }>({
  history: [
    ({}, use) =>
      inNewFolder((folder) => {
        writeSampleProfile(folder, 50);
        return use(folder);
      }),
    { scope: 'worker' },
  ],
  /** The tour needs some history. */
  profile: ({ profile, history }, use) => {
    cpSync(history, profile, { recursive: true });
    return use(profile);
  },
});

export { expect } from '@playwright/test';
