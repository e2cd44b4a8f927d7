// The slate for the owner's games: a column each, which suits their short names.
import { html, nothing, type TemplateResult } from 'lit';
import { rivalsSoFar, type Duel } from '../../../../shared/duels/duel.ts';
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

/** @param typed the name as a player typed it, whose letters may be of any width */
function chalkedName(name: string, isPlaying: boolean, typed?: string | null): TemplateResult {
  const letters = (typed ?? name).length;
  const isFitted = Boolean(typed) || letters > LETTERS_IN_COLUMN;
  return html`<span
    class=${isFitted ? 'name typed' : 'name'}
    aria-current=${isPlaying}
    title=${isFitted ? name : nothing}
    .style=${`--letters: ${letters}`}
    >${name}</span
  >`;
}

function seatColumns(game: Game, hand: Hand): Column[] {
  const { header, status } = game;
  const { winningTally } = refereeOf(header);
  return standingsOf(game).map(({ seat, tally }) => {
    const isPlaying = header.seats.length > 1 && status === 'open' && hand.seat === seat;
    const name = seatName(seatOf(header, { seat }));
    const rings = winningTally ? tallyRings(tally, winningTally) : nothing;
    return {
      heading: html`${chalkedName(name, isPlaying)}${rings}`,
      cell: (round) => scoreMark(game, round, seat),
      tally,
    };
  });
}

/** A rival is never a round ahead of the player. */
function rivalColumns(game: Game, duel: Duel): Column[] {
  return rivalsSoFar(duel, game).map((rival) => ({
    heading: chalkedName(rivalName(rival), false, rival.name),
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
