import { plot, type PlotOptions } from '@observablehq/plot';
import { css, html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { t } from '../../../../shared/language/translate.ts';
import { whileConnected } from '../../../components/element/lifetime.ts';
import { tableHead } from '../../../components/table-head.ts';
import { base } from '../../../styles/base.ts';
import { panels } from '../../../styles/page.ts';
import type { Drill } from '../page.ts';
import { links } from '../statistics.styles.ts';

/** A row of a chart's table. The data of its tip carry the same `drill`. */
interface Row {
  readonly cells: readonly string[];
  readonly drill?: Drill | undefined;
}

export interface Chart {
  /** What it shows, for those who cannot see it. */
  readonly label: string;
  /** `em` is the page's text size in pixels: margins must grow with it. */
  readonly plot: (em: number, width: number) => PlotOptions;
  readonly legend?:
    readonly (readonly [swatch: 'own' | 'hers' | 'perfect' | 'range', text: string])[] | undefined;
  readonly columns: readonly string[];
  readonly rows: () => readonly Row[];
}

/** What the pointer is on, which Plot keeps as the drawing's value. */
function pointedDrill({ currentTarget }: Event): Drill | undefined {
  const drawing = (currentTarget as Element).firstElementChild as {
    value?: Pick<Row, 'drill'> | null;
  } | null;
  return drawing?.value?.drill;
}

/** Plot would pin its tip on a press. */
const KEEP_TIP_LOOSE = { capture: true, handleEvent: (event: Event) => event.stopPropagation() };

/** The charts' colours, as tokens, so that a change of theme needs no redrawing. */
export const INK = {
  own: 'var(--chart-own)',
  hers: 'var(--chart-hers)',
  perfect: 'var(--ink)',
  range: 'var(--chart-range)',
};

/** A Plot drawing that fits its width, with its values as a table for keyboards and screen readers.
 * A click on a mark, or on a row's name, fires `chart-pick`. A tap offers a button that does. */
@customElement('pub-chart')
export class PubChart extends LitElement {
  static override styles = [
    base,
    panels,
    links,
    css`
      :host {
        display: block;
      }
      .drawing {
        min-height: 6rem;
      }
      .pickable {
        cursor: pointer;
      }
      svg {
        --plot-background: var(--paper);
        display: block;
        overflow: visible;
        color: var(--ink-soft);
        font: 0.8rem var(--serif);
      }
      svg text,
      svg tspan {
        white-space: pre;
      }
      svg [aria-label='tip'] {
        color: var(--ink);
      }
      .legend {
        gap: 0 1rem;
        margin-bottom: 0.2rem;
        color: var(--ink-soft);
        font-size: 0.87rem;
      }
      .legend i {
        display: inline-block;
        width: 0.8em;
        height: 0.8em;
        margin-right: 0.4em;
        border-radius: 0.15em;
        forced-color-adjust: none;
      }
      .legend .own {
        background: var(--chart-own);
      }
      .legend .hers {
        background: var(--chart-hers);
      }
      .legend .range {
        background: var(--chart-range);
      }
      .legend .perfect {
        width: 1.2em;
        height: 0.3em;
        border-top: 2px solid var(--ink);
        border-radius: 0;
      }
      .scroller {
        clear: both;
        max-height: 16rem;
        margin-left: -0.4rem;
        padding-left: 0.4rem;
        font-size: 0.87rem;
      }
      .onward {
        float: right;
        margin: 0.2rem 0 -0.7rem;
        padding-inline: 0.8rem;
      }
      summary {
        margin-bottom: -0.5rem;
      }
    `,
  ];

  @property({ attribute: false }) chart!: Chart;
  @state() private width = 0;
  @state() private isTableOpen = false;
  /** Where the mark that a finger last tapped leads. */
  @state() private tapped: Drill | undefined;
  #isFinger = false;
  readonly #drawn = Promise.withResolvers<void>();

  constructor() {
    super();
    whileConnected(this, () => {
      // Drawing inside the callback would resize what it observes.
      const observer = new ResizeObserver(() =>
        requestAnimationFrame(() => (this.width = this.clientWidth)),
      );
      observer.observe(this);
      return () => observer.disconnect();
    });
  }

  /** Settles once it has its full height. */
  get drawn(): Promise<void> {
    return this.#drawn.promise;
  }

  /** Opens the table at a row. With none, the focus goes to the table's switch. */
  async focusOn(row: string | undefined): Promise<void> {
    this.isTableOpen ||= row !== undefined;
    await this.updateComplete;
    const buttons = [...this.renderRoot.querySelectorAll('button')];
    const found = buttons.find(({ dataset }) => dataset.row === row);
    if (found) found.focus();
    else this.renderRoot.querySelector('summary')?.focus({ preventScroll: true });
  }

  protected override willUpdate(changed: PropertyValues): void {
    // A new drawing has no tip.
    if (changed.has('chart') || changed.has('width')) this.tapped = undefined;
  }

  protected override updated(): void {
    if (this.width > 0) this.#drawn.resolve();
  }

  #pick(drill: Drill | undefined): void {
    if (drill) this.dispatchEvent(new CustomEvent('chart-pick', { detail: drill }));
  }

  #notePointer({ pointerType }: PointerEvent): void {
    this.#isFinger = pointerType === 'touch';
  }

  #onPoint(event: Event): void {
    const drill = pointedDrill(event);
    (event.currentTarget as Element).classList.toggle('pickable', drill !== undefined);
    this.tapped = this.#isFinger ? drill : undefined;
  }

  /** A finger cannot hover, so its tap is for reading the value. */
  #onClick(event: PointerEvent): void {
    if (event.pointerType !== 'touch') this.#pick(pointedDrill(event));
  }

  #draw(): Element {
    const em = parseFloat(getComputedStyle(document.documentElement).fontSize);
    const margins = {
      marginTop: 0.8 * em,
      marginRight: 0.8 * em,
      marginBottom: 2.6 * em,
      marginLeft: 2.7 * em,
    };
    const drawing = plot({
      width: this.width,
      height: 12 * em,
      ...margins,
      ...this.chart.plot(em, this.width),
    });
    // Plot's own style element would break the content security policy; the rules above replace it.
    drawing.querySelector('style')?.remove();
    drawing.ariaHidden = 'true';
    return drawing;
  }

  #table(): TemplateResult {
    const { label, columns, rows } = this.chart;
    return html`<div class="scroller" tabindex="0" role="group" aria-label=${label}>
      <table>
        ${tableHead(columns.slice(0, 1), columns.slice(1))}
        <tbody>
          ${rows().map(
            ({ cells: [name, ...cells], drill }) =>
              html`<tr>
                <th scope="row">
                  ${drill ? html`<button class="link" data-row=${name} @click=${() => this.#pick(drill)}>${name}</button>` : name}
                </th>
                ${cells.map((cell) => html`<td class="number">${cell}</td>`)}
              </tr>`,
          )}
        </tbody>
      </table>
    </div>`;
  }

  protected override render(): TemplateResult {
    const { label, legend } = this.chart;
    const drawing = guard([this.chart, this.width], () =>
      this.width > 0 ? this.#draw() : nothing,
    );
    return html`${legend ? html`<p class="row legend" aria-hidden="true">${legend.map(([swatch, text]) => html`<span><i class=${swatch}></i>${text}</span>`)}</p>` : nothing}
      <div
        class="drawing"
        role="img"
        aria-label=${label}
        @pointerdown=${KEEP_TIP_LOOSE}
        @pointerover=${this.#notePointer}
        @pointermove=${this.#notePointer}
        @input=${this.#onPoint}
        @click=${this.#onClick}
      >
        ${drawing}
      </div>
      ${this.tapped ? html`<button class="onward" @click=${() => this.#pick(this.tapped)}>${t('chart-show-tapped')}</button>` : nothing}
      <details
        .open=${this.isTableOpen}
        @toggle=${(event: ToggleEvent) => (this.isTableOpen = event.newState === 'open')}
      >
        <summary>
          ${t('chart-as-table')}<span class="unseen">${t('chart-as-table-which', { label })}</span>
        </summary>
        ${this.isTableOpen ? this.#table() : nothing}
      </details>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'pub-chart': PubChart;
  }
  interface HTMLElementEventMap {
    'chart-pick': CustomEvent<Drill>;
  }
}
