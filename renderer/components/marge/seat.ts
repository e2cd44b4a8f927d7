import { css, html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import type { Aside } from '../../services/marge/aside.ts';
import { base } from '../../styles/base.ts';
import type { Expression } from '../../words/marge/expression.ts';
import { MARGE } from '../../words/marge/labels.ts';
import { keepFocus } from '../box/keys.ts';
import { redrawOn } from '../lifetime.ts';
import { ElementWithServices } from '../element-with-services.ts';
import './figure.ts';
import type { MargeFigure } from './figure.ts';
import { FIGURE_WIDTH, TABLE_EDGE } from './measures.ts';
import type { Gesture } from './motion/gestures.ts';
import type { Gaze } from './motion/postures.ts';

export interface Demeanour {
  readonly expression: Expression;
  readonly gaze: Gaze;
  /** She makes it once, when this is a new object. */
  readonly gesture?: { readonly name: Gesture } | undefined;
  readonly remark?: string | undefined;
}

/** Marge at the table, whose far edge runs along this element's top. She answers a click. */
@customElement('marge-seat')
export class MargeSeat extends ElementWithServices {
  static override styles = [
    base,
    css`
      :host {
        position: relative;
        display: block;
        pointer-events: none;
      }
      .figure {
        position: relative;
        margin-top: ${(-100 * TABLE_EDGE) / FIGURE_WIDTH}%;
      }
      button,
      button:hover,
      button:active {
        position: absolute;
        inset: 4% 14% 18%;
        min-width: 0;
        min-height: 0;
        border: 0;
        border-radius: 45% 45% 20% 20%;
        background: none;
        box-shadow: none;
        pointer-events: auto;
      }
      p {
        position: relative;
        width: fit-content;
        max-width: 94%;
        margin: -6% auto 0;
        padding: 0.5em 0.75em;
        border-radius: 0.7em;
        color: var(--card-ink);
        background: var(--card);
        box-shadow: 0.2em 0.3em 0.5em var(--cast);
        font-size: 0.95em;
        font-style: italic;
        line-height: 1.25;
        text-align: center;
        text-wrap: balance;
        overflow-wrap: anywhere;
        animation: speak var(--quick) ease-out;
      }
      p::before {
        content: '';
        position: absolute;
        bottom: calc(100% - 1px);
        left: calc(50% - 0.9em);
        width: 0.9em;
        height: 0.8em;
        background: inherit;
        clip-path: polygon(0 100%, 75% 0, 100% 100%);
      }
      @keyframes speak {
        from {
          opacity: 0;
          translate: 0 -0.3em;
        }
      }
      @media (forced-colors: active) {
        button,
        button:hover,
        button:active {
          forced-color-adjust: none;
        }
        p {
          border: 2px solid;
        }
      }
    `,
  ];

  @property({ attribute: false }) demeanour: Demeanour = { expression: 'calm', gaze: 'player' };
  /** It stands until something else happens to her. */
  @state() private aside: Aside | undefined;
  @query('marge-figure') private readonly figure!: MargeFigure;
  #taps = 0;

  constructor() {
    super();
    redrawOn(this, () => [this.services.preferences]);
  }

  async #answer(): Promise<void> {
    // Her remarks are not needed until she is spoken to.
    const { answerTap } = await import('../../services/marge/aside.ts');
    this.aside = await answerTap(this.services.heard);
    if (!this.isConnected) return;
    this.services.announcer.say(MARGE.says(this.aside.text));
    this.figure.perform(++this.#taps % 3 === 0 ? 'sip' : 'nod');
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    const before = changed.get('demeanour');
    if (!before) return;
    const { gesture, gaze, remark } = this.demeanour;
    if (gesture !== before.gesture || gaze !== before.gaze || remark !== before.remark)
      this.aside = undefined;
    if (gesture && gesture !== before.gesture) this.figure.perform(gesture.name);
  }

  protected override render(): TemplateResult {
    const { aside, demeanour } = this;
    const words = aside?.text ?? demeanour.remark;
    // In a toolbar, as every button at the table is, so that Orca goes on yielding the digits.
    return html`<div class="figure" role="toolbar">
        <marge-figure
          .expression=${aside?.expression ?? demeanour.expression}
          .isStill=${this.services.preferences.durations.throw === 0}
          .gaze=${aside ? 'player' : demeanour.gaze}
        ></marge-figure>
        <button
          aria-label=${MARGE.tap}
          @mousedown=${keepFocus}
          @click=${() => void this.#answer()}
        ></button>
      </div>
      ${words ? keyed(words, html`<p><span class="unseen">${MARGE.speaks}</span>${words}</p>`) : nothing}`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'marge-seat': MargeSeat;
  }
}
