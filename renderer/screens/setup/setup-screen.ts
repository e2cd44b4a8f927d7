import { Task, TaskStatus } from '@lit/task';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { t } from '../../../shared/language/translate.ts';
import { shareAgainstMarge } from '../../../shared/opponents/marges-share.ts';
import type { Challenge } from '../../../shared/rules/challenge.ts';
import { challengeIn } from '../../../shared/rules/entry.ts';
import type { Mode } from '../../../shared/rules/record.ts';
import type { Rules } from '../../../shared/rules/rules.ts';
import { formatOf, type Setup } from '../../../shared/setup.ts';
import { codeField, readCodeField } from '../../components/controls/code-field.ts';
import { door, doorStyles } from '../../components/controls/door.ts';
import { toggle } from '../../components/controls/fields.ts';
import { rulesFields, rulesFieldsStyles } from '../../components/controls/rules-fields.ts';
import { Screen } from '../../components/element/screen.ts';
import { tileRowStyles } from '../../components/tile-row.ts';
import { classicSetup, homeSetup } from '../../services/play/launcher.ts';
import type { Route } from '../../services/navigation/navigation.ts';
import { withPeopleNamed } from '../../services/play/seating.ts';
import { base } from '../../styles/base.ts';
import { forms } from '../../styles/forms.ts';
import { page, panels } from '../../styles/page.ts';
import { oneDieRule } from '../../words/names.ts';
import { setupName } from '../../words/starting/usual.ts';
import '../../components/starting/code-dialog.ts';
import {
  choose,
  chooseGame,
  chooseMode,
  chooseRules,
  draftOf,
  setupOf,
  setupSoFar,
  termsSoFar,
  type Draft,
} from './draft.ts';
import { gameCards } from './game-cards.ts';
import { nameOfGame } from './named-games.ts';
import { playersPanel } from './players-panel.ts';
import { seatStyles } from '../../components/starting/seat-fields.styles.ts';
import { setupStyles } from './setup.styles.ts';

interface Visit {
  readonly draft: Draft;
  readonly codeText: string;
  readonly areOptionsShown: boolean;
}

/** Each visit as it was left, for the way back to it from another screen. */
const visits = new WeakMap<Route, Visit>();

/** Every variation of the game: the named games first, and the options on request. */
@customElement('setup-screen')
export class SetupScreen extends Screen {
  static override styles = [
    base,
    forms,
    page,
    panels,
    doorStyles,
    rulesFieldsStyles,
    seatStyles,
    tileRowStyles,
    setupStyles,
  ];

  /** The kind of game to open the options on, in place of the last one set up. */
  @property() mode: Mode | undefined;
  @state() private codeText = '';
  @state() private areOptionsShown = false;
  @state() private isAskingCode = false;
  @state() private draft = draftOf(classicSetup('solo'));
  @state() private hasTried = false;

