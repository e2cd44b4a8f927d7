import type { MargesMood } from '../opponents/marge.ts';

/** Lowest first. A title takes a rating of `threshold` or more, shown over at least `choices` choices. */
export const TITLES = [
  { id: 'glass-collector', threshold: 0, choices: 20 },
  { id: 'passing-trade', threshold: 30, choices: 20 },
  { id: 'regular', threshold: 60, choices: 60 },
  { id: 'dark-horse', threshold: 80, choices: 100 },
  { id: 'old-hand', threshold: 95, choices: 160 },
  { id: 'pub-champion', threshold: 98.5, choices: 230 },
  { id: 'marges-equal', threshold: 99.8, choices: 300 },
] as const;

export type Title = (typeof TITLES)[number];
export type TitleId = Title['id'];

/** The title to aim for, from one that is held or from none. */
export function titleAfter(held: TitleId | null): Title | undefined {
  return TITLES[TITLES.findIndex(({ id }) => id === held) + 1];
}

/** What each of Marge's moods earns under classic rules. A test plays them to see that it is so. */
export const MARGES_TITLES: Readonly<Record<MargesMood, TitleId>> = {
  sleepy: 'passing-trade',
  chatty: 'dark-horse',
  sharp: 'marges-equal',
};
