import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Command } from '../../../shared/commands.ts';
import { allowsHelp } from '../../../shared/cup/ties.ts';
import { dayOfDaily } from '../../../shared/duels/daily.ts';
import { t } from '../../../shared/language/translate.ts';
import { scoreToBeat } from '../../../shared/rules/goal.ts';
import { hasOwner } from '../../../shared/rules/record.ts';
import '../../components/box/box.ts';
import type { TileEvent } from '../../components/box/box.ts';
import { followTileCount } from '../../components/box/tile-count.ts';
import { keepFocus, readBoxKey } from '../../components/box/keys.ts';
import { dialogStyles } from '../../components/controls/dialog.ts';
import { sealNews } from '../../components/dice-proof.ts';
import { icon } from '../../components/icons.ts';
import { redrawOn, whileConnected } from '../../components/element/lifetime.ts';
import '../../components/room/bell.ts';
import '../../components/room/room.ts';
import { rollStripStyles } from '../../components/coaching/roll-strip.ts';
import { shelvedCup } from '../../components/room/shelved-cup.ts';
import { Screen } from '../../components/element/screen.ts';
import { title, titleStyles } from '../../components/title.ts';
import { base } from '../../styles/base.ts';
import { playScene } from '../../styles/play-scene.ts';
import { scene } from '../../styles/scene.ts';
import { challengeName, nameBesideRound } from '../../words/names.ts';
import { roundName } from '../../words/table/narration.ts';
import { shutBoxNews } from '../../words/table/results.ts';
import { boxViewOf } from './box-view.ts';
import { cardStyles } from './coaching/cards.styles.ts';
import { controls, takeBackButton } from './controls.ts';
import { helpCard } from './coaching/help-card.ts';
import { oddsPanel } from './coaching/odds-panel.ts';
import { farSeat } from './far-seat.ts';
import { objectionText, promptFor } from './prompts.ts';
import { resultCard } from './result/result-card.ts';
import { resultStyles } from './result/result.styles.ts';
import { headerButtons, moodDialog } from './result/result-buttons.ts';
import { isScored } from './play/shown.ts';
import './slate/slate.ts';
import './sums/sums-dialog.ts';
import type { TableController } from './play/table-controller.ts';
import { TableModel } from './table-model.ts';
import { tableStyles } from './table.styles.ts';
import { tutorDialog } from './coaching/tutor-dialog.ts';

const TITLE_FIRST_MS = 400;
/** In letters. The name of a game with several house rules is set smaller in a small window. */
const LONG_NAME = 32;

@customElement('table-screen')
export class TableScreen extends Screen {
  static override styles = [
    base,
    dialogStyles,
    scene,
    playScene,
    titleStyles,
    resultStyles,
    tableStyles,
    cardStyles,
    rollStripStyles,
  ];

  /** An attribute, which is there on connecting even if the element is defined later. */
  @property({ attribute: 'game-id' }) gameId!: string;
  #model!: TableModel;

