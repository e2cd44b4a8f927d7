import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { TROPHY } from '../trophy.ts';

/** The Cup on a shelf between the box and Marge, since a narrow window crops the painted one. */
@customElement('cup-shelf')
export class CupShelf extends LitElement {
  static override styles = css`
    :host {
      --light: brightness(0.95);
      position: absolute;
      bottom: calc(var(--height) * 0.172);
      left: calc(50% + var(--unit) * 51);
      width: calc(var(--unit) * 11);
      filter: var(--light)
        drop-shadow(var(--unit) calc(var(--unit) * 0.7) calc(var(--unit) * 0.45) rgb(13 5 0 / 0.65));
    }
    @media (prefers-color-scheme: dark) {
      :host {
        --light: sepia(0.35) brightness(0.85);
      }
    }
    /* In a tall window the box is below the wall, and the slate may reach the bell in the middle of it. */
    @container page (aspect-ratio < 1) {
      :host {
        bottom: calc(var(--height) * 0.2);
        left: calc(50% + var(--bell-from, 0px) + var(--height) * 0.095);
        width: min(var(--unit) * 11, 8cqw);
      }
    }
    svg {
      display: block;
      width: 100%;
    }
    .trophy {
      width: 90%;
      margin-inline: auto;
    }
  `;

  override render(): TemplateResult {
    return html`${TROPHY}
      <svg viewBox="0 0 120 34">
        <linearGradient id="edge" x2="0" y2="1">
          <stop stop-color="#d09c62" />
          <stop offset=".25" stop-color="#86532a" />
          <stop offset=".7" stop-color="#57311a" />
          <stop offset="1" stop-color="#221005" />
        </linearGradient>
        <path
          d="M50 8h20v9q-5 3-4 8q-1 7-6 9q-5-2-6-9q1-5-4-8z"
          fill="url(#edge)"
          stroke="#221005"
        />
        <path d="M0 0h120v7l-4 5H4L0 7z" fill="url(#edge)" />
      </svg>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'cup-shelf': CupShelf;
  }
}
