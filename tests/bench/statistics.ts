// How Statistics bears a long history: opening it, its filters, its drill-downs and History's pages.
import type { Locator } from '@playwright/test';
import { range } from '../../shared/lists.ts';
import type { App } from '../e2e/support/app.ts';
import { median, ms, report, times } from './figures.ts';
import { AT_EACH_SIZE, sampleProfile, SIZES, withApp } from './profiles.ts';

const RUNS = 5;
const MOST = 1.5;

/** From a press, or the choice of an option, to the frame that has every figure and chart. */
function timeTo(control: Locator, choice?: string | number) {
  return control.evaluate(async (element: HTMLSelectElement, option) => {
    const start = performance.now();
    if (option === undefined) element.click();
    else {
      const names = [...element.options].map(({ text }) => text);
      // A fraction is a place in the list.
      element.selectedIndex =
        typeof option === 'number' ? Math.ceil(option * (names.length - 1)) : names.indexOf(option);
      element.dispatchEvent(new Event('change'));
    }
    const isDrawn = () => {
      const screen = document
        .querySelector('app-shell')
        .shadowRoot.querySelector('statistics-screen')?.shadowRoot;
      const charts = [...(screen?.querySelectorAll('pub-chart') ?? [])];
      return (
        screen?.querySelector('[aria-busy="false"]') &&
        charts.every(({ shadowRoot }) => shadowRoot.querySelector('svg'))
      );
    };
    do await new Promise(requestAnimationFrame);
    while (!isDrawn());
    return performance.now() - start;
  }, choice);
}

const press = (name: string) => (app: App) => timeTo(app.button(name));
const choose = (name: string, option: string | number) => (app: App) =>
  timeTo(app.page.getByRole('combobox', { name, exact: true }), option);

export const openStatistics = press('Statistics');

/** One visit, in a freshly started app. A step with no name only leads to the next. */
const VISIT: [name: string, step: (app: App) => Promise<number>][] = [
  ['Opening Statistics', openStatistics],
  ['The mode Solo', choose('Mode', 'Solo')],
  ['', choose('Mode', 'Solo and Marge')],
  ['The last 365 days', choose('Period', 'Last 365 days')],
  ['', choose('Period', 'All time')],
  ['Records', press('Records')],
  ['Your year', press('Your year')],
  ['', press('Overview')],
  ['The games behind the best total', press('Best Solo total')],
  ['', press('Back')],
  ['The rounds behind Boxes shut', press('Boxes shut')],
  ['', press('Back')],
  ['The rounds behind Rounds played', press('Rounds played')],
  ['A month midway through the rounds', choose('Go to a month', 0.5)],
  ['Rounds by score', press('Score')],
  ['Their last page', press('Last')],
  ['', press('Back')],
  ['History', press('History')],
  ['Its next page', press('Next')],
  ['', press('First')],
  ['A month midway through the games', choose('Go to a month', 0.5)],
  ['Games by average', press('Average')],
  ['Its last page, by average', press('Last')],
  ['The games that were lost', choose('Result', 'Lost')],
  ['', press('Overview')],
  ['The friends’ league', choose('Mode', 'Friends')],
];

async function visit(app: App) {
  const taken = [];
  for (const [, step] of VISIT) taken.push(await step(app));
  return taken;
}

export async function statistics() {
  const profiles = [];
  for (const rounds of SIZES) profiles.push(await sampleProfile(rounds));
  const visits = profiles.map((): number[][] => []);
  // In turn, so that a drift in the machine falls on all alike.
  for (const _ of range(1, RUNS)) {
    for (const [size, profile] of profiles.entries())
      visits[size].push(await withApp(profile, visit));
  }
  VISIT.forEach(([name], step) => {
    const [few, ...more] = visits.map((runs) => median(runs.map((taken) => taken[step])));
    if (name === '') return;
    report(
      `${name}, ${AT_EACH_SIZE}`,
      [ms(few), ...more.map((time) => `${ms(time)} (${times(time / few)})`)].join(', '),
      `≤ ${MOST}×`,
      more.every((time) => time <= MOST * few),
    );
  });
}
