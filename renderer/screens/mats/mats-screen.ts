import { html, nothing, type TemplateResult } from 'lit';
import { customElement, query, state } from 'lit/decorators.js';
import type { Answer } from '../../../shared/bridge.ts';
import { t } from '../../../shared/language/translate.ts';
import { MATS, MATS_IN_A_ROW, type MatId, type MatStanding } from '../../../shared/mats/mats.ts';
import { dialogStyles } from '../../components/controls/dialog.ts';
import { redrawOn, whileConnected } from '../../components/element/lifetime.ts';
import '../../components/mats/mat.ts';
import { Screen } from '../../components/element/screen.ts';
import { earnedBy, markMatsSeen, unseenAmong } from '../../services/heard/mat-news.ts';
import type { Route } from '../../services/navigation/navigation.ts';
import { base } from '../../styles/base.ts';
import { forms } from '../../styles/forms.ts';
import { matName } from '../../words/mats/mat-names.ts';
import { refusalText } from '../../words/refusals.ts';
import { gauge, matCard, matCardStyles, standingText } from './mat-card.ts';
import { firstToShow, matAfterKey } from './moves.ts';
import { swatch, swatchStyles } from './swatch.ts';
import { wallStyles } from './wall.styles.ts';
import { yourBox, yourBoxStyles } from './your-box.ts';

const MOST_TAGGED = 8;
const ROWS = [
  'first-evenings',
  'against-marge',
  'good-head',
  'long-game',
  'regulars',
  'puzzlers',
] as const;

/** So that coming back from a mat's game finds that mat again. */
const leftAt = new WeakMap<Route, MatId>();

/** The wall of beer mats. It is one stop for Tab, and the arrow keys move about it. */
@customElement('mats-screen')
export class MatsScreen extends Screen {
  static override styles = [
    base,
    forms,
    dialogStyles,
    swatchStyles,
    matCardStyles,
    wallStyles,
    yourBoxStyles,
  ];

  @state() private wall: Answer<'mats'> | undefined;
  @state() private chosen: MatId | undefined;
  /** They stay marked as new for the whole of this visit. */
  @state() private news: readonly MatId[] = [];
  @state() private isChoosingBox = false;
  @query('.card') private readonly card!: HTMLElement | null;

  constructor() {
    super();
    redrawOn(this, () => [this.services.preferences]);
    whileConnected(this, () => {
      void this.#read();
      return this.services.longWork.watch(() => void this.#read());
    });
  }

  async #read(): Promise<void> {
    const { bridge, games, navigation } = this.services;
    await games.settled();
    const wall = await bridge.mats();
    const unseen = wall.ok ? await unseenAmong(this.services, wall.value) : [];
    if (!this.isConnected) return;
    this.wall = wall;
    // After an upgrade half the wall may be new, and a tag on each would only hide them.
    if (unseen.length <= MOST_TAGGED) this.news = [...this.news, ...unseen];
    void markMatsSeen(this.services, unseen);
    if (!wall.ok || this.chosen) return;
    const { route, previous } = navigation;
    const fromResult = previous?.screen === 'table' ? earnedBy(wall.value, previous.gameId) : [];
    this.chosen = leftAt.get(route) ?? firstToShow(wall.value, [...fromResult, ...unseen]);
    await this.updateComplete;
    // The player may have moved on from the title in the meantime.
    if (this.shadowRoot?.activeElement?.localName === 'h1') this.focus();
  }

  get #isChild(): boolean {
    return this.services.household.playing.isChild;
  }

  #choose(id: MatId): void {
    this.chosen = id;
    leftAt.set(this.services.navigation.route, id);
  }

  #move(event: KeyboardEvent): void {
    const isPlain = !event.altKey && !event.ctrlKey && !event.metaKey;
    const next = this.chosen && isPlain ? matAfterKey(this.chosen, event.key) : undefined;
    if (!next) return;
    event.preventDefault();
    this.renderRoot.querySelector<HTMLElement>(`#${next}`)?.focus();
  }

  #mat(standing: MatStanding): TemplateResult {
    const { id, earned } = standing;
    const { unlocks } = MATS[id];
    const isNew = earned !== null && this.news.includes(id);
    const isChosen = id === this.chosen;
    const description = [
      isNew ? t('mats-is-new') : [],
      earned ? [] : t('mats-not-earned'),
      t(`mat-task-${id}`),
      standingText(standing),
    ];
    return html`<button
      id=${id}
      class="place"
      data-repeats
      ?data-first=${isChosen}
      tabindex=${isChosen ? 0 : -1}
      aria-current=${isChosen}
      aria-description=${[...new Set(description.flat())].join(' ')}
      @focus=${() => this.#choose(id)}
      @click=${() => this.card?.scrollIntoView({ block: 'nearest' })}
    >
      <span class="unseen">${matName(id, this.#isChild)}</span>
      <beer-mat mat=${id} ?earned=${earned !== null}></beer-mat>
      ${gauge(standing)} ${unlocks ? swatch(unlocks) : nothing}
      ${isNew ? html`<span class="new" aria-hidden="true">${t('mats-new-tag')}</span>` : nothing}
    </button>`;
  }

  #rails(wall: readonly MatStanding[]): TemplateResult {
    const rail = (name: string, row: number): TemplateResult =>
      html`<div class="rail" role="group" aria-label=${name}>
        ${wall.slice(row * MATS_IN_A_ROW, (row + 1) * MATS_IN_A_ROW).map((mat) => this.#mat(mat))}
        <span class="plate" aria-hidden="true">${name}</span>
      </div>`;
    return html`<div
      class="rails"
      role="toolbar"
      aria-label=${t('mats-title', { isChild: this.#isChild })}
      @keydown=${this.#move}
    >
      ${ROWS.map((name, row) => rail(t(`mats-row-${name}`), row))}
    </div>`;
  }

  #hung(wall: readonly MatStanding[]): TemplateResult {
    const shown = wall.find(({ id }) => id === this.chosen);
    const close = (): void => void (this.isChoosingBox = false);
    return html`<div class="hung">
        ${this.#rails(wall)} ${shown ? matCard(shown, this.services) : nothing}
      </div>
      ${this.isChoosingBox ? yourBox(wall, this.services, close) : nothing}`;
  }

  #trouble(): unknown {
    if (this.wall?.ok !== false) return nothing;
    return html`<div class="card trouble" role="alert">
      <h2>${t('mats-unread')}</h2>
      <p>${refusalText(this.wall.refusal)}</p>
      <button @click=${() => this.#read()}>${t('mats-retry')}</button>
    </div>`;
  }

  protected override render(): TemplateResult {
    const wall = this.wall?.ok ? this.wall.value : undefined;
    const tally =
      wall &&
      html`<p class="count">
          ${t('mats-count', { earned: wall.filter(({ earned }) => earned).length, all: wall.length })}
        </p>
        <button class="quiet" @click=${() => (this.isChoosingBox = true)}>
          ${swatch(this.services.preferences.settings.finish.baize)}${t('finish-title')}
        </button>`;
    return html`${this.header(t('mats-title', { isChild: this.#isChild }), tally)}
    ${wall ? this.#hung(wall) : this.#trouble()}`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'mats-screen': MatsScreen;
  }
}
