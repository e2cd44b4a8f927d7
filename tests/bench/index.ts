// `npm run bench [-- PART…]` prints a table of measurements against the goals in docs/performance.md.
import { execFileSync } from 'node:child_process';
import { cpSync, rmSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { join } from 'node:path';
import { oneOf, runCommand, UsageError } from '../../scripts/command-line.ts';
import { bareRuntime, buildUnpacked } from '../../scripts/package/builder.mjs';
import { ownSize, sizeOf } from '../../scripts/package/sizes.mjs';
import { mb, report, times } from './figures.ts';
import { frames } from './frames.ts';
import { household } from './household.ts';
import { layout } from './layout.ts';
import { endurance, launch, presses, resting } from './lightness.ts';
import { BENCH_FOLDER } from './profiles.ts';
import { puzzle } from './puzzle.ts';
import { firstSaves } from './saving.ts';
import { longWork, scale } from './scale.ts';
import { solving } from './solving.ts';
import { upkeep } from './upkeep.ts';

/** The same runtime with the bare app as its own, so that neither goes through Electron's default app. */
function installBareWindow() {
  const folder = join(BENCH_FOLDER, 'bare');
  process.noAsar = true;
  rmSync(folder, { recursive: true, force: true });
  cpSync(bareRuntime(), folder, { recursive: true });
  cpSync(join(import.meta.dirname, 'bare'), join(folder, 'resources', 'app'), { recursive: true });
  process.noAsar = false;
  return join(folder, 'electron');
}

/** A file that has just been written is cached as its writer left it, which sways time and memory. */
function dropFromCache(path: string) {
  execFileSync('sync', [path]);
  execFileSync('dd', [`if=${path}`, 'iflag=nocache', 'count=0', 'status=none']);
}

function size({ folder }: { folder: string }) {
  const [own, installed, bare] = [ownSize(folder), sizeOf(folder), sizeOf(bareRuntime())];
  report('Own code, fonts and art', mb(own), '≤ 5 MB', own <= 5e6);
  report(
    'Installed size',
    `${times(installed / bare)} (${mb(installed)}, bare ${mb(bare)})`,
    'below bare',
    installed < bare,
  );
}

const PARTS = {
  launch,
  resting,
  endurance,
  presses,
  frames,
  layout,
  solving,
  puzzle,
  size,
  'first-saves': firstSaves,
  scale,
  household,
  'long-work': longWork,
  upkeep,
};
const NAMES = Object.keys(PARTS);

await runCommand(`npm run bench -- [${NAMES.join('|')}]…`, async () => {
  const named = process.argv.slice(2).map((name) => oneOf('A part', name, NAMES));
  if (process.platform !== 'linux')
    throw new UsageError('The benchmark reads /proc, so it runs only on Linux.');
  const folder = await buildUnpacked();
  const built = { folder, app: join(folder, 'shut-the-box'), bare: installBareWindow() };
  for (const executable of [built.app, built.bare]) dropFromCache(executable);

  console.log(
    `Electron ${process.versions.electron} on ${availableParallelism()} cores of ${cpus()[0].model}\n`,
  );
  console.log('| Measure | Result | Goal | |\n| --- | --- | --- | --- |');
  for (const name of named.length > 0 ? named : NAMES) await PARTS[name](built);
});
