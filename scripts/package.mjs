// Builds the installers, and says by name which it could not.
import { buildUnpacked, runBuilder } from './package/builder.mjs';
import { buildDeb } from './package/deb.mjs';
import { planBuilds, USAGE } from './package/plan.mjs';
import { buildRpm } from './package/rpm.mjs';
import { MissingToolError } from './package/tools.mjs';
import { report, runScript, SetupError } from './setup/run.mjs';

/** @type {Map<string, Promise<string>>} */
const unpackedByArch = new Map();

/** @param {import('./package/plan.mjs').Build} build */
async function make(build) {
  const pack = { deb: buildDeb, rpm: buildRpm }[build.target];
  if (!pack) return runBuilder(build);
  const unpacked = unpackedByArch.get(build.arch) ?? buildUnpacked(build);
  unpackedByArch.set(build.arch, unpacked);
  pack(await unpacked, build);
}

await runScript(async () => {
  const args = process.argv.slice(2);
  if (args.includes('--help')) return console.log(USAGE);

  const builds = planBuilds(args, process.platform);
  const lines = [];
  const failures = [];
  for (const build of builds) {
    const name = `${build.target} for ${build.arch}`;
    report(`\n== ${name}`);
    try {
      await make(build);
      lines.push(`Built: ${name}, in ${build.out}`);
    } catch (error) {
      if (!(error instanceof SetupError)) throw error;
      failures.push(error);
      lines.push(`Not built: ${name}. ${error.message}`);
    }
  }
  console.log(`\n${lines.join('\n')}`);

  // With no arguments, whatever is within this machine's reach will do. What is named must be built.
  const isEnough =
    args.length === 0 &&
    failures.length < builds.length &&
    failures.every((error) => error instanceof MissingToolError);
  return failures.length === 0 || isEnough ? 0 : 1;
});
