import { html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { t } from '../../../shared/language/translate.ts';
import type { Setup } from '../../../shared/setup.ts';
import { withPeopleNamed } from '../../services/play/seating.ts';
import { dialogStyles, modal } from '../controls/dialog.ts';
import { ElementWithServices } from '../element/element-with-services.ts';
import { base } from '../../styles/base.ts';
import { forms } from '../../styles/forms.ts';
import { lineUpOf, type LineUp } from './line-up.ts';
import { seatFields } from './seat-fields.ts';
import { seatStyles } from './seat-fields.styles.ts';
import { shortFormat, shortGame } from './short-game.ts';
import { startDialogStyles } from './start-dialog.styles.ts';

/** Asks who is playing, beginning with the last company, and starts a short game. */
@customElement('friends-dialog')
export class FriendsDialog extends ElementWithServices {
  static override styles = [base, forms, dialogStyles, startDialogStyles, seatStyles];

  @property({ attribute: false }) dismiss!: () => void;
  @state() private lineUp: LineUp = [];
  @state() private hasTried = false;

  override connectedCallback(): void {
    super.connectedCallback();
    this.lineUp = lineUpOf(this.#last ?? { friends: [] });
  }

  get #last(): Setup | null {
    const { lastFriends, lastSetup } = this.services.preferences.settings;
    const last = lastFriends ?? lastSetup;
    return last && withPeopleNamed(last, this.services.household.people);
  }

  /** Marge's seat has no field, so after it comes Start. */
  async #focusOn(selector: string): Promise<void> {
    await this.updateComplete;
    const find = (each: string): HTMLElement | null => this.renderRoot.querySelector(each);
    (find(selector) ?? find('.primary'))?.focus();
  }

  #start(event: Event): void {
    event.preventDefault();
    const setup = shortGame(this.lineUp, this.#last);
    if (setup) return void this.services.launcher.startWithFriends(setup);
    this.hasTried = true;
    void this.#focusOn('[aria-invalid="true"]');
  }

  protected override render(): TemplateResult {
    const seats = seatFields({
      lineUp: this.lineUp,
      people: this.services.household.people,
      knownFriends: this.services.preferences.settings.knownFriends,
      hasTried: this.hasTried,
      change: (lineUp, focus) => {
        this.lineUp = lineUp;
        if (focus) void this.#focusOn(focus);
      },
    });
    return modal({
      heading: t('friends-dialog-heading'),
      body: html`<form id="start" class="stack" novalidate @submit=${this.#start}>${seats}</form>
        <p class="soft small">
          ${t('friends-dialog-game', { rounds: shortFormat(this.lineUp.length).rounds })}
        </p>`,
      actions: html`<button @click=${this.dismiss}>${t('control-cancel')}</button>
        <button class="primary" form="start">${t('setup-start')}</button>`,
      dismiss: this.dismiss,
    });
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'friends-dialog': FriendsDialog;
  }
}
