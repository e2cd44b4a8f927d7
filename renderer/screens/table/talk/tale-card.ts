import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { margesMatchMood } from '../../../../shared/opponents/marge.ts';
import { keepFocus } from '../../../components/box/keys.ts';
import { icon } from '../../../components/icons.ts';
import { listenWhileConnected, redrawOn, whileConnected } from '../../../components/lifetime.ts';
import { ElementWithServices } from '../../../components/element-with-services.ts';
import { base } from '../../../styles/base.ts';
import { TELLING } from '../../../words/marge/tale-labels.ts';
import type { Tale } from '../../../words/marge/tales/tale.ts';
import type { Shown } from '../play/shown.ts';
import { TaleTelling } from './tale-telling.ts';

function paragraphsOf({ paragraphs }: Tale): TemplateResult[] {
  return paragraphs.map((text) => html`<p>${text}</p>`);
}

/** A tale, in whatever room is left in a column. Where it would not fit whole, a button offers it. */
@customElement('tale-card')
export class TaleCard extends ElementWithServices {
  static override styles = [
    base,
    css`
      :host {
        position: relative;
        flex: 1 0 max(2.6em, 32px);
      }
      section {
        position: absolute;
        inset: 0 auto auto 0;
        display: grid;
        gap: 0.45em;
        width: min(100%, 28em);
        padding: 0.75em 0.9em 0.85em;
        border-radius: 0.25em;
        color: var(--card-ink);
        background: linear-gradient(135deg, var(--card) 40%, var(--card-shade)) var(--card);
        box-shadow: 0.2em 0.3em 0.5em var(--cast);
        font-size: clamp(0.84em, var(--wing) / 17.5, 1em);
        line-height: 1.3;
        text-wrap: pretty;
        animation: lay var(--lid) ease-out;
      }
      /* Still laid out, to be measured, but it takes no part in any scrolling. */
      :host(:not([in-view])) .room {
        position: absolute;
        inset: 0;
        overflow: clip;
        visibility: hidden;
      }
      hgroup {
        padding-bottom: 0.35em;
        border-bottom: 1px solid var(--brass-dark);
        color: var(--card-accent);
      }
      hgroup p {
        font-size: 0.78em;
        font-weight: 700;
        letter-spacing: 0.06em;
        text-transform: uppercase;
      }
      h2 {
        font: 600 1.75em / 1 var(--hand);
      }
      button {
        max-width: 100%;
        min-height: max(2.6em, 32px);
        padding: 0.2em 0.6em;
      }
      @keyframes lay {
        from {
          opacity: 0;
        }
      }
      @media (forced-colors: active) {
        section {
          border: 2px solid;
        }
      }
    `,
  ];

  /** An attribute, so that it is there on connecting. */
  @property({ attribute: 'game-id' }) gameId!: string;
  /** Undefined until it has been measured. */
  @state() private fits: boolean | undefined;
  #telling!: TaleTelling;
  readonly #sizes = new ResizeObserver(() => this.#measure());

  constructor() {
    super();
    whileConnected(this, () => {
      this.#telling = new TaleTelling(this.services, this.gameId);
      void this.#telling.choose();
      this.#sizes.observe(this);
      return () => {
        this.#sizes.disconnect();
        this.#telling.setInView(false);
      };
    });
    redrawOn(this, () => [this.#telling, this.services.preferences, this.services.dialogs]);
    listenWhileConnected(this, 'visibilitychange', () => this.requestUpdate());
  }

  get #card(): HTMLElement | null {
    return this.renderRoot.querySelector('section');
  }

  get #isShown(): boolean {
    return this.fits === true && this.#telling.isVolunteered;
  }

  #measure(): void {
    if (this.#card) this.fits = this.#card.offsetHeight <= this.offsetHeight;
  }

  #ask(tale: Tale): void {
    this.#telling.markHeard();
    void this.services.questions.tell({
      heading: TELLING.heading(tale),
      body: html`${paragraphsOf(tale)}`,
    });
  }

  protected override updated(): void {
    if (!this.isConnected) return;
    if (this.#card) this.#sizes.observe(this.#card);
    this.toggleAttribute('in-view', this.#isShown);
    this.#telling.setInView(this.#isShown && !this.services.dialogs.any && !document.hidden);
  }

  /** In a toolbar, as every button at the table is. A click leaves the focus on Play again. */
  #offer(tale: Tale): TemplateResult {
    return html`<div role="toolbar" @mousedown=${keepFocus}>
      <button @click=${() => this.#ask(tale)}>${icon('book')}${TELLING.ask}</button>
    </div>`;
  }

  protected override render(): unknown {
    const { tale } = this.#telling;
    if (!tale) return nothing;
    return html`<div class="room">
        <section aria-label=${TELLING.name}>
          <hgroup>
            <p>${TELLING.when(tale)}</p>
            <h2>${tale.title}</h2>
          </hgroup>
          ${paragraphsOf(tale)}
        </section>
      </div>
      ${this.fits === undefined || this.#isShown ? nothing : this.#offer(tale)}`;
  }
}

/** For the table's wing: a tale comes with the result of a match against Marge. */
export function taleCard({ game, hasResult }: Shown): unknown {
  const { header, status } = game;
  if (!hasResult || status !== 'finished' || margesMatchMood(header) === undefined) return nothing;
  return html`<tale-card game-id=${header.id}></tale-card>`;
}

declare global {
  interface HTMLElementTagNameMap {
    'tale-card': TaleCard;
  }
  /** It bubbles there from the document. */
  interface WindowEventMap {
    visibilitychange: Event;
  }
}
