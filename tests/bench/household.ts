// Four people who share a long history, beside one who has it all.
import type { App } from '../e2e/support/app.ts';
import { interleaved, ms, report, times } from './figures.ts';
import { launchTimes, type Executables } from './lightness.ts';
import { sampleProfile, SIZES, withApp } from './profiles.ts';
import { openStatistics } from './statistics.ts';

const MOST = 1.1;

/** From the press on a name, to the frame in which Home is theirs. */
async function switchTo(app: App, name: string) {
  await app.page.getByRole('button', { name: /^Who is playing/ }).click();
  const button = app.page.getByRole('dialog').getByRole('button', { name, exact: true });
  return button.evaluate(async (element: HTMLElement, wanted) => {
    const { household, longWork } = document.querySelector('app-shell')['services'];
    const [start, before] = [performance.now(), longWork.finished];
    element.click();
    do await new Promise(requestAnimationFrame);
    while (household.playing.name !== wanted || longWork.finished === before);
    await new Promise(requestAnimationFrame);
    return performance.now() - start;
  }, name);
}

async function switchAndReturn(app: App) {
  const taken = await switchTo(app, 'Player 2');
  await switchTo(app, 'Player 1');
  return taken;
}

export async function household({ app: executable }: Executables) {
  const rounds = SIZES.at(-1);
  const [alone, shared] = [await sampleProfile(rounds), await sampleProfile(rounds, {}, 4)];
  const launchOf = (profile: string) => async () =>
    (await launchTimes(executable, profile)).complete;
  const compare = (what: string, [one, four]: number[]) =>
    report(
      `${what}, with four people and ${rounds.toLocaleString('en')} rounds`,
      `${times(four / one)} (${ms(four)}, one person ${ms(one)})`,
      `≤ ${MOST}×`,
      four <= MOST * one,
    );

  await interleaved(2, launchOf(alone), launchOf(shared));
  compare('Launch', await interleaved(11, launchOf(alone), launchOf(shared)));
  const [one, four, switching] = await interleaved(
    7,
    () => withApp(alone, openStatistics),
    () => withApp(shared, openStatistics),
    () => withApp(shared, switchAndReturn),
  );
  compare('Opening Statistics', [one, four]);
  report('Switching people', ms(switching), `≤ ${ms(four)}`, switching <= four);
}
