import { css, html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { t } from '../../../shared/language/translate.ts';
import type { Person, PersonId } from '../../../shared/household/people.ts';
import {
  joinWithAnother,
  partPerson,
  removePerson,
  renamePerson,
} from '../../services/people/changes.ts';
import { readRename } from '../../services/people/naming.ts';
import { base } from '../../styles/base.ts';
import { forms } from '../../styles/forms.ts';
import { named, nameInSentence } from '../../words/household/playing.ts';
import { nameProblemText } from '../../words/household/changes.ts';
import { nameOf } from '../../words/household/people.ts';
import { dialogStyles, modal } from '../controls/dialog.ts';
import { ElementWithServices } from '../element/element-with-services.ts';
import { dropdown } from '../controls/fields.ts';
import { redrawOn } from '../element/lifetime.ts';
import { nameField } from './name-field.ts';

/** Renames, joins, parts or removes one person. The last can only be renamed. */
@customElement('edit-person-dialog')
export class EditPersonDialog extends ElementWithServices {
  static override styles = [
    base,
    forms,
    dialogStyles,
    css`
      dialog {
        --width: 30rem;
      }
      select {
        width: 100%;
        justify-content: space-between;
      }
      .line {
        display: grid;
        grid-template-columns: minmax(0, 1fr) minmax(8rem, auto);
        gap: 0.7rem;
        align-items: center;
      }
      .line button {
        padding-inline: 0.4rem;
      }
      form.line {
        align-items: start;
      }
      /* Level with the field, under its label. */
      form button {
        margin-top: 1.7rem;
      }
    `,
  ];

  @property({ attribute: false }) dismiss!: () => void;
  @state() private chosen: PersonId | undefined;
  @state() private text = '';
  @state() private hasTried = false;

  constructor() {
    super();
    redrawOn(this, () => [this.services.household]);
  }

  get #person(): Person {
    const { people, playing } = this.services.household;
    return people.find(({ id }) => id === this.chosen) ?? playing;
  }

  async #closeAfter(change: Promise<boolean>): Promise<void> {
    if (await change) this.dismiss();
  }

  #renaming(): TemplateResult {
    const person = this.#person;
    const renamed = readRename(person, this.text, this.services.household.people);
    const submit = (event: Event): void => {
      event.preventDefault();
      this.hasTried = !renamed.ok;
      if (renamed.ok) void this.#closeAfter(renamePerson(this.services, person, renamed.value));
      else this.renderRoot.querySelector('input')?.focus();
    };
    return html`<form class="line" @submit=${submit}>
      ${nameField({
        id: 'name',
        label: t('people-new-name'),
        text: this.text,
        problem: !renamed.ok && this.hasTried ? nameProblemText(renamed.refusal) : undefined,
        change: (text) => (this.text = text),
      })}
      <button class="primary">${t('people-rename')}</button>
    </form>`;
  }

  #picker(): TemplateResult {
    return html`<div>
      <span class="label" aria-hidden="true">${t('people-edit-person')}</span>
      ${dropdown({ label: t('people-edit-person'), values: this.services.household.people, value: this.#person, nameOf, choose: ({ id }) => (this.chosen = id) })}
    </div>`;
  }

  #line(note: string, label: string, change: () => Promise<boolean>, style = ''): TemplateResult {
    return html`<div class="line">
      <p class="soft small" aria-hidden="true">${note}</p>
      <button class=${style} aria-description=${note} @click=${() => this.#closeAfter(change())}>
        ${label}
      </button>
    </div>`;
  }

  #amongOthers(): TemplateResult {
    const [{ services }, person] = [this, this.#person];
    return html`${this.#line(t('people-join-note'), t('people-join'), () => joinWithAnother(services, person))}
    ${this.#line(t('people-remove-note'), t('people-remove'), () => removePerson(services, person), 'danger')}`;
  }

  #joined(): TemplateResult[] {
    const [{ services }, whole] = [this, this.#person];
    return services.household.joined
      .filter(({ into }) => into === whole.id)
      .map(({ person }) =>
        this.#line(
          t('people-joined', { ...named(person), into: nameInSentence(whole) }),
          t('people-part'),
          () => partPerson(services, person),
        ),
      );
  }

  protected override render(): TemplateResult {
    const isAlone = this.services.household.people.length === 1;
    return modal({
      heading: isAlone ? t('people-edit-alone-heading') : t('people-edit-heading'),
      body: isAlone
        ? [this.#renaming(), this.#joined()]
        : [this.#picker(), this.#renaming(), this.#joined(), this.#amongOthers()],
      dismiss: this.dismiss,
    });
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'edit-person-dialog': EditPersonDialog;
  }
}
