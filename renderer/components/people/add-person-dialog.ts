import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { t } from '../../../shared/language/translate.ts';
import { itemAt } from '../../../shared/lists.ts';
import { MOST_PEOPLE, type Person } from '../../../shared/people.ts';
import { addPerson } from '../../services/people/changes.ts';
import { readNewcomer, type Newcomer } from '../../services/people/naming.ts';
import { base } from '../../styles/base.ts';
import { forms } from '../../styles/forms.ts';
import { ADDING, FOR_A_CHILD, NAME_PROBLEMS } from '../../words/people-changes.ts';
import { dialogStyles, modal } from '../dialog.ts';
import { ElementWithServices } from '../element-with-services.ts';
import { toggle } from '../fields.ts';
import { startDialogStyles } from '../starting/start-dialog.styles.ts';
import { nameField } from './name-field.ts';

@customElement('add-person-dialog')
export class AddPersonDialog extends ElementWithServices {
  static override styles = [base, forms, dialogStyles, startDialogStyles];

  @property({ attribute: false }) dismiss!: () => void;
  @state() private draft: Newcomer = { name: '', isChild: false, ownName: '' };
  @state() private hasTried = false;
  #isAdding = false;

  async #add(event: Event): Promise<void> {
    event.preventDefault();
    if (this.#isAdding) return;
    const { toSave } = readNewcomer(this.draft, this.services.household);
    if (toSave.length > 0) {
      this.#isAdding = true;
      const isAdded = await addPerson(this.services, toSave);
      this.#isAdding = false;
      if (isAdded) this.#close(itemAt(toSave, -1));
      return;
    }
    this.hasTried = true;
    await this.updateComplete;
    this.renderRoot.querySelector<HTMLElement>('[aria-invalid="true"]')?.focus();
  }

  #close(added: Person): void {
    this.dismiss();
    this.services.announcer.say(ADDING.done(added));
  }

  #form(): TemplateResult {
    const { draft } = this;
    const { household } = this.services;
    const problems =
      this.hasTried && !this.#isAdding ? readNewcomer(draft, household).problems : {};
    const field = (id: 'name' | 'ownName'): TemplateResult =>
      nameField({
        id,
        ...ADDING[id],
        text: draft[id],
        problem: problems[id],
        change: (text) => (this.draft = { ...this.draft, [id]: text }),
      });
    return html`<form id="add" class="stack" @submit=${this.#add}>
      ${field('name')}
      ${toggle(FOR_A_CHILD.label, FOR_A_CHILD.detail, draft.isChild, (isChild) => (this.draft = { ...draft, isChild }))}
      ${household.playing.name === null ? field('ownName') : nothing}
    </form>`;
  }

  protected override render(): TemplateResult {
    const { dismiss } = this;
    if (this.services.household.people.length >= MOST_PEOPLE && !this.#isAdding) {
      const actions = html`<button class="primary" @click=${dismiss}>${t('control-ok')}</button>`;
      return modal({
        heading: ADDING.heading,
        body: html`<p>${NAME_PROBLEMS.full}</p>`,
        actions,
        dismiss,
      });
    }
    const actions = html`<button @click=${dismiss}>${t('control-cancel')}</button>
      <button class="primary" form="add">${ADDING.add}</button>`;
    return modal({ heading: ADDING.heading, body: this.#form(), actions, dismiss });
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'add-person-dialog': AddPersonDialog;
  }
}
