// The `windows` stage: the build and the main process's tests, on Node for Windows under Wine.
import { closeSync, cpSync, openSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { report, ROOT, runInView, SetupError } from './setup/run.mjs';
import {
  ensureWindowsNode,
  ensureWindowsPackages,
  ensureWine,
  withWinePrefix,
} from './setup/wine.mjs';

/** The exit code by which test harnesses tell a skip from a pass or a failure. */
const DID_NOT_RUN = 77;
const NOT_SOURCES = ['.git', '.cache', 'node_modules', 'dist', 'release', 'test-results'];
/** Wine is slow, so it is spared what opens, moves or locks files only as another test here does. */
const USUAL_TESTS = [
  'tests/main',
  'tests/scripts/setup',
  '--exclude=**/{derived,figures,mats,menu,window}/**',
  '--exclude=**/{query-plans,pub-rules,merge,corrections,games,heard,line-ids,puzzle-boxes,people,settings}.test.ts',
  '--exclude=**/{any-damage,any-mixture}.test.ts',
  // Each spends a while waiting for Wine's server.
  '--maxWorkers=3',
];

/** @param {string} scratch */
function copyProject(scratch) {
  // Windows' folders often have spaces and accents in their names.
  const copy = join(scratch, 'Zoë Smith');
  cpSync(ROOT, copy, {
    recursive: true,
    filter: (path) => !NOT_SOURCES.includes(relative(ROOT, path)),
  });
  symlinkSync(join(ROOT, 'node_modules'), join(copy, 'node_modules'));
  return copy;
}

/**
 * Node under Wine cannot use Linux's pipes, so its input and output are files.
 * @param {string[]} command
 * @param {{ cwd: string, env: NodeJS.ProcessEnv }} options
 */
async function runInWine(command, options) {
  const [empty, log] = [join(options.cwd, '..', 'input'), join(options.cwd, '..', 'output')];
  writeFileSync(empty, '');
  const [input, output] = [openSync(empty, 'r'), openSync(log, 'w')];
  try {
    return await runInView('wine', command, { ...options, stdio: [input, output, output] });
  } finally {
    closeSync(input);
    closeSync(output);
    process.stdout.write(readFileSync(log));
  }
}

/**
 * @param {string[]} args for Vitest. With any, the build is left out.
 * @returns {Promise<number>} the exit code
 */
export async function testOnWindowsNode(args) {
  let node = '';
  try {
    ensureWine();
    node = ensureWindowsNode();
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    report(`The Windows stage did not run. ${error.message}`);
    return DID_NOT_RUN;
  }

  const vitest = ['node_modules/vitest/vitest.mjs', 'run'];
  // The types are the same on every system.
  const build = ['scripts/build.mjs', '--no-types'];
  const steps = args.length > 0 ? [[...vitest, ...args]] : [build, [...vitest, ...USUAL_TESTS]];
  return withWinePrefix(async (env, scratch) => {
    const options = {
      env: { ...env, NODE_PATH: `Z:${ensureWindowsPackages()}` },
      cwd: copyProject(scratch),
    };
    for (const step of steps) {
      report(`node.exe ${step.join(' ')}`);
      if ((await runInWine([node, ...step], options)) !== 0) return 1;
    }
    return 0;
  });
}
