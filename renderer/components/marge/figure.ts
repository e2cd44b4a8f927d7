import { css, html, LitElement, svg, type SVGTemplateResult, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { t } from '../../../shared/language/translate.ts';
import type { Expression } from '../../words/marge/expression.ts';
import type { Point } from './drawing/brush.ts';
import { CLOTHES } from './drawing/clothes.ts';
import { GLASS, SURFACE } from './drawing/glass.ts';
import { GRIPS, HANDS, HOLDING_HAND, HOLDING_THUMB } from './drawing/hands.ts';
import { head } from './drawing/head.ts';
import { PAINTS } from './drawing/paints.ts';
import {
  BODY_SHADOW,
  DRINKING_SHADOW,
  ELBOW_SHADOW,
  PLAYING_SHADOW,
  WALL_SHADOW,
} from './drawing/shadows.ts';
import { forearm, upperArm } from './drawing/sleeves.ts';
import { FIGURE_HEIGHT, FIGURE_WIDTH, TABLE_EDGE } from './measures.ts';
import { Animator } from './motion/animator.ts';
import { EYES_SHUT, type Gesture, MOVEMENTS, settling } from './motion/gestures.ts';
import type { Part } from './motion/joints.ts';
import { type Gaze, type Posture, restingPosture } from './motion/postures.ts';

const GLANCES: Readonly<Record<Gaze, Point | undefined>> = {
  player: undefined,
  dice: [-5, 3],
  tiles: [-6, 0.5],
};

/**
 * Each part is a picture of its own, so that it is not repainted as it moves. Its box, a tenth of
 * her width, only sets the scale: the drawing overflows it, about the joint at its origin.
 */
function part(name: Part, drawing: SVGTemplateResult): TemplateResult {
  return html`<div class=${name}>
    <svg viewBox="0 0 60 60" aria-hidden="true">${drawing}</svg>
  </div>`;
}

const BACKGROUND = html`
  <svg viewBox="0 0 ${FIGURE_WIDTH} ${FIGURE_HEIGHT}" aria-hidden="true">
    ${PAINTS}
    <svg height=${TABLE_EDGE}>${WALL_SHADOW}</svg>
    <svg y=${TABLE_EDGE} viewBox="0 ${TABLE_EDGE} ${FIGURE_WIDTH} 80" height="80">
      ${BODY_SHADOW}
    </svg>
  </svg>
  ${part('playing-elbow-shadow', ELBOW_SHADOW)}${part('playing-shadow', PLAYING_SHADOW)}
  ${part('drinking-elbow-shadow', ELBOW_SHADOW)}${part('drinking-shadow', DRINKING_SHADOW)}
  ${part('playing-upper-arm', upperArm('sleeve'))}
  ${part('drinking-upper-arm', upperArm('far-sleeve'))}
  <div><svg viewBox="0 0 60 60" aria-hidden="true">${CLOTHES}</svg></div>
`;

const FOREGROUND = html`
  <div class="playing-forearm">${part('sleeve', forearm('sleeve'))}</div>
  ${part('thumb', HOLDING_THUMB)}${part('glass', GLASS)}${part('holding', HOLDING_HAND)}
  ${part('drinking-forearm', forearm('far-sleeve'))}
`;

/** Marge at the table, as wide as her host. Her hand leaves it on the left when she plays. */
@customElement('marge-figure')
export class MargeFigure extends LitElement {
  static override styles = css`
    :host {
      position: relative;
      display: block;
      aspect-ratio: ${FIGURE_WIDTH} / ${FIGURE_HEIGHT};
      container-type: inline-size;
      color-scheme: light dark;
      forced-color-adjust: none;
    }

    div {
      position: absolute;
      top: 0;
      left: 0;
      width: 10cqw;
      transform-origin: 0 0;
      pointer-events: none;
    }

    svg {
      display: block;
    }

    div > svg {
      overflow: visible;
    }

    .sherry {
      transform-origin: 0 ${SURFACE}px;
    }
  `;

  @property() expression: Expression = 'calm';
  @property() gaze: Gaze = 'player';
  /** She changes pose without moving, and makes no gesture. */
  @property({ type: Boolean }) isStill = false;

  #animator: Animator | undefined;
  #gesture: Exclude<Gesture, 'blink'> | undefined;
  /** False between a request for a gesture and the update that starts it. */
  #begun = false;

  /** Takes over from wherever she is. A blink leaves the rest of her to carry on. */
  perform(gesture: Gesture): void {
    if (!this.#animator || this.isStill) return;
    this.#shutEyes(gesture);
    if (gesture === 'blink') return;
    this.#gesture = gesture;
    this.#begun = false;
    this.requestUpdate();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.role = 'img';
  }

  override render(): TemplateResult {
    const face = head(this.expression, GLANCES[this.gaze]);
    // The first paint is spared the hands that it does not show.
    const hands = GRIPS.map((grip) =>
      part(grip, this.hasUpdated || grip === this.#rest.playing.grip ? HANDS[grip] : svg``),
    );
    return html`
      ${BACKGROUND}${part('head', face)}
      <div class="hand">${hands}</div>
      ${FOREGROUND}
    `;
  }

  override updated(): void {
    this.ariaLabel = t(`marge-face-${this.expression}`);
    const first = !this.#animator;
    const animator = (this.#animator ??= new Animator(this.renderRoot));
    if (first || this.isStill) return animator.hold(this.#rest);

    // She finishes a gesture that she has begun, and comes back from it to the new posture.
    const now = this.#begun ? animator.time : 0;
    this.#begun = true;
    const gesture = this.#gesture ? MOVEMENTS[this.#gesture](this.#rest) : [];
    const remainder = gesture.filter(([time]) => time > now);
    if (remainder.length > 1) return animator.move(remainder, now);
    this.#gesture = undefined;
    animator.move(settling(this.#rest));
  }

  get #rest(): Posture {
    return restingPosture(this.expression, this.gaze);
  }

  #shutEyes(gesture: Gesture): void {
    const timing = EYES_SHUT[gesture];
    for (const lid of this.renderRoot.querySelectorAll('.lid')) {
      if (gesture !== 'blink') for (const earlier of lid.getAnimations()) earlier.cancel();
      if (timing) lid.animate({ opacity: [1, 1] }, timing);
    }
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'marge-figure': MargeFigure;
  }
}
