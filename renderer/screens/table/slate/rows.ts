// The slate among friends: a row each. It shows the latest rounds that fit, and a screen reader
// is given them all.
import { html, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import type { Standing } from '../../../../shared/formats/format.ts';
import { refereeOf } from '../../../../shared/formats/index.ts';
import { t } from '../../../../shared/language/translate.ts';
import { itemAt, range } from '../../../../shared/lists.ts';
import { seatOf, standingsOf, type Game } from '../../../../shared/rules/game.ts';
import type { Seat } from '../../../../shared/rules/record.ts';
import { highestScore } from '../../../../shared/rules/rules.ts';
import { clothOf } from '../../../components/box/cloths.ts';
import { needsFriendTag, seatName } from '../../../words/names.ts';
import { crown, scoreMark, tallyRings, unseen, type SlateLayout } from './chalk-marks.ts';

/** Up to this many seats, each has its scores on a line under its name. */
const MOST_ROOMY_SEATS = 4;

/** How many rounds fit on a narrow slate and on a wide one, by the length of the scores. */
const ROUNDS_SHOWN = {
  roomy: { short: [5, 10], long: [2, 3] },
  crowded: { short: [1, 5], long: [1, 2] },
} as const;

interface Round {
  readonly round: number;
  /** The narrowest slate that shows it. */
  readonly shownOn: 'narrow' | 'wide' | 'none';
}

/** The most rounds that a game can last, ties apart. A Knockout has no such bound. */
function longestGame({ header }: Game): number {
  const { rounds, winningTally = Infinity } = refereeOf(header);
  return rounds ?? header.seats.length * (winningTally - 1) + 1;
}

function roundsOf(game: Game, current: number, fits: readonly [number, number]): Round[] {
  const [narrow, wide] = fits;
  const isAmong = (round: number, latest: number): boolean =>
    round > current - latest && round <= Math.max(current, latest);
  const count =
    refereeOf(game.header).rounds ?? Math.max(current, Math.min(narrow, longestGame(game)));
  return range(1, count).map((round) => ({
    round,
    shownOn: isAmong(round, narrow) ? 'narrow' : isAmong(round, wide) ? 'wide' : 'none',
  }));
}

function heading(game: Game, current: number, rounds: readonly Round[]): TemplateResult {
  const tally =
    refereeOf(game.header).measure === 'wins' ? t('slate-rounds-won') : t('slate-total');
  return html`<tr>
    <th scope="col" class="who">${unseen(t('slate-player'))}</th>
    ${rounds.map(
      ({ round, shownOn }) =>
        html`<th
          scope="col"
          class="on-${shownOn}"
          aria-current=${game.status === 'open' && round === current}
        >
          ${unseen(t('slate-round'))} <span class="figures">${round}</span>
        </th>`,
    )}
    <th scope="col" class="sum"><span>${tally}</span></th>
  </tr>`;
}

/** A name is cut short before the tag is, since that tells a friend from Marge. */
function nameOf(seat: Seat): TemplateResult {
  if (seat.kind !== 'friend' || !needsFriendTag(seat.name))
    return html`<span class="name">${seatName(seat)}</span>`;
  const tag = t('seat-friend-tag');
  return html`<span class="tagged" .style=${`--letters: ${tag.length}`}>
    <span class="name">${seat.name}</span> <small>${tag}</small>
  </span>`;
}

function row(
  game: Game,
  index: number,
  { seat, tally, place, outAfter }: Standing,
  rounds: readonly Round[],
  isRoomy: boolean,
): TemplateResult {
  const { header, hands, status } = game;
  const { winningTally } = refereeOf(header);
  // The moment that a score is chalked, the mark moves on to whoever is next.
  const next = hands[index + 1];
  const isUp = status === 'open' && (next ?? itemAt(hands, index)).seat === seat;
  const winner = status === 'finished' && place === 1;
  const out = outAfter !== undefined && !winner;
  const cell = (round: number): unknown =>
    round > (outAfter ?? Infinity) ? unseen(t('slate-out')) : scoreMark(game, round, seat);
  return html`<tr
    class=${classMap({ up: isUp, winner, out })}
    .style=${`--cloth: ${clothOf(header, seat)}`}
  >
    <th scope="row" class="who" aria-current=${isUp}>
      ${nameOf(seatOf(header, { seat }))}
      ${winner ? crown() : nothing}${out ? unseen(t('slate-out')) : nothing}
      ${isUp && next ? unseen(t('slate-next')) : nothing}
    </th>
    ${rounds.map(({ round, shownOn }) => html`<td class="on-${shownOn}">${cell(round)}</td>`)}
    <td class="sum">
      ${winningTally && isRoomy ? tallyRings(tally, winningTally) : html`<span class="figures">${tally}</span>`}
    </td>
  </tr>`;
}

export function inRows(game: Game, index: number): SlateLayout {
  const { rules, seats } = game.header;
  const { round } = itemAt(game.hands, index);
  const { winningTally } = refereeOf(game.header);
  const isSingle = longestGame(game) === 1;
  const isRoomy = seats.length <= MOST_ROOMY_SEATS && !isSingle;
  const spacing = isRoomy ? 'roomy' : 'crowded';
  const length = highestScore(rules) > 99 ? 'long' : 'short';
  const rounds = roundsOf(game, round, ROUNDS_SHOWN[spacing][length]);
  const standings = standingsOf(game);
  const widest = Math.max(...standings.map(({ tally }) => String(tally).length));
  const sumWidth =
    isRoomy && winningTally ? 0.52 * winningTally : 0.55 * Math.max(widest, winningTally ? 2 : 2.5);
  const table = html`<table
    class="rows ${spacing} ${length} ${isSingle ? 'single' : ''}"
    .style=${`--sum: ${sumWidth}em`}
  >
    <thead>
      ${heading(game, round, rounds)}
    </thead>
    <tbody>
      ${standings.map((standing) => row(game, index, standing, rounds, isRoomy))}
    </tbody>
  </table>`;
  return { table, lines: 1.5 + (isRoomy ? 2.15 : 1.2) * seats.length, breadth: 6.9 };
}
