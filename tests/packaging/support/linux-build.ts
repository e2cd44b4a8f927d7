import { test as base } from '@playwright/test';
import { buildUnpacked } from '../../../scripts/package/builder.mjs';
import { makeScratch, removeScratch } from './commands.ts';

/** The unpacked app is built once, for all the packages that a run makes from it. */
export const test = base.extend<object, { unpacked: string }>({
  unpacked: [
    async ({}, use) => {
      const out = makeScratch();
      await use(await buildUnpacked({ out }));
      removeScratch(out);
    },
    { scope: 'worker' },
  ],
});
