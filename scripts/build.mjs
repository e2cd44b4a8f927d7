import { ensureBundle, ensureCheckedBundle } from './setup/bundle.mjs';
import { ensurePackages } from './setup/packages.mjs';
import { runScript } from './setup/run.mjs';

await runScript(async () => {
  ensurePackages();
  await (process.argv.includes('--no-types') ? ensureBundle() : ensureCheckedBundle());
});
