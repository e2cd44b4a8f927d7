// Says, above every screen, that saving or backing up has failed. It goes when the trouble does.
import { css, html, nothing } from 'lit';
import { t } from '../../shared/language/translate.ts';
import type { Services } from '../services/index.ts';
import { backupTroubleText, troubleText } from '../words/saving/storage.ts';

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
  const { trouble, backupTrouble, unsaved } = storage.status;
  const cause = trouble ?? games.refusal;
  const isRefused = cause !== undefined && (cause === 'not-an-extension' || !trouble);
  const text = cause
    ? troubleText(cause, isRefused ? 'refused' : unsaved)
    : backupTrouble && backupTroubleText(backupTrouble);
  if (!text) return nothing;
  return html`<div class="trouble small" role="alert">
    <p>${text}</p>
    ${isRefused ? nothing : html`<button @click=${() => bridge.retrySaving()}>${t('storage-try-again')}</button>`}
  </div>`;
}
