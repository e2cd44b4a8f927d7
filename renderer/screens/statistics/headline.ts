// The parts that every tab is built from. `data-place` names a control that Back can return to.
import { html, nothing, type TemplateResult } from 'lit';
import type { Picker } from '../../components/controls/fields.ts';
import type { Headline } from '../../words/statistics/overview.ts';
import type { Change } from '../../words/statistics/periods.ts';
import type { Verdict } from '../../words/statistics/screen.ts';
import './charts/chart.ts';
import type { Chart } from './charts/chart.ts';
import type { Drill, GameLink, Page } from './page.ts';

export interface Card extends Headline {
  readonly change?: Change | undefined;
  readonly leadsTo?: Drill | GameLink | null | undefined;
}

export function verdict({ plain, detail }: Verdict): TemplateResult {
  return html`<div class="verdict">
    <p class="lead" tabindex="-1">${plain}</p>
    ${detail ? html`<p class="soft">${detail}</p>` : nothing}
  </div>`;
}

interface Link {
  readonly text: string;
  readonly to: Drill | GameLink;
  /** Where its text does not tell it from its neighbours. */
  readonly label?: string;
  readonly place?: string;
}

export function link(page: Page, { text, to, label, place = label ?? text }: Link): TemplateResult {
  return html`<button
    class="link"
    data-place=${place}
    aria-label=${label ?? nothing}
    .textContent=${text}
    @click=${() => ('gameId' in to ? page.open(to) : page.drill(to))}
  ></button>`;
}

export function headlines(page: Page, cards: readonly Card[], kind = ''): TemplateResult {
  return html`<dl class="headlines ${kind}" .style=${`--cards: ${cards.length}`}>
    ${cards.map(
      ({ name, figure, notes, change, leadsTo }) =>
        html`<div class="panel">
          <dt>${leadsTo ? link(page, { text: name, to: leadsTo }) : name}</dt>
          <dd class="figure">${figure}</dd>
          ${notes.map((line) => html`<dd class="soft small">${line}</dd>`)}
          ${change ? html`<dd class="change small ${change.tone}">${change.text}</dd>` : nothing}
        </div>`,
    )}
  </dl>`;
}

/** Buttons in a row, so that any of them is one press away. */
export function choices<Value>({
  label,
  values,
  value,
  nameOf,
  choose,
}: Omit<Picker<Value>, 'same'>): TemplateResult {
  const choice = (each: Value): TemplateResult =>
    html`<button
      class="quiet"
      data-repeats
      aria-pressed=${each === value}
      @click=${() => choose(each)}
    >
      ${nameOf(each)}
    </button>`;
  return html`<div class="row choices" role="group" aria-label=${label}>
    ${values.map(choice)}
  </div>`;
}

export function drawing(page: Page, chart: Chart): TemplateResult {
  return html`<pub-chart
    data-place=${chart.label}
    .chart=${chart}
    @chart-pick=${({ detail }: HTMLElementEventMap['chart-pick']) => page.drill(detail)}
  ></pub-chart>`;
}

export function chartPanel(page: Page, heading: string, chart: Chart): TemplateResult {
  return html`<section class="panel">
    <h2>${heading}</h2>
    ${drawing(page, chart)}
  </section>`;
}
