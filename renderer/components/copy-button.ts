import { css, html, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { base } from '../styles/base.ts';
import { COPYING } from '../words/controls.ts';
import { icon } from './icons.ts';
import { ElementWithServices } from './element-with-services.ts';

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
    `,
  ];

  @property() label = '';
  @property({ attribute: false }) text = '';
  @state() private isCopied = false;

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('text')) this.isCopied = false;
  }

  async #copy(): Promise<void> {
    this.isCopied = (await this.services.bridge.copyText(this.text)).ok;
    this.services.announcer.say(this.isCopied ? COPYING.done : COPYING.failed);
  }

  protected override render(): TemplateResult {
    return html`<button @click=${this.#copy}>
      ${icon(this.isCopied ? 'tick' : 'copy')}${this.label}
    </button>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'copy-button': CopyButton;
  }
}
