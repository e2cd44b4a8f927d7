import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { t } from '../../../shared/language/translate.ts';
import { itemAt } from '../../../shared/lists.ts';
import { MOST_PEOPLE, type Person } from '../../../shared/household/people.ts';
import { addPerson } from '../../services/people/changes.ts';
import { readNewcomer, type Newcomer } from '../../services/people/naming.ts';
import { base } from '../../styles/base.ts';
import { forms } from '../../styles/forms.ts';
import { named } from '../../words/household/playing.ts';
import { nameProblemText } from '../../words/household/changes.ts';
import { dialogStyles, modal } from '../controls/dialog.ts';
import { ElementWithServices } from '../element/element-with-services.ts';
import { toggle } from '../controls/fields.ts';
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
    this.services.announcer.say(t('people-added', named(added)));
  }

  #form(): TemplateResult {
    const { draft } = this;
    const { household } = this.services;
    const problems =
      this.hasTried && !this.#isAdding ? readNewcomer(draft, household).problems : {};
    const field = (id: 'name' | 'ownName', label: string, note: string): TemplateResult =>
      nameField({
        id,
        label,
        note,
        text: draft[id],
        problem: problems[id] && nameProblemText(problems[id]),
        change: (text) => (this.draft = { ...this.draft, [id]: text }),
      });
    return html`<form id="add" class="stack" @submit=${this.#add}>
      ${field('name', t('people-add-name'), t('people-add-name-note'))}
      ${toggle(t('people-child'), t('people-child-detail'), draft.isChild, (isChild) => (this.draft = { ...draft, isChild }))}
      ${household.playing.name === null ? field('ownName', t('people-add-own-name'), t('people-add-own-name-note')) : nothing}
    </form>`;
  }

  protected override render(): TemplateResult {
    const { dismiss } = this;
    if (this.services.household.people.length >= MOST_PEOPLE && !this.#isAdding) {
      const actions = html`<button class="primary" @click=${dismiss}>${t('control-ok')}</button>`;
      return modal({
        heading: t('people-add'),
        body: html`<p>${nameProblemText('full')}</p>`,
        actions,
        dismiss,
      });
    }
    const actions = html`<button @click=${dismiss}>${t('control-cancel')}</button>
      <button class="primary" form="add">${t('people-add-confirm')}</button>`;
    return modal({ heading: t('people-add'), body: this.#form(), actions, dismiss });
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'add-person-dialog': AddPersonDialog;
  }
}
