import { html, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { t } from '../../../shared/language/translate.ts';
import { audienceOf } from '../../services/audience.ts';
import type { Aside } from '../../services/marge/aside.ts';
import { base } from '../../styles/base.ts';
import type { Expression } from '../../words/marge/expression.ts';
import { keepFocus } from '../box/keys.ts';
import { redrawOn, whileConnected } from '../element/lifetime.ts';
import { ElementWithServices } from '../element/element-with-services.ts';
import './figure.ts';
import type { MargeFigure } from './figure.ts';
import type { Gesture } from './motion/gestures.ts';
import type { Gaze } from './motion/postures.ts';
import { seatStyles } from './seat.styles.ts';

export interface Demeanour {
  readonly expression: Expression;
  readonly gaze: Gaze;
  /** She makes it once, when this is a new object. */
  readonly gesture?: { readonly name: Gesture } | undefined;
  readonly remark?: string | undefined;
  /** It changes whenever the game moves on, even if she does not. */
  readonly moment?: string;
}

/** Marge at the table, whose far edge runs along this element's top. She answers a click. */
@customElement('marge-seat')
export class MargeSeat extends ElementWithServices {
  static override styles = [base, seatStyles];

  @property({ attribute: false }) demeanour: Demeanour = { expression: 'calm', gaze: 'player' };
  /** It stands until the game moves on, or she has something else to say. */
  @state() private aside: Aside | undefined;
  @query('marge-figure') private readonly figure!: MargeFigure;
  #taps = 0;

  constructor() {
    super();
    redrawOn(this, () => [this.services.preferences]);
    whileConnected(this, () => this.services.catalogue.watch(() => (this.aside = undefined)));
  }

  async #answer(): Promise<void> {
    // Her remarks are not needed until she is spoken to.
    const { answerTap } = await import('../../services/marge/aside.ts');
    const { heard, navigation } = this.services;
    const header = navigation.route.screen === 'table' ? navigation.lastAtTable : undefined;
    this.aside = await answerTap(heard, audienceOf(this.services, header));
    if (!this.isConnected) return;
    this.services.announcer.say(t('marge-says', { remark: this.aside.text }));
    this.figure.perform(++this.#taps % 3 === 0 ? 'sip' : 'nod');
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    const before = changed.get('demeanour');
    if (!before) return;
    const { gesture, moment, remark } = this.demeanour;
    if (moment !== before.moment || remark !== before.remark) this.aside = undefined;
    if (gesture && gesture !== before.gesture) this.figure.perform(gesture.name);
  }

  protected override render(): TemplateResult {
    const { aside, demeanour } = this;
    const words = aside?.text ?? demeanour.remark;
    // In a toolbar, as every button at the table is, so that Orca goes on yielding the digits.
    return html`<div class="seat">
      <div class="figure" role="toolbar">
        <div class="frame">
          <marge-figure
            .expression=${aside?.expression ?? demeanour.expression}
            .isStill=${this.services.preferences.durations.throw === 0}
            .gaze=${aside ? 'player' : demeanour.gaze}
          ></marge-figure>
        </div>
        <button
          aria-label=${t('marge-tap')}
          @mousedown=${keepFocus}
          @click=${() => void this.#answer()}
        ></button>
      </div>
      ${words ? keyed(words, html`<p class="remark"><span class="speaker">${t('marge-speaks')} </span>${words}</p>`) : html`<p class="watching">${t('marge-watching')}</p>`}
    </div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'marge-seat': MargeSeat;
  }
}
