import { defineConfig } from '@playwright/test';

export default defineConfig({
  outputDir: '../../test-results/x11',
  timeout: 240_000,
  expect: { timeout: 20_000 },
  workers: 1,
  forbidOnly: process.env.CI !== undefined,
  reporter: 'list',
  projects: [
    { name: 'x11', testMatch: ['keys.spec.ts', 'window.spec.ts'] },
    { name: 'screen-reader', testMatch: 'screen-reader.spec.ts' },
  ],
});
