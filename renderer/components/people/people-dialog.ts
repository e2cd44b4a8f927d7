import { css, html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { t } from '../../../shared/language/translate.ts';
import type { Person } from '../../../shared/household/people.ts';
import { choosePerson } from '../../services/people/changes.ts';
import { base } from '../../styles/base.ts';
import { dialogStyles, modal } from '../controls/dialog.ts';
import { ElementWithServices } from '../element/element-with-services.ts';
import { redrawOn } from '../element/lifetime.ts';
import './add-person-dialog.ts';
import './edit-person-dialog.ts';
import { optionButtons, optionButtonStyles } from './option-buttons.ts';

/** Who is playing: a button for each person, and the way to add or change one. */
@customElement('people-dialog')
export class PeopleDialog extends ElementWithServices {
  static override styles = [
    base,
    dialogStyles,
    optionButtonStyles,
    css`
      .row {
        justify-content: space-between;
        padding-top: 0.7rem;
        border-top: 1px solid var(--line);
      }
    `,
  ];

  @property({ attribute: false }) dismiss!: () => void;
  /** The dialog that stands in this one's place for now. */
  @state() private instead: TemplateResult | undefined;

  constructor() {
    super();
    redrawOn(this, () => [this.services.household]);
  }

  readonly #comeBack = (): void => {
    if (this.services.household.people.length > 1) this.instead = undefined;
    else this.dismiss();
  };

  #add(): void {
    this.instead = html`<add-person-dialog .dismiss=${this.#comeBack}></add-person-dialog>`;
  }

  #edit(): void {
    this.instead = html`<edit-person-dialog .dismiss=${this.#comeBack}></edit-person-dialog>`;
  }

  async #choose(person: Person): Promise<void> {
    if (person.id === this.services.household.playing.id) this.dismiss();
    else await choosePerson(this.services, person);
  }

  protected override render(): TemplateResult {
    if (this.instead) return this.instead;
    const { people, playing } = this.services.household;
    const body = html`${optionButtons(people, (person) => this.#choose(person), playing.id)}
      <div class="row">
        <button @click=${this.#add}>${t('people-add')}</button>
        <button class="quiet" @click=${this.#edit}>${t('people-edit')}</button>
      </div>`;
    return modal({ heading: t('people-heading'), body, dismiss: this.dismiss });
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'people-dialog': PeopleDialog;
  }
}
