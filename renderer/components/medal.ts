import { css, html, type TemplateResult } from 'lit';
import type { Medal } from '../../shared/daily-puzzle/progress.ts';

/** Gold has a star and silver a ring, so that colour is not all that tells them apart. */
const EMBLEMS: Readonly<Record<Medal | 'none', string>> = {
  gold: 'M0-6.2 1.7-2 6.1-1.7 2.7 1.2 3.8 5.5 0 3.1-3.8 5.5-2.7 1.2-6.1-1.7-1.7-2Z',
  silver: 'M0-5a5 5 0 0 1 0 10A5 5 0 0 1 0-5m0 1.6a3.4 3.4 0 0 0 0 6.8 3.4 3.4 0 0 0 0-6.8Z',
  none: '',
};

export const medalStyles = css`
  .medal {
    flex: none;
    width: 1em;
    height: 1em;
    forced-color-adjust: none;
  }
  .medal.gold {
    color: var(--brass-dark);
    fill: var(--gilt);
  }
  .medal.silver {
    color: var(--pewter);
    fill: var(--silver);
  }
  .medal.none {
    color: var(--chalk-faint);
    fill: none;
  }
`;

/** A puzzle's medal, or the place for one. It is only a picture: whatever holds it names it. */
export function medal(won: Medal | undefined): TemplateResult {
  return html`<svg class="medal ${won ?? 'none'}" viewBox="-10 -10 20 20" aria-hidden="true">
    <circle r="9.2" stroke="currentColor" stroke-width="1.4"></circle>
    <path fill="currentColor" d=${EMBLEMS[won ?? 'none']}></path>
  </svg>`;
}
