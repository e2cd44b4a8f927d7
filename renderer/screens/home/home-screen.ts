import { html, nothing, type TemplateResult } from 'lit';
import { customElement, query, state } from 'lit/decorators.js';
import { itemAt } from '../../../shared/lists.ts';
import type { Game } from '../../../shared/rules/game.ts';
import { isDailyBox, modeOf } from '../../../shared/rules/record.ts';
import { CLASSIC } from '../../../shared/rules/rules.ts';
import { tiles } from '../../../shared/rules/tiles.ts';
import type { Setup } from '../../../shared/settings.ts';
import type { Rivalry } from '../../../shared/statistics/figures.ts';
import '../../components/box/box.ts';
import type { BoxView } from '../../components/box/view.ts';
import { codeField, readCodeField } from '../../components/code-field.ts';
import { afterFirstPaint } from '../../components/first-paint.ts';
import { followDay } from '../../components/follow-day.ts';
import { icon, type Icon } from '../../components/icons.ts';
import { redrawOn } from '../../components/lifetime.ts';
import '../../components/marge/seat.ts';
import type { Demeanour } from '../../components/marge/seat.ts';
import '../../components/room/room.ts';
import { Screen } from '../../components/screen.ts';
import { title, titleStyles } from '../../components/title.ts';
import { handToResume } from '../../services/play/bookmarks.ts';
import { classicSetup } from '../../services/play/launcher.ts';
import type { Route } from '../../services/navigation/navigation.ts';
import { base } from '../../styles/base.ts';
import { forms } from '../../styles/forms.ts';
import { scene } from '../../styles/scene.ts';
import { slateStyles } from '../../styles/slate.ts';
import { CONTROLS } from '../../words/controls.ts';
import { dailyDetail, HOME, RESUME_LABELS } from '../../words/home.ts';
import { gameName } from '../../words/names.ts';
import { setupName } from '../../words/usual.ts';
import { entry } from './entry.ts';
import { homeStyles } from './home.styles.ts';
import type { Keepsakes } from './keepsakes.ts';
import { recordSlate, recordStyles } from './record-slate.ts';

const SHOWCASE: BoxView = {
  count: 9,
  open: tiles(1, 2, 3, 5, 6, 8, 9),
  roll: { key: 'home', faces: [5, 3], state: 'loose' },
  description: HOME.showcase,
};
const WELCOME: Demeanour = { expression: 'pleased', gaze: 'player' };
const NO_DAILY = { game: null, streak: 0 };

@customElement('home-screen')
export class HomeScreen extends Screen {
  static override styles = [base, forms, scene, slateStyles, titleStyles, recordStyles, homeStyles];

  /** Undefined while the field is hidden. */
  @state() private codeText: string | undefined;
  @state() private rivalry: Rivalry | undefined;
  @state() private keepsakes: Keepsakes | undefined;
  /** How often the store had changed behind the page when it was last read. */
  #readAt: number | undefined;
  @query('#code') private codeInput?: HTMLInputElement;

  constructor() {
    super();
    redrawOn(this, () => [this.services.games, this.services.longWork]);
    followDay(this, () => this.services);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    // At the start of the app it has only just been read.
    if (this.services.navigation.hasMoved) void this.services.games.refresh();
  }

  protected override willUpdate(): void {
    const { finished } = this.services.longWork;
    if (finished === this.#readAt) return;
    this.#readAt = finished;
    void this.#readRecord();
    afterFirstPaint(() => void this.#readKeepsakes());
  }

  protected override firstUpdated(): void {
    // The title is on the box's lid, which must be there before it can take the focus.
    void this.renderRoot.querySelector('pub-box')?.updateComplete.then(() => this.focus());
  }

  async #readRecord(): Promise<void> {
    // No game has this id, so none is left out.
    const match = { gameId: crypto.randomUUID(), rules: CLASSIC, mood: 'sharp' } as const;
    const answer = await this.services.bridge.rivalry(match);
    if (answer.ok) this.rivalry = answer.value;
  }

  async #readKeepsakes(): Promise<void> {
    const { readKeepsakes } = await import('./keepsakes.ts');
    if (this.isConnected) this.keepsakes = await readKeepsakes(this.services);
  }

