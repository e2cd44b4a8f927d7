// `npm test` runs the everyday stages; `npm test -- STAGE [ARGUMENTS]` runs any one.
import { join } from 'node:path';
import { ensureBundle, ensureCheckedBundle } from './setup/bundle.mjs';
import { appEnvironment, nodeEnvironment } from './setup/electron.mjs';
import { setUpRuntime } from './setup/index.mjs';
import { ensurePrograms, withDisplay } from './setup/linux.mjs';
import { report, ROOT, runInView, runScript, SetupError } from './setup/run.mjs';
import { testOnWindowsNode } from './test-windows.mjs';

/** Those in a group run side by side. The rest are slow or install large things, and must be named. */
const EVERYDAY = [['format', 'lint', 'types'], ['unit'], ['e2e']];
/** These try one thing in many ways, so a plain `npm test` leaves them to the `sweeps` stage. */
const SWEEPS = {
  unit: [
    'play-kills',
    'job-kills',
    'any-damage',
    'any-mixture',
    'mending',
    'every-reason',
    'every-row',
  ].map((name) => `${name}.test.ts`),
  e2e: '(screens|table-sizes|broken-install).spec.ts',
};
/** These start and end the app again and again, or work on its files. They are the `desktop` stage. */
const ON_THE_DESKTOP = '(start|desktop|recovery|data|file-dialogs|regions).spec.ts';
/** What GitHub's Windows and macOS machines have. */
const SMALLEST_SCREEN = '1024x768';
const DESKTOP = {
  Xvfb: ['xvfb'],
  openbox: ['openbox'],
  'dbus-daemon': ['dbus-daemon'],
  xdotool: ['xdotool'],
  setxkbmap: ['x11-xkb-utils'],
  xwininfo: ['x11-utils'],
};
const ORCA = {
  orca: ['orca', 'at-spi2-core'],
  'speech-dispatcher': ['speech-dispatcher', 'speech-dispatcher-espeak-ng'],
  pgrep: ['procps'],
};

/** @param {string} path */
const tool = (path) => join(ROOT, 'node_modules', path);

await runScript(async () => {
  const [only, ...extra] = process.argv.slice(2);
  const electron = setUpRuntime();
  (await import('./catalogues/index.mjs')).writeMessageTypes();
  /** @param {string[]} args */
  const node = (...args) => runInView(process.execPath, [...args, ...extra], { cwd: ROOT });
  /** @param {string[]} options */
  const vitest = (...options) =>
    runInView(electron, [tool('vitest/vitest.mjs'), 'run', ...options, ...extra], {
      cwd: ROOT,
      env: nodeEnvironment(electron),
    });
  /** @param {string[]} options */
  async function playwright(...options) {
    await ensureBundle();
    const args = [tool('@playwright/test/cli.js'), 'test', ...options, ...extra];
    return runInView(...withDisplay(process.execPath, args, SMALLEST_SCREEN), {
      cwd: ROOT,
      env: { ...appEnvironment(), ELECTRON_EXECUTABLE: electron },
    });
  }
  /**
   * @param {string} project
   * @param {Record<string, string[]>} programs
   */
  function onX11(project, programs) {
    if (process.platform !== 'linux') throw new SetupError(`The ${project} stage needs Linux.`);
    ensurePrograms(programs);
    return playwright('--config=tests/x11/playwright.config.ts', `--project=${project}`);
  }

  /** @param {string[]} options */
  const e2e = (...options) => playwright('--config=playwright.config.ts', ...options);

  /** @type {Record<string, () => Promise<number>>} */
  const stages = {
    format: () => node(tool('prettier/bin/prettier.cjs'), '--check', '--cache', '.'),
    lint: async () =>
      (await node(tool('oxlint/bin/oxlint'), '--type-aware', '--deny-warnings')) ||
      runInView(process.execPath, [tool('knip/bin/knip.js')], { cwd: ROOT }),
    words: async () => {
      (await import('./catalogues/index.mjs')).writeWords();
      return 0;
    },
    types: () => node(tool('typescript/bin/tsc')),
    unit: () => (only ? vitest() : vitest(...SWEEPS.unit.map((name) => `--exclude=**/${name}`))),
    e2e: () => (only ? e2e() : e2e(`--grep-invert=${SWEEPS.e2e}|${ON_THE_DESKTOP}`)),
    desktop: () => e2e(ON_THE_DESKTOP),
    sweeps: async () => (await vitest(...SWEEPS.unit)) || e2e(SWEEPS.e2e),
    languages: () => playwright('--config=tests/languages/playwright.config.ts'),
    package: async () => {
      // Each worker would otherwise check the types for itself.
      await ensureCheckedBundle();
      return playwright('--config=tests/packaging/playwright.config.ts');
    },
    windows: () => testOnWindowsNode(extra),
    libreoffice: () => {
      ensurePrograms({ soffice: ['libreoffice-calc-nogui'] });
      return vitest('--config=tests/libreoffice/vitest.config.ts');
    },
    x11: () => onX11('x11', DESKTOP),
    'screen-reader': () => onX11('screen-reader', { ...DESKTOP, ...ORCA }),
  };
  if (only !== undefined && !Object.hasOwn(stages, only)) {
    throw new SetupError(
      `There is no stage "${only}". The stages are ${Object.keys(stages).join(', ')}.`,
    );
  }

  for (const names of only === undefined ? EVERYDAY : [[only]]) {
    report(`\n== ${names.join(', ')}`);
    const codes = await Promise.all(names.map(async (name) => stages[name]?.()));
    const failure = codes.find((code) => code !== 0);
    if (failure) return failure;
  }
  return 0;
});
