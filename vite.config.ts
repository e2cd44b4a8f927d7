import { builtinModules } from 'node:module';
import { defineConfig, type UserConfig } from 'vite';

const PROVIDED_AT_RUN_TIME = ['electron', /^node:/, ...builtinModules];

/** CommonJS, because a sandboxed preload cannot be a module and main starts sooner as a script. */
function script(part: string, input: Record<string, string>): UserConfig {
  return {
    ssr: { noExternal: true },
    build: {
      ssr: true,
      outDir: `dist/${part}`,
      target: 'node24',
      license: { fileName: 'licenses.md' },
      rolldownOptions: {
        input,
        external: PROVIDED_AT_RUN_TIME,
        output: {
          format: 'cjs',
          // Functions keep their names, for the stack traces in the log.
          minify: { mangle: { keepNames: true } },
          entryFileNames: '[name].cjs',
          chunkFileNames: '[name]-[hash].cjs',
        },
      },
    },
  };
}

const renderer: UserConfig = {
  root: 'renderer',
  build: {
    outDir: '../dist/renderer',
    emptyOutDir: true,
    target: 'chrome146',
    license: { fileName: 'licenses.md' },
    modulePreload: { polyfill: false },
    // The content security policy allows no data: URLs.
    assetsInlineLimit: 0,
    // What the first screen needs comes as one file: each request delays the start.
    rolldownOptions: {
      output: { codeSplitting: { groups: [{ name: 'app', tags: ['$initial'] }] } },
    },
  },
};

export default defineConfig(({ mode }) => {
  if (mode === 'main')
    return script('main', { index: 'main/index.ts', worker: 'main/jobs/worker.ts' });
  if (mode === 'preload') return script('preload', { index: 'preload/index.ts' });
  return renderer;
});
