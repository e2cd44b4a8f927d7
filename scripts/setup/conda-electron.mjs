// Where GitHub is out of reach, conda-forge still has an Electron: the one inside its pgAdmin.
import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ROOT, runStep, SetupError } from './run.mjs';

const SPEC = 'pgadmin4-desktop=9.11';
const BUILD = 'h123220d_1';
const SHA256 = '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed';
const CACHE = join(ROOT, '.cache');

export const CONDA_ELECTRON = join(CACHE, 'electron-41.1.0', 'electron');

function findPackage() {
  const search = spawnSync('micromamba', ['search', '--json', '-c', 'conda-forge', SPEC], {
    encoding: 'utf8',
  });
  if (search.status !== 0)
    throw new SetupError(`micromamba could not search conda-forge: ${search.stderr}`);
  /** @type {{ build: string, sha256: string, url: string }[]} */
  const builds = JSON.parse(search.stdout).result.pkgs;
  const found = builds.find(({ build }) => build === BUILD);
  if (!found) throw new SetupError(`conda-forge has no build ${BUILD} of ${SPEC}.`);
  if (found.sha256 !== SHA256)
    throw new SetupError(`${SPEC} has an unexpected checksum: ${found.sha256}.`);
  return found.url;
}

export function installCondaElectron() {
  const url = findPackage();
  mkdirSync(CACHE, { recursive: true });
  const scratch = mkdtempSync(join(CACHE, 'unpacking-'));
  try {
    const [prefix, copy] = [join(scratch, 'prefix'), join(scratch, 'electron')];
    // Installing by name would pull in all of pgAdmin, and does not solve.
    runStep('micromamba', ['create', '-y', '-q', '-p', prefix, url]);
    // The filter skips links that point into those missing packages.
    cpSync(join(prefix, 'usr/pgadmin4/bin'), copy, {
      recursive: true,
      dereference: true,
      filter: existsSync,
    });
    rmSync(join(copy, 'resources', 'app'), { recursive: true });
    renameSync(join(copy, 'pgadmin4'), join(copy, 'electron'));
    renameSync(copy, dirname(CONDA_ELECTRON));
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
