import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { classMap } from 'lit/directives/class-map.js';
import { t } from '../../../shared/language/translate.ts';
import { range, sumOf } from '../../../shared/lists.ts';
import { HOUSE_FINISH } from '../../../shared/mats/finishes.ts';
import { has, listTiles, NO_TILES, tilesUpTo } from '../../../shared/rules/tiles.ts';
import { boxPicture, diceName } from '../../words/box.ts';
import '../dice/dice.ts';
import { whileConnected } from '../element/lifetime.ts';
import { ElementWithServices } from '../element/element-with-services.ts';
import { caseStyles } from './case.styles.ts';
import { closeUpStyles } from './close-up.styles.ts';
import { finishStyles } from './finish.styles.ts';
import { keepFocus } from './keys.ts';
import { lidStyles } from './lid.styles.ts';
import { signStyles } from './sign.styles.ts';
import { tileStyles } from './tiles.styles.ts';
import type { BoxView } from './view.ts';

/** Its detail is the tile's number. */
export type TileEvent = CustomEvent<number>;

/**
 * The box, with its tiles and dice. As a `picture` it is one image. Otherwise its tiles are buttons,
 * which can be pressed when it is `live`, and the baize and the single die take clicks too. With a
 * `lid`, that stands above the element, and the slots `inside` and `outside` are written on it.
 */
@customElement('pub-box')
export class PubBox extends ElementWithServices {
  static override styles = [
    caseStyles,
    tileStyles,
    lidStyles,
    signStyles,
    finishStyles,
    closeUpStyles,
  ];

  @property({ attribute: false }) view: BoxView = { count: 9, open: NO_TILES };
  @property({ type: Boolean }) picture = false;
  @property({ type: Boolean }) live = false;
  @property({ type: Boolean }) lid = false;
  @property({ state: true }) private finish = HOUSE_FINISH;
  @property({ state: true }) private isPlain = false;

  constructor() {
    super();
    whileConnected(this, () => {
      const { preferences } = this.services;
      const follow = (): void => {
        this.finish = preferences.settings.finish;
        this.isPlain = preferences.settings.bigAndPlain && !this.picture;
      };
      follow();
      return preferences.watch(follow);
    });
  }

  #tile(tile: number): TemplateResult {
    const { open, selected = NO_TILES, idle = NO_TILES, marked = NO_TILES } = this.view;
    const is = {
      shut: !has(open, tile),
      selected: has(selected, tile),
      idle: has(idle, tile),
      long: tile > 9,
    };
    const mark = html`<svg class="mark" viewBox="0 0 20 14" aria-hidden="true">
      <path d="M10 1l9 12H1z"></path>
    </svg>`;
    const leaf = html`<span class="leaf"><span class="front">${tile}</span></span>
      ${has(marked, tile) ? mark : nothing}`;
    const classes = classMap({ tile: true, ...is });
    const turn = Math.max(0, listTiles(this.view.fallen ?? NO_TILES).indexOf(tile));
    const place = `--tile: ${tile}; --turn: ${turn}`;
    if (this.picture) return html`<span class=${classes} .style=${place}>${leaf}</span>`;

    const note = [
      is.shut && t('box-tile-shut'),
      is.idle && t('box-tile-idle'),
      has(marked, tile) && t('box-tile-best'),
    ]
      .filter(Boolean)
      .join(', ');
    return html`<button
      class=${classes}
      .style=${place}
      tabindex=${is.shut ? -1 : 0}
      aria-label=${t('box-tile', { tile })}
      aria-description=${note || nothing}
      aria-pressed=${is.selected}
      aria-disabled=${is.shut || !this.live}
      @mousedown=${keepFocus}
      @click=${() => this.dispatchEvent(new CustomEvent('tile-press', { detail: tile }))}
    >
      ${leaf}
    </button>`;
  }

  /** For the pointer alone: each does what a named button under the box does. */
  #pointerTarget(
    name: string,
    type: 'baize-press' | 'one-die-press',
    label?: string,
  ): TemplateResult {
    return html`<button
      class=${name}
      tabindex="-1"
      aria-hidden="true"
      @mousedown=${keepFocus}
      @click=${() => this.dispatchEvent(new Event(type))}
    >
      ${label}
    </button>`;
  }

  #baize(): TemplateResult {
    const { roll, offersOneDie = false, hidesTotal = false } = this.view;
    const { key = '', faces = [], state = 'waiting', thrown, flight = 0 } = roll ?? {};
    const isRoll = state !== 'waiting' && faces.length > 0;
    const name = state === 'flying' ? t('box-dice-flying') : diceName(faces);
    const hasTotal = ['live', 'spent', 'stuck'].includes(state) && !offersOneDie && !hidesTotal;
    return html`<div class="cloth ${state}">
      ${this.picture ? nothing : this.#pointerTarget('baize', 'baize-press')}
      ${offersOneDie ? this.#pointerTarget('one-die', 'one-die-press', t('box-one-die')) : nothing}
      <pub-dice
        role=${isRoll ? 'img' : nothing}
        aria-label=${isRoll && name ? name : nothing}
        .faces=${faces}
        .throw=${thrown}
        .flight=${flight}
        .seed=${key}
        .material=${this.finish.dice}
        .isPlain=${this.isPlain}
        .hasSpare=${offersOneDie}
      ></pub-dice>
      ${hasTotal ? html`<span class="total" aria-hidden="true">${sumOf(faces, (face) => face)}</span>` : nothing}
    </div>`;
  }

  /** For the eye alone: the prompt and the announcements say as much. */
  #sign(): TemplateResult | undefined {
    const { sign } = this.view;
    if (!sign) return undefined;
    const style = `--cloth: ${sign.cloth}; --letters: ${sign.text.length}`;
    return html`<div class="sign" aria-hidden="true" .style=${style}>${sign.text}</div>`;
  }

  protected override render(): TemplateResult {
    const { count, open, selected = NO_TILES, roll, plate } = this.view;
    const { isClosed = false, cloth } = this.view;
    const style = `--count: ${count}${cloth ? `; --cloth: ${cloth}` : ''}`;
    const states = { closed: isClosed, full: open === tilesUpTo(count) };
    const finish = { [this.finish.wood]: true, [this.finish.baize]: true };
    const picture = (): string =>
      this.view.description ?? boxPicture(open, selected, roll?.faces ?? []);
    return html`<div class="place">
      <div class=${classMap({ box: true, ...finish, ...states })} .style=${style}>
        ${this.lid ? html`<div class="lid open">${this.#sign() ?? html`<slot name="inside"></slot>`}</div>` : nothing}
        <div
          class="case"
          role=${this.picture ? 'img' : 'group'}
          aria-label=${this.picture ? picture() : (plate ?? t('box-name'))}
        >
          <div class="rack" role=${this.picture ? nothing : 'toolbar'}>
            ${range(1, count).map((tile) => this.#tile(tile))}
          </div>
          ${this.#baize()}
          <div class="side">
            ${plate ? html`<div class="plate">${plate}</div>` : nothing}${this.#sign()}
          </div>
        </div>
        ${this.lid && !this.picture ? html`<div class="lid down" @click=${() => this.dispatchEvent(new Event('baize-press'))}><slot name="outside"></slot></div>` : nothing}
      </div>
    </div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'pub-box': PubBox;
  }
  interface HTMLElementEventMap {
    'tile-press': TileEvent;
    'baize-press': Event;
    'one-die-press': Event;
  }
}
