// Runs electron-builder, for one target and one architecture at a time.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ensureCheckedBundle } from '../setup/bundle.mjs';
import { appEnvironment, ensureElectron, runtimeOf } from '../setup/electron.mjs';
import { ensurePackages } from '../setup/packages.mjs';
import { NODE, ROOT, SetupError } from '../setup/run.mjs';
import { RELEASE } from './plan.mjs';
import { signing } from './signing.mjs';
import { MissingToolError } from './tools.mjs';

/** @import { Build } from './plan.mjs' */

const NETWORK_FAILURE =
  /ENOTFOUND|EAI_AGAIN|ECONN\w+|ETIMEDOUT|ENETUNREACH|fetch failed|Response code \d+/;

/** @returns {string} the folder of the bare Electron that this machine's builds are made from */
export function bareRuntime() {
  return runtimeOf(ensureElectron()).folder;
}

/** @param {NodeJS.Platform} platform */
function builderNameOf(platform) {
  if (platform === 'win32') return 'win';
  return platform === 'darwin' ? 'mac' : 'linux';
}

/**
 * The builder downloads the pinned Electron itself. Any other serves only this kind of machine.
 * @param {Build} build
 */
function runtimeArgs({ platform, arch }) {
  if (platform !== process.platform || arch !== process.arch) return [];
  const { folder, isPinned } = runtimeOf(ensureElectron());
  if (isPinned) return [];
  const version = readFileSync(join(folder, 'version'), 'utf8').trim().replace(/^v/, '');
  return [`-c.electronDist=${folder}`, `-c.electronVersion=${version}`];
}

/**
 * @param {Build} build whose target is one of the builder's
 * @param {NodeJS.ProcessEnv} [environment]
 */
export async function runBuilder(build, environment = appEnvironment()) {
  ensurePackages();
  await ensureCheckedBundle();
  const { args, env } = signing(build.platform, environment);
  // NSIS and 7-Zip read paths in the locale's encoding, and the plain C locale has no accents.
  if (process.platform === 'linux') env.LC_ALL = 'C.UTF-8';
  const builder = spawn(
    NODE,
    [
      join(ROOT, 'node_modules', 'electron-builder', 'cli.js'),
      `--${builderNameOf(build.platform)}`,
      `${build.target}:${build.arch}`,
      '--publish=never',
      `-c.directories.output=${build.out}`,
      ...runtimeArgs(build),
      ...args,
    ],
    { cwd: ROOT, env, stdio: ['ignore', 'pipe', 'pipe'] },
  );
  let output = '';
  for (const stream of [builder.stdout, builder.stderr])
    stream.setEncoding('utf8').on('data', (text) => (output += text));
  const [status] = await once(builder, 'close');

  const [cause] = NETWORK_FAILURE.exec(output) ?? [];
  if (status !== 0 && cause)
    throw new MissingToolError(`Electron or a tool could not be downloaded (${cause})`);
  process.stderr.write(output);
  if (status !== 0) throw new SetupError('electron-builder failed, as shown above');
}

/**
 * Builds the app as an installer would lay it out.
 * @param {Partial<Build>} [build] by default, for this machine
 * @param {NodeJS.ProcessEnv} [environment]
 * @returns {Promise<string>} its folder, which for macOS holds the .app
 */
export async function buildUnpacked(
  { platform = process.platform, arch = process.arch, out = RELEASE } = {},
  environment,
) {
  await runBuilder({ target: 'dir', platform, arch, out }, environment);
  const name = builderNameOf(platform) + (arch === 'x64' ? '' : `-${arch}`);
  return join(out, platform === 'darwin' ? name : `${name}-unpacked`);
}
