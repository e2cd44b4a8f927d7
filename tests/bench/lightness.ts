// The packaged app beside a bare Electron window.
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { LANGUAGES, type Language } from '../../shared/language/languages.ts';
import { sumOf } from '../../shared/lists.ts';
import { speak } from '../catalogues.ts';
import { interleaved, mb, median, ms, report, times } from './figures.ts';
import { play, playAgain, sitDown } from './player.ts';
import { BENCH_FOLDER, sampleProfile, USUAL_ROUNDS } from './profiles.ts';
import { Running } from './running.ts';

/** How many times a bare window's launch and memory the app may take. */
const MOST = 1.35;
const BARE_PROFILE = join(BENCH_FOLDER, 'bare-profile');
/** V8 tidies its heap once, some seconds after the last activity. */
const SETTLE_MS = 20_000;
const WARM_UPS = 2;
const IDLE_MS = 10_000;

export interface Executables {
  readonly app: string;
  readonly bare: string;
}

async function withRunning<Value>(
  executable: string,
  profile: string,
  use: (running: Running) => Promise<Value>,
) {
  const running = await Running.start(executable, profile);
  try {
    return await use(running);
  } finally {
    await running.stop();
  }
}

/** From spawning the process until its first text is painted, and until its largest picture is. */
export function launchTimes(executable: string, profile: string) {
  return withRunning(executable, profile, async (running) => {
    const paints = await running.evaluate(
      () =>
        new Promise<number[]>((resolve) => {
          const [first] = performance.getEntriesByName('first-contentful-paint');
          const observer = new PerformanceObserver((list) =>
            resolve(
              [first, list.getEntries().at(-1)].map(
                ({ startTime }) => performance.timeOrigin + startTime,
              ),
            ),
          );
          observer.observe({ type: 'largest-contentful-paint', buffered: true });
        }),
    );
    const [usable, complete] = paints.map((paintedAt) => paintedAt - running.startedAt);
    return { usable, complete };
  });
}

const EVERY_LANGUAGE = Object.keys(LANGUAGES) as Language[];

async function inLanguage<Value>(language: Language, use: () => Promise<Value>) {
  speak(language);
  return use().finally(() => speak('en'));
}

function reportBesideBare(
  what: string,
  ours: number,
  theirs: number,
  written: (value: number) => string,
) {
  const result = `${times(ours / theirs)} (${written(ours)}, bare ${written(theirs)})`;
  report(what, result, `≤ ${MOST}×`, ours <= MOST * theirs);
}

export async function launch({ app, bare }: Executables) {
  const profile = await sampleProfile(USUAL_ROUNDS);
  const starts = [
    async () => (await launchTimes(bare, BARE_PROFILE)).usable,
    ...EVERY_LANGUAGE.map(
      (language) => () =>
        inLanguage(language, async () => (await launchTimes(app, profile)).complete),
    ),
  ];
  await interleaved(WARM_UPS, ...starts);
  const [theirs, ...ours] = await interleaved(15, ...starts);
  EVERY_LANGUAGE.forEach((language, index) =>
    reportBesideBare(`Launch to the whole of Home (${language})`, ours[index], theirs, ms),
  );
}

async function atRest(running: Running) {
  await pause(SETTLE_MS);
  const before = running.threadTimes();
  await pause(IDLE_MS);
  const used = sumOf([...running.threadTimes()], ([thread, time]) =>
    Math.max(0, time - (before.get(thread) ?? 0)),
  );
  return { memory: running.memory(), processor: (100 * used) / IDLE_MS };
}

async function restingAtTable(app: string) {
  return withRunning(app, await sampleProfile(USUAL_ROUNDS, { pace: 'brisk' }), async (running) => {
    await sitDown(running);
    await play(running, 2, 150);
    return atRest(running);
  });
}

