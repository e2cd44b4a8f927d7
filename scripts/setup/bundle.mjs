import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gatherLicenses } from './licenses.mjs';
import { NODE, report, ROOT, runStep } from './run.mjs';

export const SOURCE_FOLDERS = ['main', 'preload', 'renderer', 'shared', 'locales', 'assets'];
const SOURCE_FILES = ['package.json', 'package-lock.json', 'tsconfig.json', 'vite.config.ts'];
const STAMP = join(ROOT, 'dist', '.sources');
const CHECKED_STAMP = join(ROOT, 'dist', '.checked');

function fingerprint() {
  const inFolders = SOURCE_FOLDERS.flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true, encoding: 'utf8' }).map((name) =>
      join(folder, name),
    ),
  );
  // The build writes this one itself, as do the tests.
  const written = inFolders.filter((name) => !name.endsWith('.generated.ts'));
  const hash = createHash('sha256');
  for (const name of [...SOURCE_FILES, ...written]) {
    const file = statSync(join(ROOT, name), { throwIfNoEntry: false });
    hash.update(`${name} ${file?.size} ${file?.mtimeMs}\n`);
  }
  return hash.digest('hex');
}

/** @param {string} stamp */
const isCurrent = (stamp) => existsSync(stamp) && readFileSync(stamp, 'utf8') === fingerprint();

/** Checks the catalogues but not the types, which the tests have a stage of their own for. */
export async function ensureBundle() {
  if (isCurrent(STAMP)) return;

  report('Building…');
  // Imported late: on a fresh clone they are not installed until the step before this one.
  const { build } = await import('vite');
  const { writeMessageTypes, writeWords } = await import('../catalogues/index.mjs');
  const sources = fingerprint();
  writeMessageTypes();
  writeWords();
  const folder = process.cwd();
  process.chdir(ROOT);
  try {
    for (const mode of ['main', 'preload', 'production']) await build({ mode, logLevel: 'warn' });
  } finally {
    process.chdir(folder);
  }
  gatherLicenses();
  writeFileSync(STAMP, sources);
}

/** For a build that someone will play. Only the compiler finds a wrong id or argument of a message. */
export async function ensureCheckedBundle() {
  const sources = fingerprint();
  await ensureBundle();
  if (isCurrent(CHECKED_STAMP)) return;
  report('Checking types…');
  runStep(NODE, [join('node_modules', 'typescript', 'bin', 'tsc')]);
  writeFileSync(CHECKED_STAMP, sources);
}
