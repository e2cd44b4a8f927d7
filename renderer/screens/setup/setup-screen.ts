import { Task, TaskStatus } from '@lit/task';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { MARGES_MOODS, type MargesMood } from '../../../shared/opponents/marge.ts';
import { shareAgainstMarge } from '../../../shared/opponents/marges-share.ts';
import type { Challenge } from '../../../shared/rules/challenge.ts';
import { challengeIn } from '../../../shared/rules/entry.ts';
import { MODES, type Mode } from '../../../shared/rules/record.ts';
import { fullBox, type Rules } from '../../../shared/rules/rules.ts';
import { formatOf } from '../../../shared/setup.ts';
import '../../components/box/box.ts';
import { codeField, readCodeField } from '../../components/code-field.ts';
import { segments, toggle } from '../../components/fields.ts';
import '../../components/marge/portrait.ts';
import { rulesFields, rulesFieldsStyles } from '../../components/rules-fields.ts';
import { Screen } from '../../components/screen.ts';
import { classicSetup } from '../../services/play/launcher.ts';
import type { Route } from '../../services/navigation/navigation.ts';
import { base } from '../../styles/base.ts';
import { forms } from '../../styles/forms.ts';
import { page, panels } from '../../styles/page.ts';
import type { Expression } from '../../words/marge/expression.ts';
import { MODE_NAMES, ONE_DIE_RULE_WORDS } from '../../words/names.ts';
import { KNOCK_ONS, MOODS, SETUP } from '../../words/setup.ts';
import {
  choose,
  chooseFormat,
  chooseGame,
  chooseLineUp,
  chooseMode,
  chooseRules,
  draftOf,
  setupOf,
  termsSoFar,
  type Draft,
} from './draft.ts';
import { formatFields } from './format-fields.ts';
import { gameCards } from './game-cards.ts';
import { nameOfGame } from './named-games.ts';
import { seatFields } from './seat-fields.ts';
import { setupStyles } from './setup.styles.ts';

const EXPRESSIONS: Readonly<Record<MargesMood, Expression>> = {
  sharp: 'wry',
  chatty: 'laughing',
  sleepy: 'calm',
};

/** Each visit as it was left, for the way back to it from another screen. */
const visits = new WeakMap<Route, { readonly draft: Draft; readonly codeText: string }>();

/** Every variation of the game, chosen in one place. */
@customElement('setup-screen')
export class SetupScreen extends Screen {
  static override styles = [base, forms, page, panels, rulesFieldsStyles, setupStyles];

  /** The kind of game to open on, in place of the last one set up. */
  @property() mode: Mode | undefined;
  /** Begins as whatever was in Home's field. */
  @property({ attribute: 'code' }) codeText = '';
  @state() private draft = draftOf(classicSetup('solo'));
  @state() private hasTried = false;

