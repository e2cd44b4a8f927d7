import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { ROOT, SetupError } from '../setup/run.mjs';

/**
 * @typedef {object} Build
 * @property {string} target an installer, or `dir` for the unpacked app
 * @property {NodeJS.Platform} platform that it runs on
 * @property {string} arch
 * @property {string} out the folder that it goes into
 */

export const RELEASE = resolve(ROOT, 'release');

/** @type {Record<string, NodeJS.Platform>} */
const INSTALLERS = {
  nsis: 'win32',
  zip: 'win32',
  dmg: 'darwin',
  deb: 'linux',
  rpm: 'linux',
  AppImage: 'linux',
};
const ARCHITECTURES = ['x64', 'arm64'];

export const USAGE = `Usage: npm run package -- [${Object.keys(INSTALLERS).join('|')}|dir]... [--arch x64|arm64] [--out DIR]`;

/** @param {string[]} args */
function parse(args) {
  try {
    return parseArgs({
      args,
      allowPositionals: true,
      options: { arch: { type: 'string', multiple: true }, out: { type: 'string' } },
    });
  } catch (error) {
    throw new SetupError(`${error instanceof Error ? error.message : String(error)}\n${USAGE}`);
  }
}

/**
 * @param {string[]} asked
 * @param {string[]} known
 */
function refuseUnknown(asked, known) {
  const unknown = asked.find((name) => !known.includes(name));
  if (unknown === undefined) return;
  throw new SetupError(`This system builds ${known.join(', ')}, not "${unknown}".\n${USAGE}`);
}

/**
 * @param {string[]} args
 * @param {NodeJS.Platform} host
 * @returns {Build[]} what was asked for, or else all of the host's own installers
 */
export function planBuilds(args, host) {
  /** @param {NodeJS.Platform[]} platforms */
  const installersFor = (...platforms) =>
    Object.entries(INSTALLERS).flatMap(([name, its]) => (platforms.includes(its) ? [name] : []));
  const own = installersFor(host);
  if (own.length === 0) throw new SetupError(`There are no installers for ${host}.`);

  const { positionals, values } = parse(args);
  const targets = positionals.length > 0 ? positionals : own;
  const architectures = values.arch ?? ARCHITECTURES;
  // The builder has its Windows tools for every system. The other installers need their own.
  refuseUnknown(targets, [...installersFor(host, 'win32'), 'dir']);
  refuseUnknown(architectures, ARCHITECTURES);

  const out = resolve(process.env.INIT_CWD ?? '', values.out ?? RELEASE);
  return architectures.flatMap((arch) =>
    targets.map((target) => ({ target, platform: INSTALLERS[target] ?? host, arch, out })),
  );
}
