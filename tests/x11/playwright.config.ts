import { defineConfig } from '@playwright/test';

export default defineConfig({
  outputDir: '../../test-results/x11',
  timeout: 240_000,
  expect: { timeout: 20_000 },
  fullyParallel: true,
  workers: 2,
  forbidOnly: process.env.CI !== undefined,
  reporter: 'list',
  projects: [
    { name: 'x11', testMatch: ['keys.spec.ts', 'window.spec.ts'] },
    // Each test has a desktop of its own, but Orca will not run twice on one machine.
    { name: 'screen-reader', testMatch: 'screen-reader.spec.ts', workers: 1 },
  ],
});
