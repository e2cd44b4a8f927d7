import { html, nothing } from 'lit';
import type { Overview } from '../../../shared/statistics/figures.ts';
import { afterFirstPaint } from '../element/first-paint.ts';

/** For the wall of a `<pub-room>`, once whoever is playing has won the Cup. */
export function shelvedCup(overview: Overview | undefined): unknown {
  if (!overview?.cup.isOnShelf) return nothing;
  if (!customElements.get('cup-shelf')) afterFirstPaint(() => void import('./cup-shelf.ts'));
  return html`<cup-shelf></cup-shelf>`;
}
