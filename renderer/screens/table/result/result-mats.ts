import { css, html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { MatId } from '../../../../shared/mats/mats.ts';
import { whileConnected } from '../../../components/lifetime.ts';
import { ElementWithServices } from '../../../components/element-with-services.ts';
import { markMatsSeen, matsEarnedBy } from '../../../services/heard/mat-news.ts';
import { base } from '../../../styles/base.ts';
import { matNews } from '../../../words/mats/names.ts';

/** Any more are only counted. */
const MOST_SHOWN = 3;

/** The beer mats that a game earned, dropped on the corner of its result. They lead to the wall. */
@customElement('result-mats')
export class ResultMats extends ElementWithServices {
  static override styles = [
    base,
    css`
      :host {
        --size: 4.6em;
        position: absolute;
        top: -2.7em;
        left: -0.7em;
        max-width: 100%;
      }
      button,
      button:hover {
        gap: 0;
        min-width: 0;
        min-height: 0;
        padding: 0;
        border: 0;
        background: none;
        box-shadow: none;
        animation: drop var(--lid) cubic-bezier(0.2, 0.9, 0.3, 1);
      }
      :focus-visible {
        outline-color: var(--ivory);
        box-shadow: 0 0 0 0.45rem var(--burnt);
      }
      beer-mat {
        position: relative;
        flex: none;
        width: max(var(--size), 32px);
        rotate: -9deg;
      }
      beer-mat + beer-mat {
        margin: calc(var(--size) * -0.2) 0 0 calc(var(--size) * -0.35);
        rotate: 7deg;
      }
      span {
        margin: -0.7em 0 0 -0.6em;
        padding: 0.25em 0.7em 0.25em 1em;
        border: 1px solid var(--brass-dark);
        color: var(--burnt);
        background: linear-gradient(var(--brass-light), var(--brass)) var(--brass);
        box-shadow: 0.1em 0.2em 0.3em var(--cast);
        font-size: 0.85em;
        font-weight: 700;
      }
      /* With no lid, the card lies close under the header. */
      @container style(--lid-room: none) {
        :host {
          --size: 3.3em;
          top: -1.3em;
        }
        beer-mat + beer-mat {
          margin-top: 0;
        }
      }
      @keyframes drop {
        from {
          opacity: 0;
          scale: 1.4;
        }
      }
    `,
  ];

  @property({ attribute: 'game-id' }) gameId = '';
  @state() private mats: readonly MatId[] = [];

  constructor() {
    super();
    whileConnected(this, () => {
      void this.#read();
      return () => (this.mats = []);
    });
  }

  async #read(): Promise<void> {
    const mats = await matsEarnedBy(this.services, this.gameId);
    if (mats.length === 0) return;
    // Most games earn none, and need none of the drawings.
    await import('../../../components/mats/mat.ts');
    // A player who has already gone on will hear of them on Home.
    if (!this.isConnected) return;
    this.mats = mats;
    this.services.announcer.say(`${matNews(mats)}.`);
    await markMatsSeen(this.services, mats);
  }

  protected override updated(): void {
    this.toggleAttribute('earned', this.mats.length > 0);
  }

  protected override render(): unknown {
    if (this.mats.length === 0) return nothing;
    return html`<div role="toolbar">
      <button @click=${() => this.services.navigation.go({ screen: 'mats' })}>
        ${this.mats.slice(-MOST_SHOWN).map((id) => html`<beer-mat mat=${id} earned></beer-mat>`)}
        <span>${matNews(this.mats)}</span>
      </button>
    </div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'result-mats': ResultMats;
  }
}
