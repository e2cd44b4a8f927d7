import { html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { GuestId } from '../../../shared/opponents/guests.ts';
import { cameoStyles } from '../../styles/cameo.ts';
import type { Expression } from '../../words/marge/expression.ts';
import { LIKENESSES } from './drawing/index.ts';
import { cameo } from './drawing/sitter.ts';

/** One of Marge's guests in a round brass frame, as wide as its host. Their name stands beside it. */
@customElement('guest-portrait')
export class GuestPortrait extends LitElement {
  static override styles = cameoStyles;

  @property() opponent: GuestId = 'gary';
  @property() expression: Expression = 'calm';

  override render(): TemplateResult {
    return html`<svg viewBox="0 0 400 400" aria-hidden="true">
      ${cameo(LIKENESSES[this.opponent], this.expression)}
    </svg>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'guest-portrait': GuestPortrait;
  }
}
