import { ensureBundle } from './setup/bundle.mjs';
import { ensurePackages } from './setup/packages.mjs';
import { runScript } from './setup/run.mjs';

await runScript(async () => {
  ensurePackages();
  await ensureBundle();
});
