// What the others scored at a daily box. Whoever shows the list lays it out.
import { css, html, nothing, type TemplateResult } from 'lit';
import { t } from '../../../shared/language/translate.ts';
import type { OthersDaily } from '../../services/play/others-dailies.ts';
import { otherScored } from '../../words/household/others-dailies.ts';
import { nameOf } from '../../words/household/people.ts';
import { disc, discStyles } from './disc.ts';

export const peopleTotalsStyles = css`
  ${discStyles}
  .totals {
    display: flex;
    margin: 0;
    padding: 0;
    list-style: none;
    white-space: nowrap;
  }
  .totals li {
    position: relative;
    display: flex;
    gap: 0.3em;
    align-items: center;
    min-width: 0;
  }
  .totals .disc {
    font-size: 0.7em;
  }
  .totals bdi {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .totals .more {
    flex: none;
  }
`;

/** Beyond the `most` that there is room for, the rest are counted, and still read out. */
export function peopleTotals(totals: readonly OthersDaily[], most: number): TemplateResult {
  const shown = totals.length > most ? most - 1 : most;
  const item = ({ person, total }: OthersDaily, place: number): TemplateResult =>
    place < shown
      ? html`<li>
          <span class="unseen">${otherScored(person, total)}</span>${disc(person)}
          <bdi aria-hidden="true">${nameOf(person)}</bdi><b aria-hidden="true">${total}</b>
        </li>`
      : html`<li class="unseen">${otherScored(person, total)}</li>`;
  return html`<ul class="totals" aria-label=${t('daily-others')}>
    ${totals.map(item)}
    ${totals.length > shown ? html`<li class="more" aria-hidden="true">${t('daily-others-more', { people: totals.length - shown })}</li>` : nothing}
  </ul>`;
}