export async function resting({ app, bare }: Executables) {
  const samples = { ours: [], theirs: [] };
  for (let run = 0; run < 3; run++) {
    samples.ours.push(await restingAtTable(app));
    samples.theirs.push(await withRunning(bare, BARE_PROFILE, atRest));
  }
  const medians = (name: string) =>
    [samples.ours, samples.theirs].map((side) => median(side.map((sample) => sample[name])));
  const [memory, bareMemory] = medians('memory');
  reportBesideBare('Memory at the table (en)', memory, bareMemory, mb);
  for (const language of EVERY_LANGUAGE.filter((each) => each !== 'en')) {
    const once = await inLanguage(language, () => restingAtTable(app));
    reportBesideBare(`Memory at the table (${language})`, once.memory, bareMemory, mb);
  }
  const [busy, bareBusy] = medians('processor');
  report(
    'Processor while waiting',
    `${busy.toFixed(2)}% of a core (bare ${bareBusy.toFixed(2)}%)`,
    'within 0.1 of bare',
    busy <= bareBusy + 0.1,
  );
}

function reportLevel(what: string, stretches: number[]) {
  const isLevel = Math.max(...stretches) < 1.05 * stretches[0];
  report(what, stretches.map(mb).join(', '), 'grows under 5%', isLevel);
}

/** An evening of 200 rounds, with a break after each fifty. */
async function memoryOverTime(app: string) {
  const profile = await sampleProfile(USUAL_ROUNDS, { pace: 'instant' });
  await withRunning(app, profile, async (running) => {
    await sitDown(running);
    const [inPlay, atBreaks] = [[], []];
    for (let stretch = 0; stretch < 4; stretch++) {
      // Garbage comes and goes, so one reading would say little.
      const readings = [];
      for (let round = 0; round < 50; round++) {
        await play(running, 1);
        readings.push(running.memory());
      }
      inPlay.push(median(readings));
      atBreaks.push((await atRest(running)).memory);
    }
    reportLevel('Memory over 200 rounds, at a break after each fifty', atBreaks);
    reportLevel('The same, while playing as fast as keys can be sent', inPlay);
  });
}

/** Counting collects the garbage, which would flatter the memory, so it has a run of its own. */
async function nodesOverTime(app: string) {
  await withRunning(app, await sampleProfile(100, { pace: 'instant' }), async (running) => {
    await sitDown(running);
    const counts = [];
    for (const matches of [4, 46, 46]) {
      for (let match = 0; match < matches; match++) {
        await play(running, 'match');
        await playAgain(running);
      }
      counts.push(await running.nodes());
    }
    report(
      'DOM nodes after 4, 50 and 96 matches',
      counts.join(', '),
      'grows under 5%',
      counts.at(-1) < 1.05 * counts[0],
    );
  });
}

export async function endurance({ app }: Executables) {
  await nodesOverTime(app);
  await memoryOverTime(app);
}

export async function presses({ app }: Executables) {
  await withRunning(app, await sampleProfile(USUAL_ROUNDS), async (running) => {
    await running.evaluate(() => {
      const seen = (window['seen'] = { tasks: [], inNextFrame: [], paints: [] });
      new PerformanceObserver((list) =>
        seen.tasks.push(...list.getEntries().map(({ duration }) => duration)),
      ).observe({ type: 'longtask' });
      const onKey = ({ code, timeStamp }: KeyboardEvent) => {
        if (!code.startsWith('Digit')) return;
        const box = document
          .querySelector('app-shell')
          .shadowRoot.querySelector('table-screen')
          .shadowRoot.querySelector('pub-box');
        const tile = box.shadowRoot.querySelectorAll('.tile')[Number(code.at(-1)) - 1];
        requestAnimationFrame(() => {
          seen.inNextFrame.push(tile.classList.contains('selected'));
          setTimeout(() => seen.paints.push(performance.now() - timeStamp));
        });
      };
      addEventListener('keydown', onKey, { capture: true });
    });
    await sitDown(running);
    await play(running, 'match', 400);
    const { tasks, inNextFrame, paints } = await running.evaluate(() => window['seen']);
    const drawn = inNextFrame.filter(Boolean).length;
    report(
      'Tile presses drawn in the next frame',
      `${drawn} of ${inNextFrame.length} (median ${ms(median(paints))} to paint)`,
      'all',
      drawn === inNextFrame.length,
    );
    report(
      'Tasks over 50 ms in a whole match',
      tasks.length === 0 ? 'none' : tasks.map(ms).join(', '),
      'none',
      tasks.length === 0,
    );
  });
}
