// Main without its window: the real storage on a real folder, started and quit as the app is.
import { onTestFinished } from 'vitest';
import { runJob } from '../../main/jobs/run-job.ts';
import type { JobStarter } from '../../main/jobs/running-jobs.ts';
import { Profile } from '../../main/saving/profile.ts';
import { Storage } from '../../main/saving/storage.ts';
import { unwrap } from '../../shared/result.ts';
import { recordsIn } from './store/scratch.ts';

/** A worker spends most of a second reading TypeScript. Only the tests of threads need one. */
export const inThisThread: JobStarter = (order, tell) =>
  void setImmediate(() => void runJob(order, tell));

/** Nothing has touched the folder yet. */
export function start(folder: string, startJob = inThisThread) {
  const profile = new Profile(folder, startJob);
  const storage = new Storage(profile);
  const repairs = [];
  const log = [];
  profile.on('repaired', (recovery) => repairs.push(recovery));
  profile.on('trouble', (problem) => log.push(String(problem['cause'] ?? problem)));
  let closing;
  const quit = () => (closing ??= storage.close());
  onTestFinished(quit);
  return {
    profile,
    storage,
    repairs,
    log,
    quit,
    records: async () => unwrap(await profile.query(recordsIn)),
    /** What the app does a few seconds after it starts. */
    upkeep: () => storage.backups.now(),
    /** And after each game. */
    keepBackups: async () => unwrap(await profile.runJob('keepBackups', null)),
    async play(records) {
      for (const record of records) unwrap(await storage.saveGame(record));
    },
  };
}

/** Starts, and reads what Home needs. */
export async function launch(folder: string, startJob?: JobStarter) {
  const app = start(folder, startJob);
  await app.storage.overview(0);
  return app;
}
