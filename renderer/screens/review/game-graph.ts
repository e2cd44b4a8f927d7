import { css, html, LitElement, nothing, svg, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { t } from '../../../shared/language/translate.ts';
import { itemAt } from '../../../shared/lists.ts';
import { base } from '../../styles/base.ts';
import { number, percent } from '../../words/formatting/format.ts';
import { GRAPH } from '../../words/coaching/review.ts';
import type { Step, Story } from './game-story.ts';

/** Where in a turn's width its four heights fall. */
const STOPS = [0, 0.1, 0.75, 1] as const;

/** Its detail is the index of a step. */
export type StepEvent = CustomEvent<number>;

/** The game, roll by roll. Better is always up. A click fires `step-pick`. */
@customElement('game-graph')
export class GameGraph extends LitElement {
  static override styles = [
    base,
    css`
      :host {
        display: grid;
        grid-template: minmax(0, 1fr) auto / auto minmax(0, 1fr);
        gap: 0.1rem 0.4rem;
        color: var(--ink-soft);
        font-size: 0.8rem;
      }
      .scale {
        display: flex;
        flex-direction: column;
        justify-content: space-between;
        line-height: 1;
        text-align: end;
      }
      svg {
        width: 100%;
        height: 100%;
        overflow: visible;
        cursor: pointer;
      }
      path,
      line {
        fill: none;
        stroke-linecap: round;
        stroke-linejoin: round;
        vector-effect: non-scaling-stroke;
      }
      .band {
        fill: var(--paper-sunk);
      }
      .here {
        fill: var(--brass);
        opacity: 0.4;
      }
      .level {
        stroke: var(--edge);
        stroke-dasharray: 3 4;
      }
      .luck {
        stroke: var(--ink);
        stroke-width: 0.11rem;
      }
      .cost {
        stroke: var(--bad);
        stroke-width: 0.24rem;
      }
      .dot {
        stroke: var(--bad);
        stroke-width: 0.6rem;
      }
      .cost.rivals,
      .dot.rivals {
        stroke: var(--ink-soft);
      }
      .cost.rivals {
        stroke-width: 0.16rem;
      }
      .hollow {
        stroke: var(--paper);
        stroke-width: 0.34rem;
      }
      .rounds {
        display: flex;
        grid-column: 2;
        text-align: center;
      }
      .rounds span {
        flex: 1 1 0;
        overflow: hidden;
        white-space: nowrap;
      }
      @media (forced-colors: active) {
        .band {
          fill: none;
        }
        .here {
          fill: Highlight;
        }
        path,
        .luck,
        .cost,
        .dot,
        .cost.rivals,
        .dot.rivals {
          stroke: CanvasText;
        }
        .hollow {
          stroke: Canvas;
        }
      }
    `,
  ];

  @property({ attribute: false }) story!: Story;
  @property({ attribute: false }) step = 0;

  #pick({ currentTarget, clientX }: MouseEvent): void {
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    const step = Math.floor(((clientX - left) / width) * this.story.steps.length);
    this.dispatchEvent(new CustomEvent('step-pick', { detail: step }));
  }

  protected override render(): TemplateResult {
    const { steps, unit, limit } = this.story;
    const heights = [...steps.flatMap((step) => step.heights), limit ?? []].flat();
    const [top, bottom] =
      unit === 'share'
        ? [1, 0]
        : [Math.floor(Math.min(...heights)), Math.ceil(Math.max(...heights)) + 1];
    const y = (height: number): number => (100 * (height - top)) / (bottom - top);
    const point = (step: Step, index: number, stop: number): string =>
      `${index + itemAt(STOPS, stop)} ${y(itemAt(step.heights, stop))}`;
    const line = steps
      .map((step, index) => `M${STOPS.map((_, stop) => point(step, index, stop)).join('L')}`)
      .join('');
    const costs = steps.flatMap((step, index) =>
      [step.diceDecision, step.shutDecision].flatMap((decision, which) =>
        decision && decision.made.cost > 0
          ? {
              seat: step.hand.seat,
              from: point(step, index, which * 2),
              to: point(step, index, which * 2 + 1),
            }
          : [],
      ),
    );
    // A rival's mistakes are good news for the player, so they are rings, and not red.
    const isRivals = ({ seat }: (typeof costs)[number]): boolean => seat !== this.story.seat;
    const [own, rivals] = [costs.filter((cost) => !isRivals(cost)), costs.filter(isRivals)];
    const drops = (list: typeof costs): string =>
      list.map(({ from, to }) => `M${from}L${to}`).join('');
    const dots = (list: typeof costs): string => list.map(({ to }) => `M${to}h0`).join('');
    const rounds = [...Map.groupBy(steps, (step) => step.hand.round)];
    const level = y(unit === 'share' ? 0.5 : (limit ?? itemAt(heights, 0)));
    const label = (height: number): string => (unit === 'share' ? percent(height) : number(height));

    return html`<div class="scale" aria-hidden="true">
        <span>${label(top)}</span><span>${label(bottom)}</span>
      </div>
      <svg
        viewBox="0 0 ${steps.length} 100"
        preserveAspectRatio="none"
        role="img"
        aria-label=${GRAPH.name(this.story)}
        @click=${this.#pick}
      >
        ${rounds.map(([round, turns]) =>
          round % 2 === 1
            ? svg`<rect class="band" x=${steps.indexOf(itemAt(turns, 0))} width=${turns.length} height="100"></rect>`
            : nothing,
        )}
        <rect class="here" x=${this.step} width="1" height="100"></rect>
        <line class="level" x2=${steps.length} y1=${level} y2=${level}></line>
        <path class="luck" d=${line}></path>
        <path class="cost rivals" d=${drops(rivals)}></path>
        <path class="dot rivals" d=${dots(rivals)}></path>
        <path class="hollow" d=${dots(rivals)}></path>
        <path class="cost" d=${drops(own)}></path>
        <path class="dot" d=${dots(own)}></path>
      </svg>
      <span aria-hidden="true">${t('review-graph-axis')}</span>
      <div class="rounds" aria-hidden="true">
        ${rounds.map(([round, turns]) => html`<span .style=${`flex-grow: ${turns.length}`}>${round}</span>`)}
      </div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'game-graph': GameGraph;
  }
  interface HTMLElementEventMap {
    'step-pick': StepEvent;
  }
}
