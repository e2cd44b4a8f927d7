import { html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { t } from '../../../shared/language/translate.ts';
import { cameoStyles } from '../../styles/cameo.ts';
import type { Expression } from '../../words/marge/expression.ts';
import { cameo } from './drawing/cameo.ts';

/** Marge in a round brass frame, as wide as her host. */
@customElement('marge-portrait')
export class MargePortrait extends LitElement {
  static override styles = cameoStyles;

  @property() expression: Expression = 'calm';

  override render(): TemplateResult {
    return html`
      <svg viewBox="0 0 400 400" role="img" aria-label=${t(`marge-face-${this.expression}`)}>
        ${cameo(this.expression)}
      </svg>
    `;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'marge-portrait': MargePortrait;
  }
}
