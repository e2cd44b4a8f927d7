import { defineConfig } from '@playwright/test';
import everyday from '../../playwright.config.ts';

export default defineConfig(everyday, { testDir: '.', outputDir: '../../test-results/languages' });