  readonly #share = new Task(this, {
    args: () => [this.draft.mode === 'match', this.#rules, this.draft.mood] as const,
    task: ([isShown, rules, mood]) =>
      isShown ? this.services.clock.gradually(shareAgainstMarge(rules, mood)) : undefined,
  });

  #route: Route | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    const { navigation, preferences } = this.services;
    const { lastSetup } = preferences.settings;
    if (lastSetup) this.draft = draftOf(lastSetup);
    if (this.codeText !== '') this.draft = choose(this.draft, { ownDice: false });
    if (this.mode) this.draft = chooseMode(this.draft, this.mode);

    this.#route = navigation.route;
    const visit = visits.get(this.#route);
    if (!visit) return;
    // A game started since may have changed the last company.
    this.draft = { ...visit.draft, company: this.draft.company };
    this.codeText = visit.codeText;
  }

  protected override updated(): void {
    const { draft, codeText } = this;
    if (this.#route) visits.set(this.#route, { draft, codeText });
    this.services.navigation.beingSetUp = { ...termsSoFar(draft), rules: this.#rules };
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
    this.hasTried = true;
    void this.#focusOn('[aria-invalid="true"]');
  }

  #moodField(): TemplateResult {
    return segments({
      label: MOODS.label,
      values: MARGES_MOODS,
      value: this.draft.mood,
      nameOf: (each) => MOODS.names[each],
      choose: (mood) => (this.draft = choose(this.draft, { mood })),
    });
  }

  #solo(): TemplateResult {
    const rules = this.#rules;
    return html`<p class="soft small">${SETUP.solo}</p>
      <pub-box picture .view=${{ count: rules.tiles, open: fullBox(rules) }}></pub-box>`;
  }

  #match(): TemplateResult {
    const { mood } = this.draft;
    const share = this.#share.status === TaskStatus.COMPLETE ? this.#share.value : undefined;
    return html`<p class="soft small">${SETUP.match}</p>
      ${this.#moodField()}
      <div class="mood">
        <marge-portrait .expression=${EXPRESSIONS[mood]}></marge-portrait>
        <div>
          <p>${MOODS.habits[mood]}</p>
          <p class="soft small">${MOODS.fairDice}</p>
        </div>
      </div>
      <p aria-live="polite">${share === undefined ? nothing : MOODS.share(share)}</p>`;
  }

  #friends(): TemplateResult {
    const { lineUp, format, mood } = this.draft;
    return html`${seatFields({
      lineUp,
      knownFriends: this.services.preferences.settings.knownFriends,
      hasTried: this.hasTried,
      mood: this.#moodField(),
      habit: MOODS.habits[mood],
      change: (changed, focus) => {
        this.draft = chooseLineUp(this.draft, changed);
        if (focus) void this.#focusOn(focus);
      },
    })}
    ${formatFields(format, this.#rules, (each) => (this.draft = chooseFormat(this.draft, each)))}`;
  }

  #players(): TemplateResult {
    const { mode } = this.draft;
    const details = {
      solo: () => this.#solo(),
      match: () => this.#match(),
      friends: () => this.#friends(),
    }[mode]();
    return html`<div class="panel players">
      ${segments({ label: SETUP.game, values: MODES, value: mode, nameOf: (each) => MODE_NAMES[each], choose: (each) => (this.draft = chooseMode(this.draft, each)) })}
      ${details}
    </div>`;
  }

  #rulesAndDice(): TemplateResult {
    const { mode, ownDice } = this.draft;
    return html`<div class="panel">
      <fieldset ?disabled=${this.#challenge !== undefined}>
        ${rulesFields(this.#rules, (each) => (this.draft = chooseRules(this.draft, each)))}
      </fieldset>
      <p class="soft small">${ONE_DIE_RULE_WORDS[this.#rules.oneDie].sentence}</p>
      <div class="dice">
        ${toggle(SETUP.ownDice, SETUP.ownDiceDetail, ownDice, (isOn) => (this.draft = choose(this.draft, { ownDice: isOn })))}
        ${ownDice ? nothing : codeField(this.services, this.codeText, (text) => (this.codeText = text), mode)}
      </div>
    </div>`;
  }

  protected override render(): TemplateResult {
    const { draft } = this;
    const isFixed = this.#challenge !== undefined;
    const notes = isFixed ? [SETUP.challengeRules] : draft.knockOns.map((each) => KNOCK_ONS[each]);
    return html`${this.header(SETUP.title)}
      <form novalidate @submit=${this.#start}>
        <fieldset ?disabled=${isFixed}>
          ${gameCards(nameOfGame(draft.mode, this.#rules, formatOf(draft)), (name) => (this.draft = chooseGame(this.draft, name)))}
        </fieldset>
        <div class="options">${this.#players()}${this.#rulesAndDice()}</div>
        <div class="foot">
          <p class="small" role="status">${notes.join(' ')}</p>
          <button class="primary start">${SETUP.start}</button>
        </div>
      </form>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'setup-screen': SetupScreen;
  }
}
