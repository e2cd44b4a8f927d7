import { css, html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { t } from '../../../shared/language/translate.ts';
import { base } from '../../styles/base.ts';
import { icon } from '../icons.ts';
import { ElementWithServices } from '../element/element-with-services.ts';

@customElement('copy-button')
export class CopyButton extends ElementWithServices {
  static override styles = [
    base,
    css`
      :host {
        display: inline-grid;
      }
      button {
        padding-inline: 0.8rem;
      }
      button:has(small) {
        padding-block: 0;
        line-height: 1.1;
        text-align: start;
      }
      small {
        display: block;
        overflow: hidden;
        /* As wide as the label, and never wider. */
        width: 0;
        min-width: 100%;
        font-size: 0.8em;
        font-weight: 450;
        line-height: 1.25;
        text-overflow: ellipsis;
        white-space: nowrap;
      }
      @container page (width < 60rem) {
        .quiet span {
          display: none;
        }
      }
    `,
  ];

  @property() label = '';
  @property({ attribute: false }) text = '';
  /** A second line, under the label. */
  @property() detail = '';
  /** For a header, where a narrow window leaves it only its icon. */
  @property({ type: Boolean }) quiet = false;
  @state() private isCopied = false;

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('text')) this.isCopied = false;
  }

  async copy(): Promise<void> {
    this.isCopied = (await this.services.bridge.copyText(this.text)).ok;
    this.services.announcer.say(this.isCopied ? t('copying-done') : t('copying-failed'));
  }

  protected override render(): TemplateResult {
    const { label, detail, quiet } = this;
    return html`<button
      part="button"
      class=${quiet ? 'quiet' : ''}
      aria-label=${quiet ? label : nothing}
      aria-description=${detail || nothing}
      title=${quiet ? label : nothing}
      @click=${this.copy}
    >
      ${icon(this.isCopied ? 'tick' : 'copy')}
      <span
        >${label}${detail && !quiet ? html`<small aria-hidden="true">${detail}</small>` : nothing}</span
      >
    </button>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'copy-button': CopyButton;
  }
}
