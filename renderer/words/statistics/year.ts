// The year's page, and its picture.
import { html } from 'lit';
import type { Refusal } from '../../../shared/bridge.ts';
import type { Trend } from '../../../shared/statistics/inference.ts';
import { number, plural } from '../format.ts';
import type { News } from '../question.ts';
import { refusalText } from '../refusals.ts';
import type { Verdict } from './screen.ts';

/** `trend` sets the year against the one before. */
export function yearVerdict(year: number, trend: Trend, boxes: number): Verdict {
  const plain = {
    better: `You scored better in ${year} than the year before.`,
    worse: `You scored worse in ${year} than the year before.`,
    steady: `You scored much the same in ${year} as the year before.`,
    'too-few':
      boxes === 0
        ? `You shut no box in ${year}.`
        : plural(
            boxes,
            `You shut the box once in ${year}.`,
            `You shut the box # times in ${year}.`,
          ),
  }[trend.kind];
  return { plain };
}

export const YEAR = {
  save: 'Save as a picture…',
  behind: 'The games behind the year',
  saved: (path: string): News => ({
    heading: 'Picture saved',
    body: html`<p>Your year is in <code>${path}</code>.</p>`,
  }),
  unsaved: (refusal: Refusal): News => ({
    heading: 'No picture was saved',
    body: refusalText(refusal),
  }),
};

export interface Chalked {
  readonly figure: string;
  readonly caption: string;
}

const counted = (count: number, one: string, many: string): Chalked => ({
  figure: number(count),
  caption: plural(count, one, many),
});
const tally = (won: number, lost: number, caption: string): Chalked => ({
  figure: `${number(won)}–${number(lost)}`,
  caption,
});

/** The picture is for showing to others, so it speaks as the player. */
export const YEAR_PICTURE = {
  title: (year: number): string => `My ${year}`,
  game: 'Shut the Box',
  subtitle: (rounds: number, days: number): string =>
    `${plural(rounds, '# round', '# rounds')} on ${plural(days, '# day', '# days')}`,
  average: (average: number): Chalked => ({ figure: number(average, 2), caption: 'average score' }),
  boxes: (boxes: number): Chalked => counted(boxes, 'box shut', 'boxes shut'),
  best: (total: number): Chalked => ({ figure: number(total), caption: 'best Solo total' }),
  matches: (won: number, lost: number): Chalked => tally(won, lost, 'matches against Marge'),
  dailies: (atPar: number): Chalked =>
    counted(atPar, 'day at par or better', 'days at par or better'),
  run: (days: number): Chalked => counted(days, 'day in a row', 'days in a row'),
  games: (games: number): Chalked => counted(games, 'game finished', 'games finished'),
  months: 'Rounds each month',
  roll: 'My bogey roll',
  tile: 'The tile that stood',
  described: (title: string, subtitle: string, figures: readonly Chalked[]): string =>
    `${title}: ${[subtitle, ...figures.map(({ figure, caption }) => `${figure} ${caption}`)].join('; ')}.`,
};