  #go(route: Route): void {
    void this.services.navigation.go(route);
  }

  #start(setup: Setup): void {
    const code = readCodeField(this.codeText ?? '');
    if (code.ok) void this.services.launcher.start(setup, code.value);
    else this.codeInput?.focus();
  }

  async #toggleCode(): Promise<void> {
    this.codeText = this.codeText === undefined ? '' : undefined;
    await this.updateComplete;
    this.codeInput?.focus();
  }

  #resume(game: Game): TemplateResult {
    const { header, hands } = game;
    const { handsShown } = this.services.preferences.settings;
    const { round } = itemAt(hands, handToResume(game, handsShown));
    const detail = HOME.resumeAt(round, gameName(header));
    // Alone it is just the game to resume. Beside a Solo game it needs a name of its own.
    const isSecond = isDailyBox(header) && this.services.games.unfinished('solo') !== undefined;
    return entry(
      [isSecond ? HOME.resumeDaily : RESUME_LABELS[modeOf(header)], detail],
      'primary',
      () => this.#go({ screen: 'table', gameId: header.id }),
    );
  }

  /** With a game to resume, starting afresh is the quieter choice. */
  #menu(unfinished: readonly Game[]): TemplateResult {
    const { games, launcher, preferences } = this.services;
    const { lastSetup } = preferences.settings;
    const isSecond = unfinished.length > 0;
    const style = isSecond ? 'quiet' : 'primary';
    return html`<div class="foot">
      ${isSecond ? html`<div class="row main resumes">${unfinished.map((game) => this.#resume(game))}</div>` : nothing}
      <div class="row main ${isSecond ? 'second' : ''}">
        ${entry(HOME.solo, style, () => this.#start(classicSetup('solo')))}
        ${entry(HOME.marge, style, () => this.#start(classicSetup('match')))}
        ${entry(HOME.friends, style, () => this.#go({ screen: 'setup', mode: 'friends', code: this.codeText }))}
      </div>
      <div class="row more">
        ${entry([HOME.daily, dailyDetail(games.overview?.daily ?? NO_DAILY)], 'quiet', () => launcher.openDaily())}
        <button
          class="quiet"
          aria-label=${HOME.calendar}
          title=${HOME.calendar}
          @click=${() => this.#go({ screen: 'daily' })}
        >
          ${icon('calendar')}
        </button>
        ${lastSetup ? entry([HOME.usual, setupName(lastSetup)], 'quiet usual', () => this.#start(lastSetup)) : nothing}
        ${entry([HOME.moreWays], 'quiet', () => this.#go({ screen: 'setup', code: this.codeText }))}
        <button
          class="quiet"
          aria-expanded=${this.codeText !== undefined}
          @click=${this.#toggleCode}
        >
          ${HOME.useCode}
        </button>
      </div>
      ${this.#keepsakes()}
    </div>`;
  }

  #keepsakes(): TemplateResult {
    const { mats = '', form = '', tales = '', hasNewMats = false } = this.keepsakes ?? {};
    return html`<nav class="row keepsakes" aria-label=${HOME.yours}>
      ${entry([HOME.mats, mats], hasNewMats ? 'quiet news' : 'quiet', () => this.#go({ screen: 'mats' }))}
      ${entry([HOME.form, form], 'quiet', () => this.#go({ screen: 'form' }))}
      ${entry([HOME.tales, tales], 'quiet', () => this.#go({ screen: 'tales' }))}
    </nav>`;
  }

  #codeForm(): unknown {
    if (this.codeText === undefined) return nothing;
    const submit = (event: Event): void => {
      event.preventDefault();
      this.#start(classicSetup('solo'));
    };
    return html`<form @submit=${submit}>
      ${codeField(this.services, this.codeText, (text) => (this.codeText = text))}
    </form>`;
  }

  #header(): TemplateResult {
    const link = (picture: Icon, label: string, press: () => void): TemplateResult =>
      html`<button class="quiet" @click=${press}>${icon(picture)}${label}</button>`;
    return html`<header>
      <p>${HOME.motto}</p>
      <nav aria-label=${HOME.elsewhere}>
        ${link('chart', HOME.statistics, () => this.#go({ screen: 'statistics' }))}
        ${link('hint', HOME.practice, () => this.#go({ screen: 'practice' }))}
        ${link('book', HOME.help, () => this.#go({ screen: 'help' }))}
        ${link('settings', CONTROLS.settings, () => this.services.navigation.showSettings(true))}
      </nav>
    </header>`;
  }

  protected override render(): TemplateResult {
    const unfinished = this.services.games.everyUnfinished;
    return html`<div class="scene" .style=${`--extra-rows: ${Math.min(1, unfinished.length)}`}>
      <pub-room></pub-room>
      <pub-box picture lid .view=${SHOWCASE}>
        <h1 slot="inside" class="lettering" tabindex="-1">${title}</h1>
      </pub-box>
      ${this.#codeForm()} ${this.#menu(unfinished)} ${this.#header()}
      <div class="wing"><div>${recordSlate(this.rivalry, this.services.games)}</div></div>
      <marge-seat .demeanour=${WELCOME}></marge-seat>
    </div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'home-screen': HomeScreen;
  }
}
