// For the tour, which needs a profile with some history.
import { cpSync } from 'node:fs';
import { inNewFolder, test as base, writeSampleProfile } from './fixtures.ts';

export const test = base.extend<object, { history: string }>({
  history: [
    ({}, use) =>
      inNewFolder((folder) => {
        writeSampleProfile(folder, 50);
        return use(folder);
      }),
    { scope: 'worker' },
  ],
  profile: ({ profile, history }, use) => {
    cpSync(history, profile, { recursive: true });
    return use(profile);
  },
});

export { expect } from '@playwright/test';
