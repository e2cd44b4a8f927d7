// Runs electron-builder, for one target and one architecture at a time.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ensureBundle } from '../setup/bundle.mjs';
import { appEnvironment, ensureElectron, runtimeOf } from '../setup/electron.mjs';
import { ensurePackages } from '../setup/packages.mjs';
import { ROOT, SetupError } from '../setup/run.mjs';
import { signing } from './signing.mjs';

export const RELEASE = join(ROOT, 'release');

/** A build that would work on a machine that can reach the builder's tools. */
export class DownloadError extends SetupError {}
const NETWORK_FAILURE =
  /ENOTFOUND|EAI_AGAIN|ECONN\w+|ETIMEDOUT|ENETUNREACH|fetch failed|Response code \d+/;

/** @returns {string} the folder of the bare Electron that this machine's builds are made from */
export function bareRuntime() {
  return runtimeOf(ensureElectron()).folder;
}

/**
 * The builder downloads the pinned Electron itself. A stand-in serves only its own architecture.
 * @param {string} arch
 */
function runtimeArgs(arch) {
  const { folder, isPinned } = runtimeOf(ensureElectron());
  if (isPinned || arch !== process.arch) return [];
  const version = readFileSync(join(folder, 'version'), 'utf8').trim().replace(/^v/, '');
  return [`-c.electronDist=${folder}`, `-c.electronVersion=${version}`];
}

/**
 * @param {string} target one of the builder's, for this system
 * @param {string} arch
 */
export async function runBuilder(target, arch) {
  ensurePackages();
  await ensureBundle();
  const system = { win32: '--win', darwin: '--mac' }[String(process.platform)] ?? '--linux';
  const { args, env } = signing(process.platform, appEnvironment());
  // Electron's Node takes an asar for a folder, so the builder cannot run on it.
  const node = process.versions.electron ? (env.npm_node_execpath ?? 'node') : process.execPath;
  const cli = join(ROOT, 'node_modules', 'electron-builder', 'cli.js');
  const { status, stdout, stderr, error } = spawnSync(
    node,
    [cli, system, `${target}:${arch}`, '--publish=never', ...runtimeArgs(arch), ...args],
    { cwd: ROOT, env, encoding: 'utf8', maxBuffer: Infinity },
  );
  if (error) throw error;
  const output = stdout + stderr;
  if (status === 0) return void process.stderr.write(output);
  const [cause] = NETWORK_FAILURE.exec(output) ?? [];
  if (cause) throw new DownloadError(`Electron or a tool could not be downloaded (${cause})`);
  process.stderr.write(output);
  throw new SetupError('electron-builder failed, as shown above');
}

/**
 * Builds the app as an installer would lay it out.
 * @param {string} [arch]
 * @returns {Promise<string>} its folder, which on macOS holds the .app
 */
export async function buildUnpacked(arch = process.arch) {
  await runBuilder('dir', arch);
  const suffix = arch === 'x64' ? '' : `-${arch}`;
  if (process.platform === 'darwin') return join(RELEASE, `mac${suffix}`);
  return join(RELEASE, `${process.platform === 'win32' ? 'win' : 'linux'}${suffix}-unpacked`);
}
