// The tabs and filters of Statistics, and what it says when there is nothing to show.
import type { Filter } from '../../../shared/statistics/figures.ts';
import { allOf, plural } from '../format.ts';
import { MODE_NAMES } from '../names.ts';

export const STATISTICS = {
  title: 'Statistics',
  tabs: {
    overview: 'Overview',
    sums: 'Sums',
    records: 'Records',
    coach: 'Luck and skill',
    dice: 'Dice',
    year: 'Your year',
    history: 'History',
    household: 'Household',
    data: 'Your data',
  },
  league: 'League',
  busy: 'Adding up…',
  unread: 'The statistics could not be read',
};

/** How a tab opens: in plain words, and then with the figures that they rest on. */
export interface Verdict {
  readonly plain: string;
  readonly detail?: string | undefined;
}

/** Stands for a figure that there is nothing to work out from. */
export const NO_FIGURE = '–';

export const NO_AVERAGES =
  'Digit scores have no totals or averages, since one bad round would swamp all the rest.';

export const FILTERS = {
  mode: 'Mode',
  modes: { own: 'Solo and Marge', ...MODE_NAMES } satisfies Record<Filter['mode'], string>,
  period: 'Period',
  rules: 'Rules',
  year: 'Year',
};

export const NOTHING_YET = {
  hidden: { heading: 'Nothing under these filters', body: 'Your games are still here.' },
  league: {
    heading: 'No league yet',
    body: 'Play a game with friends, and their table appears here.',
  },
  rounds: { heading: 'The slate is clean', body: 'Finish a round, and your figures start here.' },
  moreWays: 'More ways to play',
  play: { solo: 'Play Solo', match: 'Play Marge' },
  /** `settings` names what each filter in the way is set to. */
  hides(settings: readonly string[], games: number): string {
    const names = allOf(settings.map((name) => `“${name}”`));
    return settings.length === 1
      ? plural(games, `The filter ${names} hides # game.`, `The filter ${names} hides # games.`)
      : plural(games, `The filters ${names} hide # game.`, `The filters ${names} hide # games.`);
  },
  show: (settings: readonly string[]): string => `Show ${settings.join(' · ')}`,
};
