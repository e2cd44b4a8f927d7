// Builds this system's installers into release/, and says by name which it could not.
import { buildUnpacked, DownloadError, RELEASE, runBuilder } from './package/builder.mjs';
import { buildDeb } from './package/deb.mjs';
import { planBuilds, USAGE } from './package/plan.mjs';
import { report, runScript, SetupError } from './setup/run.mjs';

await runScript(async () => {
  const args = process.argv.slice(2);
  if (args.includes('--help')) return console.log(USAGE);

  const builds = planBuilds(args, process.platform);
  const lines = [];
  const failures = [];
  for (const { target, arch } of builds) {
    const name = `${target} for ${arch}`;
    report(`\n== ${name}`);
    try {
      if (target === 'deb') buildDeb(await buildUnpacked(arch), { arch });
      else await runBuilder(target, arch);
      lines.push(`Built: ${name}, in ${RELEASE}`);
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
    failures.every((error) => error instanceof DownloadError);
  return failures.length === 0 || isEnough ? 0 : 1;
});
