import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { parseCLI } from 'vitest/node';

/** These need modules of their own: a solver that has solved nothing, or a longer list of opponents. */
const ISOLATED = ['tests/**/{solve-ahead,solving-ahead,another-opponent}.test.ts'];
// Vitest does not hand --exclude on to projects.
const { exclude = [] } = parseCLI(['vitest', ...process.argv.slice(2)]).options;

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
        test: {
          name: 'unit',
          include: ['tests/**/*.test.ts'],
          exclude: [...ISOLATED, ...exclude],
          isolate: false,
        },
      },
      { extends: true, test: { name: 'isolated', include: ISOLATED } },
    ],
  },
});
