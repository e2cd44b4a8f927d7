import { availableParallelism } from 'node:os';
import { defineConfig, type TestProjectConfiguration } from 'vitest/config';
import { parseCLI } from 'vitest/node';

/** These need modules of their own: a solver that has solved nothing, or a longer list of opponents. */
const ISOLATED = 'tests/**/{solve-ahead,solving-ahead,another-opponent}.test.ts';
const IN_ENGLISH = { setupFiles: 'tests/catalogues.ts' };
// Vitest does not hand --exclude on to projects.
const { exclude = [] } = parseCLI(['vitest', ...process.argv.slice(2)]).options;

function project(name: string, files: string, options = {}): TestProjectConfiguration {
  const test = { name, include: [files], exclude: [ISOLATED, ...exclude], isolate: false };
  return { extends: true, test: { ...test, ...options } };
}

export default defineConfig({
  test: {
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // Vitest would leave a core idle, which on a small machine is half of them.
    maxWorkers: availableParallelism(),
    restoreMocks: true,
    unstubEnvs: true,
    projects: [
      project('node', 'tests/{main,packaging,scripts,shared}/**/*.test.ts', {
        // Node reads this TypeScript itself, and runs it faster than Vite's rewriting of it.
        experimental: { viteModuleRunner: false, nodeLoader: false },
      }),
      project('renderer', 'tests/renderer/**/*.test.ts', IN_ENGLISH),
      { extends: true, test: { name: 'isolated', include: [ISOLATED], ...IN_ENGLISH } },
    ],
  },
});
