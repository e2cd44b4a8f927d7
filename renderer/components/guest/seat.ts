import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { t } from '../../../shared/language/translate.ts';
import type { GuestId } from '../../../shared/opponents/guests.ts';
import { opponentIn } from '../../../shared/opponents/index.ts';
import { base } from '../../styles/base.ts';
import { CLOSE_UP } from '../../styles/play-scene.ts';
import type { Expression } from '../../words/marge/expression.ts';
import { whoIs } from '../../words/opponents.ts';
import { FIGURE_WIDTH } from '../marge/measures.ts';
import { seatStyles } from '../marge/seat.styles.ts';
import { LIKENESSES } from './drawing/index.ts';
import { seated } from './drawing/sitter.ts';

/** Folded arms reach less far over the table than Marge's do. */
const HEIGHT = 660;

/** A guest in Marge's place, laid out as she is. */
@customElement('guest-seat')
export class GuestSeat extends LitElement {
  static override styles = [
    base,
    seatStyles,
    css`
      svg {
        display: block;
        width: 100%;
        forced-color-adjust: none;
      }
      @container ${CLOSE_UP} {
        .frame {
          flex: none;
        }
        svg {
          width: 220%;
          translate: -27.3% calc(-9% - var(--drop) * 0.17%);
        }
      }
    `,
  ];

  @property() opponent: GuestId = 'gary';
  @property() expression: Expression = 'calm';
  @property({ attribute: false }) remark: string | undefined;

  protected override render(): TemplateResult {
    const { remark } = this;
    const who = whoIs(opponentIn(this.opponent));
    const { name } = who;
    const likeness = LIKENESSES[this.opponent];
    const [, drop] = likeness.build;
    return html`<div class="seat">
      <div class="figure">
        <div class="frame" .style=${`--drop: ${drop}`}>
          <svg viewBox="0 0 ${FIGURE_WIDTH} ${HEIGHT}" role="img" aria-label=${name}>
            ${seated(likeness, this.expression)}
          </svg>
        </div>
      </div>
      ${remark ? keyed(remark, html`<p class="remark"><span class="speaker">${t('tie-speaks', { name })} </span>${remark}</p>`) : html`<p class="watching">${t('tie-playing', who)}</p>`}
    </div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'guest-seat': GuestSeat;
  }
}
