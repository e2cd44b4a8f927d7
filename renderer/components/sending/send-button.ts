import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import type { Scorecard } from '../../../shared/duels/duel.ts';
import { t } from '../../../shared/language/translate.ts';
import { ok, type Result } from '../../../shared/result.ts';
import type { Game } from '../../../shared/rules/game.ts';
import { parseName, type NameRefusal } from '../../../shared/rules/names.ts';
import { lineFor, signAs, signatureOf } from '../../services/play/sending.ts';
import { base } from '../../styles/base.ts';
import { forms } from '../../styles/forms.ts';
import { isolated } from '../../words/names.ts';
import { nameRefusalText } from '../../words/refusals.ts';
import '../controls/copy-button.ts';
import type { CopyButton } from '../controls/copy-button.ts';
import { dialogStyles, modal } from '../controls/dialog.ts';
import { ElementWithServices } from '../element/element-with-services.ts';
import { icon } from '../icons.ts';
import { redrawOn } from '../element/lifetime.ts';
import { nameField } from '../people/name-field.ts';

/** A blank name is a name left out. */
function readSignature(text: string): Result<string, NameRefusal> {
  const name = parseName(text);
  return !name.ok && name.refusal === 'empty-name' ? ok('') : name;
}

/** Copies a game's challenge, or its reply to one, at one press. It shows whose name will go with it. */
@customElement('send-button')
export class SendButton extends ElementWithServices {
  static override styles = [
    base,
    forms,
    dialogStyles,
    css`
      :host {
        display: inline-flex;
      }
      copy-button:not([quiet])::part(button) {
        border-start-end-radius: 0;
        border-end-end-radius: 0;
      }
      .sign {
        min-width: max(2.3em, var(--target));
        margin-inline-start: -1px;
        padding: 0;
        border-start-start-radius: 0;
        border-end-start-radius: 0;
      }
      dialog {
        --width: 26rem;
        font-size: 1rem;
        text-align: start;
        white-space: normal;
      }
    `,
  ];

  @property({ attribute: false }) game!: Game;
  /** The challenge that it replies to. */
  @property({ attribute: false }) answering: Scorecard | undefined;
  /** For a header, beside another that shows the name. */
  @property({ type: Boolean }) quiet = false;
  /** What the dialog holds, while it is open. */
  @state() private draft: string | undefined;
  @query('copy-button') private button?: CopyButton;
  @query('input') private field?: HTMLElement;

  constructor() {
    super();
    redrawOn(this, () => [this.services.preferences, this.services.household]);
  }

  async #signAndCopy(event: Event): Promise<void> {
    event.preventDefault();
    const name = readSignature(this.draft ?? '');
    if (!name.ok) return this.field?.focus();
    signAs(this.services, name.value);
    this.draft = undefined;
    await this.updateComplete;
    await this.button?.copy();
  }

  #dialog(draft: string): TemplateResult {
    const name = readSignature(draft);
    const dismiss = (): void => void (this.draft = undefined);
    const body = html`<form id="sign" @submit=${this.#signAndCopy}>
      ${nameField({
        id: 'name',
        label: t('sending-name'),
        text: draft,
        note: t('sending-note'),
        problem: name.ok ? undefined : nameRefusalText(name.refusal),
        change: (text) => (this.draft = text),
      })}
    </form>`;
    const actions = html`<button @click=${dismiss}>${t('control-cancel')}</button>
      <button class="primary" form="sign">${t('sending-copy')}</button>`;
    // The table's buttons keep a click from moving the focus, which a field needs.
    return html`<div @mousedown=${(event: Event) => event.stopPropagation()}>
      ${modal({ heading: t('sending-heading'), body, actions, dismiss })}
    </div>`;
  }

  protected override render(): unknown {
    const { services, answering, quiet, draft } = this;
    const [line, name] = [lineFor(services, this.game, answering), signatureOf(services)];
    if (line === undefined) return nothing;
    const signLabel = name ? t('sending-change-name') : t('sending-add-name');
    const sign = html`<button
      class="sign"
      aria-haspopup="dialog"
      aria-label=${signLabel}
      title=${signLabel}
      @click=${() => (this.draft = name)}
    >
      ${icon('pencil')}
    </button>`;
    return html`<copy-button
        label=${answering ? t('sending-copy-reply') : t('sending-copy-challenge')}
        detail=${name && t('sending-from', { name: isolated(name) })}
        ?quiet=${quiet}
        .text=${line}
      ></copy-button>
      ${quiet ? nothing : sign} ${draft === undefined ? nothing : this.#dialog(draft)}`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'send-button': SendButton;
  }
}