  constructor() {
    super();
    followTileCount(this);
    whileConnected(this, () => (this.#model = new TableModel(this.services, this.gameId)).start());
    redrawOn(this, () => [this.#model, this.services.preferences, this.services.games]);
  }

  get #table(): TableController {
    return this.#model.controller;
  }

  override obey(command: Command): void {
    if (command === 'roll-two') this.#table.roll(2);
    else if (command === 'roll-one') this.#table.roll(1);
    else if (command === 'take-back') this.#table.entry.takeBack();
    else if (command === 'hint') this.#table.hint();
    else if (command === 'seal')
      void this.services.questions.tell(() => sealNews(this.#table.shown.game));
  }

  /** Where odds are never shown, their key would only switch them on, unseen, for the next game. */
  #onCommandKey(command: Command): void {
    if (command !== 'odds' || allowsHelp(this.#table.shown.game.header.tie))
      this.giveCommand(command);
  }

  protected override onKey(event: KeyboardEvent): void {
    const table = this.#table;
    const key = readBoxKey(event, table.canShut);
    if (key?.kind === 'next') this.#next();
    else if (key?.kind === 'clear') table.clear();
    else if (key?.kind === 'undo') table.entry.undo();
    else if (key?.kind === 'describe') table.describe();
    else if (key?.kind === 'stuck') table.sayStuck();
    else if (key?.kind === 'command') this.#onCommandKey(key.command);
    else if (key?.kind === 'number') {
      // Someone using the number keys means Space for the move, not for the last button they clicked.
      this.focus();
      if (table.stage === 'to-enter') table.entry.add(key.number);
      else table.toggle(key.number);
    }
  }

  #next(): void {
    this.focus();
    this.#table.next();
  }

  #pressBaize(): void {
    this.focus();
    this.#table.pressBaize();
  }

  /**
   * Orca takes no notice of a focus that arrives as the last one is destroyed, and would then keep
   * the digits. So the title has it first, until Orca has caught up or a key is pressed.
   */
  protected override firstUpdated(): void {
    const title = this.renderRoot.querySelector('h1');
    title?.focus({ preventScroll: true });
    this.services.clock.after(TITLE_FIRST_MS, () => {
      if (this.shadowRoot?.activeElement === title) this.focus();
    });
  }

  protected override updated(): void {
    // A button that has gone would take the focus with it.
    if (document.activeElement === document.body && !this.services.dialogs.any) this.focus();
  }

  /** The calendar lives with the daily box. Once that is over, the result has the way to it. */
  #calendarButton(): unknown {
    const day = dayOfDaily(this.#table.shown.game.header);
    if (day === null) return nothing;
    return html`<button
      class="quiet"
      aria-label=${t('table-calendar')}
      title=${t('table-calendar')}
      @click=${() => this.services.navigation.go({ screen: 'daily', day })}
    >
      ${icon('calendar')}
    </button>`;
  }

  #playButtons(): unknown {
    const { isDeciding, shown, sums } = this.#table;
    const hasHelp = allowsHelp(shown.game.header.tie);
    // Counting the spots is no help with a choice.
    if (!hasHelp && !sums.isAsking) return nothing;
    const { preferences } = this.services;
    const odds = html`<button
      class="quiet"
      aria-keyshortcuts="O"
      aria-pressed=${preferences.settings.odds}
      @click=${() => this.giveCommand('odds')}
    >
      ${icon('odds')}${t('table-odds')}
    </button>`;
    return html`<button
        class="quiet"
        aria-keyshortcuts="H"
        aria-disabled=${!isDeciding}
        @click=${() => this.obey('hint')}
      >
        ${icon('hint')}${sums.isAsking ? t('own-sums-count') : t('table-hint')}
      </button>
      ${sums.hidesOdds || !hasHelp ? nothing : odds}
      ${shown.game.header.dice.kind === 'own' ? takeBackButton(this.#table) : this.#calendarButton()}`;
  }

  #header(): TemplateResult {
    const { shown, hand, duel } = this.#table;
    const { navigation } = this.services;
    const { header } = shown.game;
    const name = duel?.occasion === 'challenge' ? challengeName(header) : nameBesideRound(header);
    return html`<header @mousedown=${keepFocus}>
      <div role="toolbar">
        ${this.homeButton()}
        <h1 tabindex="-1">
          ${roundName(shown.game, hand)}
          <span class=${name.length > LONG_NAME ? 'long' : ''} title=${name}>${name}</span>
        </h1>
        ${hasOwner(header) && this.services.household.people.length > 1 ? html`<name-tag></name-tag>` : nothing}
        ${this.muteSign()}
        ${shown.hasResult ? headerButtons(this.services, this.#model.result, shown.game) : this.#playButtons()}
        <button
          class="quiet"
          aria-label=${t('control-settings')}
          title=${t('control-settings')}
          @click=${() => navigation.showSettings(true)}
        >
          ${icon('settings')}
        </button>
      </div>
    </header>`;
  }

  #box(): TemplateResult {
    const table = this.#table;
    const { stage, shown } = table;
    const { boxesShut } = this.#model;
    const plaque = html`<p slot="outside" class="plaque">
      <strong>${t('table-box-shut')}</strong>
      ${boxesShut ? shutBoxNews(boxesShut) : t('table-nothing-standing')}
    </p>`;
    return html`<pub-box
      lid
      .view=${boxViewOf(table, this.services.preferences.settings.markOutOfPlay)}
      ?live=${stage === 'to-shut' || stage === 'throwing'}
      ?inert=${shown.hasResult}
      @tile-press=${({ detail: tile }: TileEvent) => table.toggle(tile)}
      @baize-press=${this.#pressBaize}
      @one-die-press=${() => table.roll(1)}
    >
      <p slot="inside" class="lettering" aria-hidden="true">${title}</p>
      ${shown.isClosed ? plaque : nothing}
    </pub-box>`;
  }

  #prompt(): TemplateResult {
    const { main, detail } = promptFor(this.#table);
    const objection = objectionText(this.#table);
    return html`<div class="prompt">
      <p class="main">${main}</p>
      <p class=${objection ? 'detail objection' : 'detail'}>${objection ?? detail}</p>
    </div>`;
  }

  /** Only while there is still a hand to beat it with. */
  #toBeat(): number | undefined {
    const { shown, position, duel } = this.#table;
    const challenge = duel?.challenges[0]?.total;
    if (shown.chalked.status !== 'open') return undefined;
    return isScored(shown) ? challenge : (scoreToBeat(position.goal) ?? challenge);
  }

  protected override render(): TemplateResult {
    const table = this.#table;
    const { shown, held } = table;
    const { result, hasBellRung } = this.#model;
    const { navigation } = this.services;
    const review = (): void => void navigation.go({ screen: 'review', gameId: this.gameId });
    // Orca yields the digits only while the focus is in a toolbar, so every button here is in one.
    return html`<div class="scene" role="group" aria-label=${t('table-name')}>
        <pub-room
          ><pub-bell ?rung=${hasBellRung}></pub-bell
          >${shelvedCup(this.services.games.overview)}</pub-room
        >
        ${this.#header()} ${this.#box()}
        <div class="foot">
          ${shown.hasResult ? resultCard(this.services, this.#model) : this.#prompt()}
          ${controls(this.#model, { next: () => this.#next(), review })}
        </div>
        <div class="wing">
          <score-slate
            .game=${shown.chalked}
            .index=${shown.index}
            .duel=${table.duel}
            .toBeat=${this.#toBeat()}
          ></score-slate>
          <div class="cards">
            ${table.showsOdds ? oddsPanel(table) : nothing} ${helpCard(this.#model)}
          </div>
        </div>
        ${farSeat(this.#model)}
      </div>
      ${table.sums.dialog ? html`<sums-dialog .model=${this.#model}></sums-dialog>` : nothing}
      ${held ? tutorDialog(table, held) : nothing}
      ${result.isChoosingMood ? moodDialog(result, shown.game.header) : nothing}`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'table-screen': TableScreen;
  }
}
