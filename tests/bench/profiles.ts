import { createHash } from 'node:crypto';
import { execFileSync } from 'node:child_process';
import { existsSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { connect } from '../../main/store/database.ts';
import { isDailyBackupDue } from '../../main/store/files/backup-list.ts';
import { keepBackups } from '../../main/store/files/upkeep.ts';
import { MIGRATIONS } from '../../main/store/migrations/index.ts';
import { backupFolder } from '../../main/store/paths.ts';
import { saveSettings } from '../../main/store/settings.ts';
import { DEFAULT_SETTINGS, LESSONS, type Settings } from '../../shared/settings.ts';
import { App, ROOT } from '../e2e/support/app.ts';
import { START_MS } from './running.ts';

const FORMAT = createHash('sha256').update(JSON.stringify(MIGRATIONS)).digest('hex').slice(0, 8);
export const BENCH_FOLDER = join(ROOT, '.cache', 'bench');

/** A sample profile, kept between runs. The backups are made now, so that none runs while we measure. */
export async function sampleProfile(rounds: number, settings: Partial<Settings> = {}) {
  const folder = join(BENCH_FOLDER, `${FORMAT}-${rounds}`);
  if (!existsSync(folder)) {
    console.error(`Writing a profile of ${rounds} rounds…`);
    const partial = `${folder}.partial`;
    rmSync(partial, { recursive: true, force: true });
    execFileSync(process.execPath, [
      join(ROOT, 'scripts/sample-profile.ts'),
      partial,
      String(rounds),
    ]);
    renameSync(partial, folder);
  }
  const database = connect(folder);
  saveSettings(database, { ...DEFAULT_SETTINGS, lessonsLearnt: LESSONS, ...settings });
  if (isDailyBackupDue(folder, new Date()))
    rmSync(backupFolder(folder), { recursive: true, force: true });
  await keepBackups(database, folder, () => {});
  database.close();
  return folder;
}

export const SIZES = [100, 100_000, 1_000_000];

export async function withApp<Value>(profile: string, use: (app: App) => Promise<Value>) {
  const app = await App.launch(profile);
  try {
    await app.settle();
    return await use(app);
  } finally {
    await app.quit();
  }
}

/** Home goes on loading after it is drawn, which would be timed with whatever came first. */
export function withStartedApp<Value>(profile: string, use: (app: App) => Promise<Value>) {
  return withApp(profile, async (app) => {
    await pause(START_MS);
    return use(app);
  });
}
