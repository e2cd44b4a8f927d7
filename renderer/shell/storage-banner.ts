// Says, above every screen, that saving has failed. It goes when the trouble does.
import { css, html, nothing } from 'lit';
import type { Services } from '../services/index.ts';
import { troubleText, TRY_AGAIN } from '../words/storage.ts';

export const bannerStyles = css`
  .trouble {
    display: flex;
    gap: 1rem;
    align-items: center;
    justify-content: center;
    padding: 0.3rem 1rem;
    border-bottom: 2px solid var(--bad);
    background: var(--paper);
  }
  .trouble button {
    flex: none;
  }
`;

export function troubleBanner({ bridge, games, storage }: Services): unknown {
  const { trouble, unsaved } = storage.status;
  const cause = trouble ?? games.refusal;
  if (!cause) return nothing;
  const isRefused = cause === 'not-an-extension' || !trouble;
  return html`<div class="trouble small" role="alert">
    <p>${troubleText(cause, isRefused ? 'refused' : unsaved)}</p>
    ${isRefused ? nothing : html`<button @click=${() => bridge.retrySaving()}>${TRY_AGAIN}</button>`}
  </div>`;
}
