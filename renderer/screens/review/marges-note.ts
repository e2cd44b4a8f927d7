import { css, html, type TemplateResult } from 'lit';
import '../../components/marge/portrait.ts';
import { quote } from '../../components/marge/quote.ts';
import type { ReviewNote } from '../../services/marge/review.ts';

export const noteStyles = css`
  .opening {
    display: flex;
    flex-wrap: wrap;
    gap: 0.6rem 1.4rem;
    align-items: center;
  }
  .opening > div {
    flex: 3 1 26rem;
  }
  .note {
    display: flex;
    flex: 1 1 17rem;
    gap: 0.7rem;
    align-items: center;
    line-height: 1.3;
    text-wrap: pretty;
  }
  .note marge-portrait {
    flex: none;
    width: 3.8rem;
  }
`;

export function margesNote({ expression, text }: ReviewNote): TemplateResult {
  return html`<p class="note">
    <marge-portrait aria-hidden="true" .expression=${expression}></marge-portrait>
    <span>${quote(text)}</span>
  </p>`;
}
