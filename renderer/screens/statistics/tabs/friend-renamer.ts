import { Task } from '@lit/task';
import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { t } from '../../../../shared/language/translate.ts';
import type { FriendNames, Rename } from '../../../../shared/household/renames.ts';
import { ok, refuse, type Result } from '../../../../shared/result.ts';
import { parseName } from '../../../../shared/rules/names.ts';
import { dialogStyles, modal } from '../../../components/controls/dialog.ts';
import { ElementWithServices } from '../../../components/element/element-with-services.ts';
import { dropdown } from '../../../components/controls/fields.ts';
import { nameField } from '../../../components/people/name-field.ts';
import { base } from '../../../styles/base.ts';
import { forms } from '../../../styles/forms.ts';
import { friendName } from '../../../words/names.ts';
import { nameRefusalText } from '../../../words/refusals.ts';
import { renameText } from '../../../words/statistics/corrections.ts';
import { byName } from '../../../words/statistics/league.ts';
import type { Page } from '../page.ts';

/** The rename that was typed, or else what is wrong with it. */
function readDraft({ from, to }: Rename): Result<Rename, string> {
  const name = parseName(to);
  if (!name.ok)
    return refuse(
      name.refusal === 'empty-name' ? t('renaming-empty') : nameRefusalText(name.refusal),
    );
  return name.value === from ? refuse(t('renaming-unchanged')) : ok({ from, to: name.value });
}

/** Under the league: renames a friend, and lists the renames in force, each with its undo. */
@customElement('friend-renamer')
export class FriendRenamer extends ElementWithServices {
  static override styles = [
    base,
    forms,
    dialogStyles,
    css`
      :host {
        display: grid;
        gap: 0.6rem;
        justify-items: start;
      }
      ul {
        width: 100%;
        margin: 0;
        padding: 0;
      }
      li {
        display: flex;
        gap: 1rem;
        align-items: center;
        justify-content: space-between;
        padding-block: 0.25rem;
        border-top: 1px solid var(--line);
        overflow-wrap: anywhere;
      }
      li button {
        flex: none;
      }
      dialog {
        --width: 28rem;
      }
      select {
        width: 100%;
        justify-content: space-between;
      }
    `,
  ];

  /** Those in the league table who are not of the household. */
  @property({ attribute: false }) friends: readonly string[] = [];
  /** Called when a name has changed. */
  @property({ attribute: false }) onChange = (): void => {};

  /** What the dialog holds, while it is open. */
  @state() private draft: Rename | undefined;
  @state() private hasTried = false;
  @query('#open') private opener?: HTMLElement;
  @query('#name') private field?: HTMLElement;

  readonly #names = new Task(this, {
    args: () => [this.services.longWork.finished] as const,
    task: () => this.services.bridge.friendNames(),
  });

  async #rename(draft: Rename, names: FriendNames): Promise<void> {
    this.hasTried = true;
    const rename = readDraft(draft);
    if (!rename.ok) return this.field?.focus();
    if (!(await this.services.corrections.rename(rename.value, names))) return;
    this.draft = undefined;
    this.onChange();
  }

  async #undo(rename: Rename): Promise<void> {
    this.opener?.focus();
    await this.services.corrections.undoRename(rename);
    this.onChange();
  }

  #dialog(draft: Rename, names: FriendNames): TemplateResult {
    const reading = readDraft(draft);
    const problem = !reading.ok && this.hasTried ? reading.refusal : undefined;
    const dismiss = (): void => void (this.draft = undefined);
    const submit = (event: Event): void => {
      event.preventDefault();
      void this.#rename(draft, names);
    };
    const body = html`<form id="rename" class="stack" @submit=${submit}>
      <div>
        <span class="label" aria-hidden="true">${t('renaming-friend')}</span>
        ${dropdown({ label: t('renaming-friend'), values: this.friends, value: draft.from, nameOf: friendName, choose: (from) => (this.draft = { ...draft, from }) })}
      </div>
      ${nameField({
        id: 'name',
        label: t('renaming-name'),
        text: draft.to,
        note: t('renaming-note'),
        problem,
        change: (to) => (this.draft = { ...draft, to }),
      })}
    </form>`;
    const actions = html`<button @click=${dismiss}>${t('renaming-cancel')}</button>
      <button class="primary" form="rename">${t('renaming-rename')}</button>`;
    return modal({ heading: t('renaming-heading'), body, actions, dismiss });
  }

  #made(rename: Rename): TemplateResult {
    return html`<li>
      ${renameText(rename)}
      <button
        aria-label=${t('renaming-undo-of', { name: friendName(rename.from) })}
        @click=${() => this.#undo(rename)}
      >
        ${t('renaming-undo')}
      </button>
    </li>`;
  }

  protected override render(): unknown {
    const [names, [first]] = [this.#names.value, this.friends];
    if (!names?.ok) return nothing;
    const { renames } = names.value;
    const open = (from: string): void => {
      this.hasTried = false;
      this.draft = { from, to: '' };
    };
    return html`${first === undefined ? nothing : html`<button id="open" @click=${() => open(first)}>${t('renaming-open')}</button>`}
    ${
      renames.length > 0
        ? html`<ul aria-label=${t('renaming-list')}>
            ${renames.map((each) => this.#made(each))}
          </ul>`
        : nothing
    }
    ${this.draft ? this.#dialog(this.draft, names.value) : nothing}`;
  }
}

export function friendRenamer(page: Page, friends: readonly string[]): TemplateResult {
  // History may be narrowed to a name that is no more.
  const clearHistory = (): void => page.relist((listing) => ({ ...listing, only: {} }));
  return html`<friend-renamer
    .friends=${friends.toSorted(byName)}
    .onChange=${clearHistory}
  ></friend-renamer>`;
}

declare global {
  interface HTMLElementTagNameMap {
    'friend-renamer': FriendRenamer;
  }
}
