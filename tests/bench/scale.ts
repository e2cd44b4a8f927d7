// How the app bears a long history.
import { mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { currentBackupPath } from '../../main/store/paths.ts';
import type { App } from '../e2e/support/app.ts';
import { SOLO } from '../shared/known-games.ts';
import { interleaved, mb, median, ms, report } from './figures.ts';
import { launchTimes, type Executables } from './lightness.ts';
import { AT_EACH_SIZE, BENCH_FOLDER, sampleProfile, SIZES, withApp } from './profiles.ts';
import { saveTimes } from './saving.ts';
import { statistics } from './statistics.ts';

/** On the machine that docs/performance.md describes. */
const IMPORT_SECONDS = 12;

const saveTime = async (app: App) => median(await saveTimes(app, SOLO));

/** Runs long work, while asking main for something once a frame. */
function whileAsking(app: App, call: string) {
  return app.page.evaluate(async (name) => {
    const start = performance.now();
    let answer;
    void window['shutTheBox'][name]().then((result) => (answer = result));
    let longestWait = 0;
    while (!answer) {
      const asked = performance.now();
      await window['shutTheBox'].readSettings();
      await new Promise(requestAnimationFrame);
      longestWait = Math.max(longestWait, performance.now() - asked);
    }
    if (!answer.ok) throw new Error(answer.refusal);
    return { seconds: (performance.now() - start) / 1000, longestWait };
  }, call);
}

export async function scale({ app: executable }: Executables) {
  await statistics();
  const profiles = [];
  for (const rounds of SIZES) profiles.push(await sampleProfile(rounds));
  const each = (runs: number, measure: (profile: string) => Promise<number>) =>
    interleaved(runs, ...profiles.map((profile) => () => measure(profile)));

  const reportFlat = (what: string, figures: number[]) =>
    report(
      `${what} ${AT_EACH_SIZE}`,
      figures.map(ms).join(', '),
      'within 20%',
      Math.max(...figures) <= 1.2 * figures[0],
    );
  reportFlat('Saving a move', await each(3, (profile) => withApp(profile, saveTime)));
  const wallTime = (app: App) =>
    app.page.evaluate(async () => {
      const start = performance.now();
      await window['shutTheBox'].mats();
      return performance.now() - start;
    });
  const walls = await each(3, (profile) => withApp(profile, wallTime));
  report(
    `Reading the beer mats ${AT_EACH_SIZE}`,
    walls.map(ms).join(', '),
    '≤ 50 ms',
    Math.max(...walls) <= 50,
  );
  const launchTime = async (profile: string) => (await launchTimes(executable, profile)).complete;
  await each(3, launchTime);
  reportFlat('Launch with its picture', await each(7, launchTime));
}

export async function longWork() {
  const rounds = SIZES.at(-1);
  const profile = await sampleProfile(rounds);
  const scratch = mkdtempSync(join(BENCH_FOLDER, 'scratch-'));
  const measure = (what: string, folder: string, file: string, call: string) =>
    withApp(folder, async (app) => {
      await app.willChooseFile(file);
      const { seconds, longestWait } = await whileAsking(app, call);
      report(
        `${what} ${rounds.toLocaleString('en')} rounds`,
        `${seconds.toFixed(0)} s; longest wait for the window ${ms(longestWait)}`,
        'waits ≤ 200 ms',
        longestWait <= 200,
      );
      // The work runs on a thread of main.
      const peak = await app.electron.evaluate(() => process.resourceUsage().maxRSS * 1024);
      return { seconds, peak };
    });
  try {
    await measure('Exporting', profile, join(scratch, 'rounds.csv'), 'exportRounds');
    const workbook = join(scratch, 'rounds.xlsx');
    const { peak } = await measure('Saving a workbook of', profile, workbook, 'exportWorkbook');
    report('The most memory that main held for it', mb(peak), '≤ 400 MB', peak <= 400e6);
    const { seconds } = await measure(
      'Importing',
      join(scratch, 'profile'),
      currentBackupPath(profile),
      'importBackup',
    );
    report(
      'That import, with its figures counted',
      `${seconds.toFixed(1)} s`,
      `≤ ${IMPORT_SECONDS} s`,
      seconds <= IMPORT_SECONDS,
    );
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
