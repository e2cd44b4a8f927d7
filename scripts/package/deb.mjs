import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { runStep } from '../setup/run.mjs';
import {
  entriesOf,
  NAME,
  packageVersion,
  setModes,
  source,
  withLinuxTree,
  writeFiles,
} from './linux-tree.mjs';
import { sizeOf } from './sizes.mjs';
import { filledIn } from './templates.mjs';
import { ensureTools } from './tools.mjs';

/** @param {string} version */
function documents(version) {
  const date = new Date().toUTCString().replace('GMT', '+0000');
  const license = String(source('LICENSE')).trim();
  return {
    [`doc/${NAME}/changelog.gz`]: gzipSync(filledIn('changelog', { version, date }), { level: 9 }),
    [`doc/${NAME}/copyright`]: filledIn('copyright', { license }),
    [`lintian/overrides/${NAME}`]: source('packaging/linux/lintian-overrides'),
  };
}

/** @param {string} tree */
function checksums(tree) {
  return entriesOf(tree)
    .filter(({ entry }) => entry.isFile())
    .map(
      ({ name, path }) =>
        `${createHash('md5').update(readFileSync(path)).digest('hex')}  ${name}\n`,
    )
    .join('');
}

/**
 * @param {string} unpacked the folder from `buildUnpacked`
 * @param {import('./linux-tree.mjs').PackageOptions} options
 * @returns {string} the path of the .deb
 */
export function buildDeb(
  unpacked,
  { out, arch = process.arch, version = packageVersion(), compress = true },
) {
  ensureTools({ 'dpkg-deb': ['dpkg'] });
  const architecture = arch === 'x64' ? 'amd64' : arch;
  const deb = join(out, `${NAME}_${version}_${architecture}.deb`);
  withLinuxTree(unpacked, (tree) => {
    writeFiles(join(tree, 'usr/share'), documents(version));
    const kibibytes = Math.ceil(sizeOf(tree) / 1024);
    writeFiles(join(tree, 'DEBIAN'), {
      control: filledIn('control', { version, architecture, kibibytes }),
      md5sums: checksums(tree),
    });
    setModes(tree);
    // Higher levels of xz take minutes.
    const compression = compress ? ['-Zxz', '-z1'] : ['-Znone'];
    runStep('dpkg-deb', ['--root-owner-group', ...compression, '--build', tree, deb]);
  });
  return deb;
}
