import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { t } from '../../../shared/language/translate.ts';
import type { Mode } from '../../../shared/rules/record.ts';
import { codeField, readCodeField } from '../controls/code-field.ts';
import { dialogStyles, modal } from '../controls/dialog.ts';
import { ElementWithServices } from '../element/element-with-services.ts';
import { base } from '../../styles/base.ts';
import { forms } from '../../styles/forms.ts';
import { startDialogStyles } from './start-dialog.styles.ts';

/** Starts a classic game on a box code, or takes up a challenge. */
@customElement('code-dialog')
export class CodeDialog extends ElementWithServices {
  static override styles = [base, forms, dialogStyles, startDialogStyles];

  @property({ attribute: false }) text = '';
  @property({ attribute: false }) dismiss!: () => void;

  #start(mode: Mode): void {
    const entry = readCodeField(this.text);
    if (entry.ok) void this.services.launcher.quickStart(mode, entry.value);
    else this.renderRoot.querySelector('input')?.focus();
  }

  #submit(event: Event): void {
    event.preventDefault();
    this.#start('solo');
  }

  protected override render(): TemplateResult {
    return modal({
      heading: t('code-dialog-heading'),
      body: html`<form id="start" @submit=${this.#submit}>
        ${codeField(this.services, this.text, (text) => (this.text = text))}
      </form>`,
      actions: html`<button @click=${this.dismiss}>${t('control-cancel')}</button>
        <button @click=${() => this.#start('match')}>${t('home-marge')}</button>
        <button class="primary" form="start">${t('home-solo')}</button>`,
      dismiss: this.dismiss,
    });
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'code-dialog': CodeDialog;
  }
}
