import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { t } from '../../../../shared/language/translate.ts';
import { LONGEST_SCORE } from '../../../../shared/rules/answers.ts';
import { listTiles } from '../../../../shared/rules/tiles.ts';
import { withPlainDigits } from '../../../../shared/rules/typed-score.ts';
import { keepFocus } from '../../../components/box/keys.ts';
import { dialogStyles, modal } from '../../../components/controls/dialog.ts';
import { ElementWithServices } from '../../../components/element/element-with-services.ts';
import { icon } from '../../../components/icons.ts';
import { redrawOn } from '../../../components/element/lifetime.ts';
import { tileRow, tileRowStyles } from '../../../components/tile-row.ts';
import { base } from '../../../styles/base.ts';
import { forms } from '../../../styles/forms.ts';
import { listed } from '../../../words/box.ts';
import { sentences } from '../../../words/formatting/format.ts';
import { SUMS } from '../../../words/table/own-sums.ts';
import type { TableModel } from '../table-model.ts';
import { countOutDialog } from './count-out.ts';
import { secondGo } from './sum-prompts.ts';
import { sumsStyles } from './sums.styles.ts';

const KEYPAD = ['1', '2', '3', '4', '5', '6', '7', '8', '9', '0'];

/** As at the box: the character typed if it is a digit, and otherwise the key's place. */
function digitOf({ key, code, ctrlKey, altKey, metaKey }: KeyboardEvent): string | undefined {
  // An input method composes its own.
  if (ctrlKey || altKey || metaKey || key === 'Process') return undefined;
  return /^\d$/.exec(withPlainDigits(key))?.[0] ?? /^Digit(\d)$/.exec(code)?.[1];
}

/** Asks for the score, or counts the pips out. */
@customElement('sums-dialog')
export class SumsDialog extends ElementWithServices {
  static override styles = [base, forms, dialogStyles, tileRowStyles, sumsStyles];

  @property({ attribute: false }) model!: TableModel;
  @query('input') private readonly field!: HTMLInputElement | null;

  constructor() {
    super();
    redrawOn(this, () => [this.model]);
  }

  /** What is selected goes, or else the digit goes on the end. Nothing typed rubs one out. */
  #type(digit: string): void {
    const { field } = this;
    if (!field) return;
    const [start, end] = [field.selectionStart ?? 0, field.selectionEnd ?? 0];
    if (!digit) field.value = field.value.replace(/.$/u, '');
    else if (field.value.length - (end - start) < LONGEST_SCORE)
      field.setRangeText(digit, start, end, 'end');
    // A screen reader that is on a button would not otherwise hear the field.
    if (this.shadowRoot?.activeElement !== field)
      this.services.announcer.say(
        field.value
          ? t('own-score-entered', { typed: field.value })
          : t('own-score-nothing-entered'),
      );
  }

  #answer(): void {
    const { field } = this;
    if (!field) return;
    const typed = field.value;
    field.value = '';
    field.focus();
    this.model.controller.sums.giveScore(typed);
  }

  #onKey(event: KeyboardEvent): void {
    const digit = digitOf(event);
    const isAnswer = event.key === 'Enter' && event.target === this.field && !event.isComposing;
    if (!this.field || (digit === undefined && !isAnswer)) return;
    event.preventDefault();
    // The answer closes the dialog, and the key must not then reach the table.
    event.stopPropagation();
    if (digit === undefined) return this.#answer();
    this.field.focus();
    if (!event.repeat) this.#type(digit);
  }

  #keypad(): TemplateResult {
    const key = (digit: string): TemplateResult =>
      html`<button data-repeats @click=${() => this.#type(digit)}>${digit}</button>`;
    return html`<div
      class="keypad"
      role="group"
      aria-label=${t('own-score-keypad')}
      @mousedown=${keepFocus}
    >
      ${KEYPAD.map(key)}
    </div>`;
  }

  #scoreQuestion(): TemplateResult {
    const table = this.model.controller;
    const { sums, position } = table;
    const note = sums.wasNoScore ? t('own-score-not-a-score') : secondGo(table);
    const task = SUMS.scoreTask(position.open, position.rules.scoring);
    return modal({
      heading: t('own-score-heading'),
      dismiss: () => sums.goOn(),
      body: html`<p class=${note ? 'task again' : 'task'}>
          ${note ?? sentences(t('own-sums-rightly-stuck'), task)}<span class="unseen">
            ${t('narration-open', listed(position.open))}</span
          >
        </p>
        <div class="working ${position.rules.scoring}">
          ${tileRow(listTiles(position.open))}
          <div class="answer">
            <input
              type="text"
              inputmode="none"
              autocomplete="off"
              maxlength="20"
              autofocus
              aria-label=${t('own-score-field')}
            />
            <button
              class="quiet"
              data-repeats
              aria-label=${t('own-score-rub-out')}
              @mousedown=${keepFocus}
              @click=${() => this.#type('')}
            >
              ${icon('undo')}
            </button>
          </div>
        </div>
        ${this.#keypad()}`,
      actions: html`<button @click=${() => sums.countOut()}>${t('own-score-count')}</button>
        <button class="primary" data-next @click=${this.#answer}>${t('own-score-answer')}</button>`,
    });
  }

  protected override render(): unknown {
    const table = this.model.controller;
    const { dialog } = table.sums;
    if (!dialog) return nothing;
    // Each is a new dialog, so that a screen reader reads it out as it opens.
    return html`<div @keydown=${this.#onKey}>
      ${keyed(dialog, dialog === 'score' ? this.#scoreQuestion() : countOutDialog(table))}
    </div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'sums-dialog': SumsDialog;
  }
}
