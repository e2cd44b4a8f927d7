// How long a save takes, and how long it keeps main from anything else.
import type { GameHeader } from '../../shared/rules/record.ts';
import type { App } from '../e2e/support/app.ts';
import { MATCH, perfectGame } from '../shared/known-games.ts';
import { ms, report } from './figures.ts';
import { sampleProfile, SIZES, withApp } from './profiles.ts';

const RUNS = 7;
/** Ten moves a second is faster than anyone. */
const PAUSE_MS = 100;

/** The round trip of saving each move of a game. */
export function saveTimes(app: App, plan: GameHeader, pauseMs = 0) {
  const { actions } = perfectGame(plan);
  const game = { header: { ...plan, id: crypto.randomUUID() }, moves: actions, pause: pauseMs };
  return app.page.evaluate(async ({ header, moves, pause }) => {
    const taken = [];
    for (let count = 1; count <= moves.length; count++) {
      const start = performance.now();
      const answer = await window['shutTheBox'].saveGame({
        header,
        actions: moves.slice(0, count),
      });
      if (!answer.ok) throw new Error(answer.refusal);
      taken.push(performance.now() - start);
      if (pause > 0) await new Promise((resolve) => setTimeout(resolve, pause));
    }
    return taken;
  }, game);
}

/** Notes the most processor time that main's thread takes between two turns of its event loop. */
function watchMain(app: App) {
  return app.electron.evaluateHandle(() => {
    const used = () => {
      const { user, system } = process.threadCpuUsage();
      return (user + system) / 1000;
    };
    const seen = { longest: 0 };
    let before = used();
    setInterval(() => {
      const now = used();
      seen.longest = Math.max(seen.longest, now - before);
      before = now;
    }, 1).unref();
    return seen;
  });
}

/** A freshly started main has every table still to solve. */
async function firstMatch(app: App) {
  const twelveTiles = { ...MATCH, rules: { tiles: 12, oneDie: 'tiles', scoring: 'sum' } } as const;
  const seen = await watchMain(app);
  const saves = await saveTimes(app, twelveTiles, PAUSE_MS);
  return { saves, work: (await seen.jsonValue()).longest };
}

export async function firstSaves() {
  const profile = await sampleProfile(SIZES[0]);
  const runs = [];
  while (runs.length < RUNS) runs.push(await withApp(profile, firstMatch));

  const work = Math.max(...runs.map((run) => run.work));
  report('Main’s longest work in a first match on twelve tiles', ms(work), '≤ 50 ms', work <= 50);
  // A round trip also waits for the disk, which now and then stalls by itself.
  const saves = runs.flatMap((run) => run.saves);
  const slow = saves.filter((time) => time > 50).length;
  report(
    'Its saves that take over 50 ms, disk included',
    `${slow} of ${saves.length}; the longest ${ms(Math.max(...saves))}`,
    'under 1%',
    slow < saves.length / 100,
  );
}
