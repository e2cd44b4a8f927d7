import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

/** These need modules of their own: a solver that has solved nothing, or a longer list of opponents. */
const ISOLATED = ['tests/**/{solve-ahead,solving-ahead,another-opponent}.test.ts'];

export default defineConfig({
  test: {
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // Vitest would leave a core idle, which on a small machine is half of them.
    maxWorkers: availableParallelism(),
    restoreMocks: true,
    unstubEnvs: true,
    projects: [
      {
        extends: true,
        test: { name: 'unit', include: ['tests/**/*.test.ts'], exclude: ISOLATED, isolate: false },
      },
      { extends: true, test: { name: 'isolated', include: ISOLATED } },
    ],
  },
});
