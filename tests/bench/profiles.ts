import { createHash } from 'node:crypto';
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { connect } from '../../main/store/database.ts';
import { FIGURES_SCHEMA } from '../../main/store/derived/schema.ts';
import { keepBackups } from '../../main/store/files/upkeep.ts';
import { MIGRATIONS } from '../../main/store/migrations/index.ts';
import { backupFolder } from '../../main/store/paths.ts';
import { saveSettings } from '../../main/store/records/settings.ts';
import { DEFAULT_SETTINGS, LESSONS, type Settings } from '../../shared/settings.ts';
import { App, ROOT } from '../e2e/support/app.ts';

const FORMAT = createHash('sha256')
  .update(JSON.stringify([MIGRATIONS, FIGURES_SCHEMA]))
  .digest('hex')
  .slice(0, 8);
export const BENCH_FOLDER = join(ROOT, '.cache', 'bench');

/** A new copy of a sample profile. The backups are made now, so that none runs while we measure. */
export async function sampleProfile(rounds: number, settings: Partial<Settings> = {}, people = 1) {
  const sample = join(BENCH_FOLDER, `sample-${FORMAT}-${rounds}-${people}`);
  if (!existsSync(sample)) {
    console.error(`Writing a profile of ${rounds} rounds…`);
    const partial = `${sample}.partial`;
    rmSync(partial, { recursive: true, force: true });
    execFileSync(process.execPath, [
      join(ROOT, 'scripts/sample-profile.ts'),
      partial,
      String(rounds),
      `--people=${people}`,
    ]);
    renameSync(partial, sample);
  }
  const folder = join(BENCH_FOLDER, `in-use-${rounds}-${people}`);
  rmSync(folder, { recursive: true, force: true });
  cpSync(sample, folder, { recursive: true, filter: (path) => path !== backupFolder(sample) });
  const database = connect(folder);
  saveSettings(database, { ...DEFAULT_SETTINGS, lessonsLearnt: LESSONS, ...settings });
  await keepBackups(database, folder, () => {});
  database.close();
  return folder;
}

/** What a keen player reaches. */
export const USUAL_ROUNDS = 10_000;
export const SIZES = [100, USUAL_ROUNDS, 100_000];
export const AT_EACH_SIZE = `at ${SIZES.map((rounds) => rounds.toLocaleString('en')).join(' / ')} rounds`;

/** Hands the app over as soon as Home is drawn, which is when a player could first press. */
export async function withApp<Value>(profile: string, use: (app: App) => Promise<Value>) {
  const app = await App.launch(profile);
  try {
    return await use(app);
  } finally {
    await app.quit();
  }
}
