// What a history costs with nobody asking: the room for a backup, and the check at each start.
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { inWorkers, RunningJobs } from '../../main/jobs/running-jobs.ts';
import { currentBackupPath } from '../../main/store/paths.ts';
import { unwrap } from '../../shared/result.ts';
import { ROOT } from '../e2e/support/app.ts';
import { interleaved, ms, report } from './figures.ts';
import { sampleProfile, SIZES, USUAL_ROUNDS } from './profiles.ts';

const RUNS = 5;

/** The processor time of every thread, from starting the app's own worker. */
async function checkTime(profile: string) {
  const worker = inWorkers(join(ROOT, 'dist', 'main', 'worker.cjs'));
  const before = process.cpuUsage();
  unwrap(await new RunningJobs(profile, worker, console.error).run('checkHistory', null));
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

export async function upkeep() {
  for (const rounds of SIZES.filter((size) => size >= USUAL_ROUNDS)) {
    const [profile, at] = [await sampleProfile(rounds), `at ${rounds.toLocaleString('en')} rounds`];
    const each = statSync(currentBackupPath(profile)).size / rounds / 1000;
    report(`A backup ${at}`, `${each.toFixed(2)} KB a round`, '≤ 0.6 KB', each <= 0.6);

    const [time] = await interleaved(RUNS, () => checkTime(profile));
    const share = (time * USUAL_ROUNDS) / rounds;
    report(
      `The check at each start ${at}`,
      `${ms(share)} per 10,000 rounds`,
      'under 1 s',
      share < 1000,
    );
  }
}
