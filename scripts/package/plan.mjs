import { parseArgs } from 'node:util';
import { SetupError } from '../setup/run.mjs';

/** @type {Partial<Record<NodeJS.Platform, string[]>>} */
const INSTALLERS = { win32: ['nsis'], darwin: ['dmg'], linux: ['deb', 'AppImage'] };
const ARCHITECTURES = ['x64', 'arm64'];

export const USAGE = 'Usage: npm run package -- [nsis|dmg|deb|AppImage|dir]... [--arch x64|arm64]';

/** @param {string[]} args */
function parse(args) {
  try {
    return parseArgs({
      args,
      allowPositionals: true,
      options: { arch: { type: 'string', multiple: true } },
    });
  } catch (error) {
    throw new SetupError(`${error instanceof Error ? error.message : String(error)}\n${USAGE}`);
  }
}

/**
 * @param {string[]} args
 * @param {NodeJS.Platform} platform
 * @returns {{ target: string, arch: string }[]} what was asked for, or else all that the system has
 */
export function planBuilds(args, platform) {
  const installers = INSTALLERS[platform];
  if (!installers) throw new SetupError(`There are no installers for ${platform}.`);
  const { positionals, values } = parse(args);
  const targets = positionals.length > 0 ? positionals : installers;
  const architectures = values.arch ?? ARCHITECTURES;

  /** @type {(asked: string[], known: string[]) => void} */
  const refuseUnknown = (asked, known) => {
    const unknown = asked.find((name) => !known.includes(name));
    if (unknown === undefined) return;
    throw new SetupError(`This system builds ${known.join(', ')}, not "${unknown}".\n${USAGE}`);
  };
  refuseUnknown(targets, [...installers, 'dir']);
  refuseUnknown(architectures, ARCHITECTURES);
  return architectures.flatMap((arch) => targets.map((target) => ({ target, arch })));
}
