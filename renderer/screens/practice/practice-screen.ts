import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { t } from '../../../shared/language/translate.ts';
import type { Choice } from '../../../shared/rules/record.ts';
import { NO_TILES } from '../../../shared/rules/tiles.ts';
import { bestChoice, type Position } from '../../../shared/strategy/options.ts';
import '../../components/box/box.ts';
import type { TileEvent } from '../../components/box/box.ts';
import { followTileCount } from '../../components/box/tile-count.ts';
import { readBoxKey } from '../../components/box/keys.ts';
import type { BoxView } from '../../components/box/view.ts';
import { positionView, tilesOf } from '../../components/box/views.ts';
import { redrawOn, whileConnected } from '../../components/element/lifetime.ts';
import { optionStyles } from '../../components/coaching/options-table.ts';
import { Screen } from '../../components/element/screen.ts';
import { title, titleStyles } from '../../components/title.ts';
import { TileSelection } from '../../services/play/tile-selection.ts';
import { base } from '../../styles/base.ts';
import { panels } from '../../styles/page.ts';
import { scene } from '../../styles/scene.ts';
import { selectionText } from '../../words/box.ts';
import { courseDeck, practiceDeck } from './deck.ts';
import { notice, noticeNews } from './notice.ts';
import { practiceStyles } from './practice.styles.ts';
import { Sitting } from './sitting.ts';

/** Exercises on the real box: Practice, or the course. Neither is a game, so no statistic moves. */
@customElement('practice-screen')
export class PracticeScreen extends Screen {
  static override styles = [base, panels, optionStyles, scene, titleStyles, practiceStyles];

  @property({ type: Boolean }) course = false;
  #sitting: Sitting | undefined;
  #selection!: TileSelection;
  #announced = '';
  /** The box keeps its size at the ending. */
  #tileCount = 0;

  constructor() {
    super();
    followTileCount(this);
    whileConnected(this, () => {
      this.#selection = new TileSelection(this.services);
      void this.#sitDown();
      return () => this.services.sounds.stop();
    });
    redrawOn(this, () => [this.services.preferences]);
  }

  async #sitDown(): Promise<void> {
    // Cleared first, so that a second press finds nothing to answer or pass.
    this.#sitting = undefined;
    this.#sitting = new Sitting(await (this.course ? courseDeck : practiceDeck)(this.services));
    this.#sitting.watch(() => this.requestUpdate());
    this.requestUpdate();
  }

  /** In the finished course's place, so that Done does not lead back into it. */
  async #practise(): Promise<void> {
    const { navigation } = this.services;
    await navigation.back();
    await navigation.go({ screen: 'practice' });
  }

  /** The position that is waiting for an answer. */
  get #asked(): Position | undefined {
    return this.#sitting?.answer ? undefined : this.#sitting?.exercise?.position;
  }

  protected override onKey(event: KeyboardEvent): void {
    const asked = this.#asked;
    const key = readBoxKey(event, asked !== undefined && !!this.#selection.choiceAt(asked));
    if (key?.kind === 'next') this.#next();
    else if (key?.kind === 'number') this.#toggle(key.number);
    else if (key?.kind === 'clear' && asked) this.#selection.clear(asked);
    else if (key?.kind === 'command' && key.command === 'roll-one') this.#rollWith(1);
    else if (key?.kind === 'command' && key.command === 'roll-two') this.#rollWith(2);
    else if (key?.kind === 'command' && key.command === 'mute') this.giveCommand('mute');
    if (key) this.requestUpdate();
  }

  #toggle(tile: number): void {
    if (this.#asked) this.#selection.toggle(this.#asked, tile);
    this.requestUpdate();
  }

  #rollWith(count: 1 | 2): void {
    if (this.#asked?.roll === null) this.#give({ kind: 'dice', count });
  }

  #give(choice: Choice): void {
    void this.#sitting?.give(choice);
    this.services.sounds.play([
      { kind: this.#sitting?.answer?.isRight ? 'right' : 'stuck', at: 0 },
    ]);
  }

  #next(): void {
    const asked = this.#asked;
    if (this.#sitting?.ending) return void this.services.navigation.back();
    if (!asked) {
      this.#selection.reset();
      return this.#sitting?.goOn();
    }
    const choice = this.#selection.choiceAt(asked);
    if (choice) this.#give(choice);
    else if (asked.roll === null) this.#rollWith(2);
    else this.services.announcer.say(selectionText(this.#selection.tiles, asked.roll));
  }

  protected override updated(): void {
    const news = this.#sitting && noticeNews(this.#sitting);
    if (!news || news === this.#announced) return;
    this.#announced = news;
    this.focus();
    this.services.announcer.say(news);
  }

  #view({ exercise, answer }: Sitting): BoxView {
    if (!exercise) return { count: this.#tileCount, open: NO_TILES };
    const { position } = exercise;
    this.#tileCount = position.rules.tiles;
    return {
      ...positionView(position),
      selected: this.#selection.tiles,
      offersOneDie: this.#asked?.roll === null,
      marked: answer ? tilesOf(bestChoice(position)) : NO_TILES,
    };
  }

  #otherButton({ ending }: Sitting): unknown {
    if (this.#asked?.roll === null)
      return html`<button @click=${() => this.#rollWith(1)}>${t('control-roll-one')}</button>`;
    if (!ending) return nothing;
    return this.course
      ? html`<button @click=${() => this.#practise()}>${t('practice-title')}</button>`
      : html`<button @click=${() => this.#sitDown()}>${t('practice-more')}</button>`;
  }

  #nextLabel({ ending, ahead }: Sitting): string {
    if (this.#asked) return this.#asked.roll === null ? t('control-roll-two') : t('control-shut');
    return ending ? t('practice-done') : t(`practice-go-${ahead}`);
  }

  #table(sitting: Sitting): TemplateResult {
    const asked = this.#asked;
    const roll = asked?.roll ?? null;
    const next = (): void => this.#next();
    return html`<pub-box
        lid
        .view=${this.#view(sitting)}
        ?live=${roll !== null}
        @tile-press=${({ detail: tile }: TileEvent) => this.#toggle(tile)}
        @baize-press=${next}
        @one-die-press=${() => this.#rollWith(1)}
      >
        <p slot="inside" class="lettering" aria-hidden="true">${title}</p>
      </pub-box>
      <div class="foot">
        <p class="selection">
          ${roll === null ? nothing : selectionText(this.#selection.tiles, roll)}
        </p>
        <div class="row" role="toolbar">
          ${this.#otherButton(sitting)}
          <button
            class="primary next"
            data-first
            data-next
            aria-disabled=${!!asked && roll !== null && !this.#selection.choiceAt(asked)}
            @click=${next}
          >
            ${this.#nextLabel(sitting)}
          </button>
        </div>
      </div>
      <div class="board">${notice(sitting)}</div>`;
  }

  protected override render(): TemplateResult {
    return html`<div class="scene">
      ${this.header(this.course ? t('course-title') : t('practice-title'), this.muteSign())}
      ${this.#sitting ? this.#table(this.#sitting) : nothing}
    </div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'practice-screen': PracticeScreen;
  }
}
