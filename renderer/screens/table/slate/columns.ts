// The slate for the owner's games: a column each, which suits their short names.
import { html, nothing, type TemplateResult } from 'lit';
import { rivalsSoFar, type Duel, type Rival } from '../../../../shared/duel.ts';
import { refereeOf } from '../../../../shared/formats/index.ts';
import { t } from '../../../../shared/language/translate.ts';
import { range } from '../../../../shared/lists.ts';
import { seatOf, standingsOf, type Game } from '../../../../shared/rules/game.ts';
import type { Hand } from '../../../../shared/rules/hand.ts';
import { seatName } from '../../../words/names.ts';
import { rivalName } from '../../../words/table/duel.ts';
import { chalked, scoreMark, tallyRings, type SlateLayout } from './chalk-marks.ts';

/** A game of no fixed length is ruled for this many rounds, and for more as it needs them. */
const FEWEST_ROWS = 5;
/** A longer name is written smaller. */
const LETTERS_IN_COLUMN = 5;

interface Column {
  readonly heading: TemplateResult;
  readonly cell: (round: number) => unknown;
  readonly tally: number;
}

function seatColumns(game: Game, hand: Hand): Column[] {
  const { header, status } = game;
  const { winningTally } = refereeOf(header);
  return standingsOf(game).map(({ seat, tally }) => {
    const isPlaying = header.seats.length > 1 && status === 'open' && hand.seat === seat;
    const name = seatName(seatOf(header, { seat }));
    const rings = winningTally ? tallyRings(tally, winningTally) : nothing;
    return {
      heading: html`<span class="name" aria-current=${isPlaying}>${name}</span>${rings}`,
      cell: (round) => scoreMark(game, round, seat),
      tally,
    };
  });
}

function rivalHeading(rival: Rival): TemplateResult {
  const name = rivalName(rival);
  const letters = (rival.name ?? name).length;
  return rival.name || letters > LETTERS_IN_COLUMN
    ? html`<span class="name typed" title=${name} .style=${`--letters: ${letters}`}>${name}</span>`
    : html`<span class="name">${name}</span>`;
}

/** A rival is never a round ahead of the player. */
function rivalColumns(game: Game, duel: Duel): Column[] {
  return rivalsSoFar(duel, game).map((rival) => ({
    heading: rivalHeading(rival),
    cell: (round) => html`<span class="rival">${chalked(rival.scores[round - 1])}</span>`,
    tally: rival.total,
  }));
}

function totals(columns: readonly Column[]): TemplateResult {
  const isNarrow = columns.length > 1;
  return html`<tfoot>
    <tr>
      <th scope="row">
        <span class=${isNarrow ? 'unseen' : ''}>${t('slate-total')}</span>
        ${isNarrow ? html`<span class="figures" aria-hidden="true">=</span>` : nothing}
      </th>
      ${columns.map(({ tally }) => html`<td><span class="figures">${tally}</span></td>`)}
    </tr>
  </tfoot>`;
}

export function inColumns(game: Game, hand: Hand, duel: Duel | undefined): SlateLayout {
  const referee = refereeOf(game.header);
  const columns = [...seatColumns(game, hand), ...(duel ? rivalColumns(game, duel) : [])];
  const rounds = range(1, referee.rounds ?? Math.max(hand.round, FEWEST_ROWS));
  const hasTotals = referee.measure === 'points';
  const isNarrow = columns.length > 1;
  const table = html`<table class="columns">
    <thead>
      <tr>
        <th scope="col" class=${isNarrow ? 'round' : ''}>
          <span class=${isNarrow ? 'unseen' : ''}>${t('slate-round')}</span>
        </th>
        ${columns.map(({ heading }) => html`<th scope="col">${heading}</th>`)}
      </tr>
    </thead>
    <tbody>
      ${rounds.map(
        (round) =>
          html`<tr>
            <th scope="row" aria-current=${game.status === 'open' && hand.round === round}>
              <span class="figures">${round}</span>
            </th>
            ${columns.map(({ cell }) => html`<td>${cell(round)}</td>`)}
          </tr>`,
      )}
    </tbody>
    ${hasTotals ? totals(columns) : nothing}
  </table>`;
  return {
    table,
    lines: (hasTotals ? 3.1 : 2.5) + 1.15 * rounds.length,
    breadth: Math.max(6.67, 2.94 * columns.length),
  };
}
