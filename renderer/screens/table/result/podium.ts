// Where everyone came, in a game among friends.
import { html, nothing, type TemplateResult } from 'lit';
import type { Standing } from '../../../../shared/formats/format.ts';
import { seatOf, type Game } from '../../../../shared/rules/game.ts';
import { clothOf } from '../../../components/box/cloths.ts';
import { ordinal } from '../../../words/format.ts';
import { seatName } from '../../../words/names.ts';
import { byPlace, showingText } from '../../../words/table/placings.ts';

/** As on any podium: the winner in the middle, second on their left and third on their right. */
const PODIUM_ORDER = [1, 0, 2, 3];
/** With a list beside it, the podium has one step fewer. */
const STEPS_BESIDE_LIST = 3;
const LONGEST_COLUMN = 6;

export function podium(game: Game): TemplateResult {
  const { header } = game;
  const ranked = byPlace(game);
  const room = ranked.length > PODIUM_ORDER.length ? STEPS_BESIDE_LIST : ranked.length;
  // Those who share a place stand together, on the podium or beside it.
  const steps = ranked.filter(({ place }) => place < (ranked[room]?.place ?? Infinity));
  const rest = ranked.slice(steps.length);
  const rows = rest.length > LONGEST_COLUMN ? Math.ceil(rest.length / 2) : rest.length;

  const entry = (standing: Standing, rank: number): TemplateResult => {
    const { seat, place } = standing;
    return html`<li
      class=${place === 1 ? 'first' : ''}
      .style=${`--place: ${place}; --order: ${PODIUM_ORDER[rank] ?? rank}; --cloth: ${clothOf(header, seat)}`}
    >
      <p class="name">${seatName(seatOf(header, standing))}</p>
      <p class="step">
        <strong>${ordinal(place)}</strong> <span>${showingText(game, standing)}</span>
      </p>
    </li>`;
  };
  return html`<div class="placings">
    ${
      steps.length > 0
        ? html`<ol class="podium" .style=${`--steps: ${steps.length}`}>
            ${steps.map(entry)}
          </ol>`
        : nothing
    }
    ${
      rest.length > 0
        ? html`<ol class="field" start=${steps.length + 1} .style=${`--rows: ${rows}`}>
            ${rest.map(entry)}
          </ol>`
        : nothing
    }
  </div>`;
}