  readonly #share = new Task(this, {
    args: () =>
      [this.areOptionsShown && this.draft.mode === 'match', this.#rules, this.draft.mood] as const,
    task: ([isShown, rules, mood]) =>
      isShown ? this.services.clock.gradually(shareAgainstMarge(rules, mood)) : undefined,
  });

  #route: Route | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    const { navigation, preferences } = this.services;
    const { settings } = preferences;
    this.draft = draftOf(this.#usual ?? homeSetup('solo', settings));
    if (this.mode) this.draft = chooseMode(this.draft, this.mode);
    this.areOptionsShown = this.mode !== undefined;

    this.#route = navigation.route;
    const visit = visits.get(this.#route);
    if (!visit) return;
    // A game started since may have changed the last company.
    this.draft = { ...visit.draft, company: this.draft.company };
    this.codeText = visit.codeText;
    this.areOptionsShown = visit.areOptionsShown;
  }

  protected override updated(): void {
    const { draft, codeText, areOptionsShown } = this;
    if (this.#route) visits.set(this.#route, { draft, codeText, areOptionsShown });
    this.services.navigation.beingSetUp = { ...termsSoFar(draft), rules: this.#rules };
  }

  get #usual(): Setup | null {
    const { lastSetup } = this.services.preferences.settings;
    return lastSetup && withPeopleNamed(lastSetup, this.services.household.people);
  }

  get #entry(): ReturnType<typeof readCodeField> {
    return readCodeField(this.draft.ownDice ? '' : this.codeText);
  }

  get #challenge(): Challenge | undefined {
    const entry = this.#entry;
    return entry.ok ? challengeIn(entry.value) : undefined;
  }

  /** A challenge brings its own, and leaves the player's usual ones as they were. */
  get #rules(): Rules {
    return this.#challenge?.rules ?? this.draft.rules;
  }

  async #focusOn(selector: string): Promise<void> {
    await this.updateComplete;
    this.renderRoot.querySelector<HTMLElement>(selector)?.focus();
  }

  #start(event: Event): void {
    event.preventDefault();
    const [entry, setup] = [this.#entry, setupOf(this.draft)];
    if (entry.ok && setup) return void this.services.launcher.startAsUsual(setup, entry.value);
    this.hasTried = this.areOptionsShown = true;
    void this.#focusOn('[aria-invalid="true"]');
  }

  #players(): TemplateResult {
    return playersPanel({
      draft: this.draft,
      rules: this.#rules,
      share: this.#share.status === TaskStatus.COMPLETE ? this.#share.value : undefined,
      people: this.services.household.people,
      knownFriends: this.services.preferences.settings.knownFriends,
      hasTried: this.hasTried,
      change: (draft, focus) => {
        this.draft = draft;
        if (focus) void this.#focusOn(focus);
      },
    });
  }

  #rulesAndDice(): TemplateResult {
    const { mode, ownDice } = this.draft;
    return html`<div class="panel">
      <fieldset ?disabled=${this.#challenge !== undefined}>
        ${rulesFields(this.#rules, (each) => (this.draft = chooseRules(this.draft, each)))}
      </fieldset>
      <p class="soft small">${oneDieRule(this.#rules)}</p>
      <div class="dice">
        ${toggle(t('game-dice-own'), t('setup-own-dice-detail'), ownDice, (isOn) => (this.draft = choose(this.draft, { ownDice: isOn })))}
        ${ownDice ? nothing : codeField(this.services, this.codeText, (text) => (this.codeText = text), mode)}
      </div>
    </div>`;
  }

  #doors(): TemplateResult {
    const { launcher } = this.services;
    const usual = this.#usual;
    return html`<div class="row doors">
      <button
        type="button"
        class="door"
        aria-expanded=${this.areOptionsShown}
        aria-description=${t('setup-options-detail')}
        @click=${() => (this.areOptionsShown = !this.areOptionsShown)}
      >
        ${t('setup-options')}<span aria-hidden="true">${t('setup-options-detail')}</span>
      </button>
      ${door([t('setup-use-code'), t('setup-use-code-detail')], () => (this.isAskingCode = true))}
      ${usual ? door([t('setup-usual'), setupName(usual)], () => launcher.start(usual)) : nothing}
    </div>`;
  }

  protected override render(): TemplateResult {
    const { draft } = this;
    const isFixed = this.#challenge !== undefined;
    const notes = isFixed
      ? [t('setup-challenge-rules')]
      : draft.knockOns.map((each) => t(`knock-on-${each}`));
    return html`${this.header(t('setup-title'))}
      <form class=${this.areOptionsShown ? 'open' : ''} novalidate @submit=${this.#start}>
        <fieldset ?disabled=${isFixed}>
          ${gameCards(nameOfGame(draft.mode, this.#rules, formatOf(draft)), (name) => (this.draft = chooseGame(this.draft, name)))}
        </fieldset>
        ${this.#doors()}
        ${this.areOptionsShown ? html`<div class="options">${this.#players()}${this.#rulesAndDice()}</div>` : nothing}
        <div class="foot">
          <div role="status">
            <p><strong>${setupName({ ...setupSoFar(draft), rules: this.#rules })}</strong></p>
            <p class="note small">${notes.join(' ')}</p>
          </div>
          <div class="start"><button class="primary">${t('setup-start')}</button></div>
        </div>
      </form>
      ${this.isAskingCode ? html`<code-dialog .dismiss=${() => (this.isAskingCode = false)}></code-dialog>` : nothing}`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'setup-screen': SetupScreen;
  }
}
