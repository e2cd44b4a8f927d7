import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './run.mjs';

const PREFACE = `# Third-party licences

Shut the Box includes the software and fonts below. SQLite is in the public domain. Electron's and
Chromium's licences come with the runtime.

`;

/** @param {string[]} path */
const read = (...path) => readFileSync(join(ROOT, ...path), 'utf8');

/** @param {string} name */
function noticeOf(name, file = 'LICENSE') {
  const { version, license } = JSON.parse(read('node_modules', name, 'package.json'));
  return `## ${name} - ${version} (${license})\n\n${read('node_modules', name, file)}`;
}

/** Vite lists what it bundles as code. That leaves out the fonts, and Atomico, which Cally holds. */
export function gatherLicenses() {
  const bundled = ['main', 'preload', 'renderer'].flatMap((part) =>
    read('dist', part, 'licenses.md')
      .split(/^(?=## \S+ - \d)/m)
      .slice(1),
  );
  const { devDependencies } = JSON.parse(read('package.json'));
  const fonts = Object.keys(devDependencies).filter((name) => name.startsWith('@fontsource'));
  const notices = new Set(
    [...bundled, ...fonts.map((name) => noticeOf(name)), noticeOf('atomico', 'LICENCE')].map(
      (notice) => `${notice.trim()}\n`,
    ),
  );
  writeFileSync(
    join(ROOT, 'dist', 'THIRD-PARTY-LICENSES.md'),
    PREFACE + [...notices].sort().join('\n'),
  );
}
