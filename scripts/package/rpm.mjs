import { copyFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runStep } from '../setup/run.mjs';
import { rpmSpec } from './languages.mjs';
import { NAME, packageVersion, setModes, withLinuxTree } from './linux-tree.mjs';
import { ensureTools } from './tools.mjs';

/**
 * @param {string} unpacked the folder from `buildUnpacked`
 * @param {import('./linux-tree.mjs').PackageOptions} options
 * @returns {string} the path of the .rpm
 */
export function buildRpm(
  unpacked,
  { out, arch = process.arch, version = packageVersion(), compress = true },
) {
  ensureTools({ rpmbuild: ['rpm'] });
  const architecture = arch === 'x64' ? 'x86_64' : 'aarch64';
  const rpm = join(out, `${NAME}-${version}-1.${architecture}.rpm`);
  withLinuxTree(unpacked, (tree, scratch) => {
    setModes(tree);
    // A macro cannot hold every path, so rpmbuild sees neither the checkout's nor the package's.
    writeFileSync(join(scratch, 'spec'), rpmSpec());
    const macros = {
      tree,
      app_version: version,
      _topdir: scratch,
      _rpmdir: scratch,
      _rpmfilename: 'built.rpm',
      // The .deb's xz, on every core.
      _binary_payload: compress ? 'w1T0.xzdio' : 'w0.gzdio',
    };
    const defines = Object.entries(macros).map(([name, value]) => `--define=${name} ${value}`);
    const args = ['-bb', '--quiet', `--target=${architecture}-linux`, ...defines, 'spec'];
    runStep('rpmbuild', args, { cwd: scratch });
    copyFileSync(join(scratch, 'built.rpm'), rpm);
  });
  return rpm;
}
