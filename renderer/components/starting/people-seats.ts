// The people of the household, each a press away from a seat at a Friends game.
import { css, html, nothing, type TemplateResult } from 'lit';
import { t } from '../../../shared/language/translate.ts';
import { storedName, type Person } from '../../../shared/household/people.ts';
import { nameOf } from '../../words/household/people.ts';
import { disc, discStyles } from '../people/disc.ts';
import { canSeat, placeOf, seatedOrNot, type LineUp } from './line-up.ts';

export const peopleSeatStyles = css`
  ${discStyles}
  .people {
    gap: 0.35rem;
  }
  .people button {
    gap: 0.45em;
    max-width: min(100%, 11rem);
    padding-inline: 0.5rem 0.8rem;
  }
  .people button[aria-pressed='false'] {
    border-color: var(--line);
  }
  .people button[aria-pressed='true'] {
    box-shadow: inset 0 0 0 2px var(--accent);
  }
  .people bdi {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
`;

/** Someone who plays alone is offered nobody. */
export function peopleSeats(
  people: readonly Person[],
  lineUp: LineUp,
  change: (lineUp: LineUp) => void,
): unknown {
  if (people.length < 2) return nothing;
  const offer = (person: Person): TemplateResult => {
    const name = storedName(person);
    const isSeated = placeOf(lineUp, name) !== -1;
    return html`<button
      type="button"
      class="quiet"
      aria-pressed=${isSeated}
      aria-disabled=${!isSeated && !canSeat(lineUp)}
      @click=${() => change(seatedOrNot(lineUp, name))}
    >
      ${disc(person)}<bdi>${nameOf(person)}</bdi>
    </button>`;
  };
  return html`<div class="row people" role="group" aria-label=${t('line-up-household')}>
    ${people.map(offer)}
  </div>`;
}
