import { css, html, type TemplateResult } from 'lit';
import type { Person } from '../../../shared/household/people.ts';
import { initialOf } from '../../words/household/playing.ts';

export const discStyles = css`
  .disc {
    display: inline-grid;
    flex: none;
    place-content: center;
    width: 1.7em;
    height: 1.7em;
    overflow: hidden;
    border-radius: 50%;
    /* Black on a light colour, and white on a dark one. */
    color: oklch(from var(--colour) clamp(0, (0.62 - l) * 1000, 1) 0 0);
    background: var(--colour);
    box-shadow: 0 0 0 1px var(--edge);
    font-weight: 700;
    line-height: 1;
  }
  .disc::before {
    content: attr(data-initial);
  }
  @media (forced-colors: active) {
    .disc {
      border: 1px solid;
    }
  }
`;

/** A person's counter: their initial on their colour. It goes beside their name. */
export function disc(person: Person): TemplateResult {
  return html`<span
    class="disc"
    aria-hidden="true"
    data-initial=${initialOf(person)}
    .style=${`--colour: var(--person-${person.colour})`}
  ></span>`;
}
