import { defineConfig } from '@playwright/test';
import everyday from '../../playwright.config.ts';

export default defineConfig(everyday, {
  testDir: '.',
  outputDir: '../../test-results/languages',
  // The tours often wait for a frame, which would leave a core idle.
  workers: 3,
});
