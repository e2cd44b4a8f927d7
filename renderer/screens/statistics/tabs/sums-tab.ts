import { html, nothing, type TemplateResult } from 'lit';
import {
  addTallies,
  easeOf,
  firstGoShare,
  overallEase,
  timesAsked,
  trendOf,
  type Sums,
} from '../../../../shared/statistics/sums.ts';
import { tableHead } from '../../../components/table-head.ts';
import { ALL_TIME } from '../../../services/navigation/statistics-view.ts';
import { sumName, SUMS_CHART, SUMS_PAGE, sumsVerdict } from '../../../words/statistics/sums.ts';
import { sumsChart } from '../charts/time-charts.ts';
import { emptyPanel } from '../empty-view.ts';
import { chartPanel, verdict } from '../headline.ts';
import type { Page } from '../page.ts';

const MOST_LISTED = 5;

/** The clearest cases first: the hardest of the hard, and the easiest of the rest. */
function listOf({ bySum }: Sums, ease: keyof typeof SUMS_PAGE.lists): unknown {
  const sign = ease === 'hard' ? 1 : -1;
  const listed = bySum
    .filter((tally) => easeOf(tally) === ease)
    .sort(
      (one, other) =>
        sign * (firstGoShare(one) - firstGoShare(other)) || timesAsked(other) - timesAsked(one),
    )
    .slice(0, MOST_LISTED);
  if (listed.length === 0) return nothing;
  return html`<section class="panel" aria-labelledby=${ease}>
    <h2 id=${ease}>${SUMS_PAGE.lists[ease]}</h2>
    <dl>
      ${listed.map(
        (tally) =>
          html`<div>
            <dt>${sumName(tally.sum)}</dt>
            <dd class="soft small">${SUMS_PAGE.record(tally)}</dd>
          </div>`,
      )}
    </dl>
  </section>`;
}

function everySum({ bySum }: Sums): TemplateResult {
  return html`<details class="panel">
    <summary>${SUMS_PAGE.every}</summary>
    <table>
      ${tableHead([SUMS_PAGE.sum], SUMS_PAGE.columns)}
      ${bySum.map(
        (tally) =>
          html`<tr>
            <th scope="row">${sumName(tally.sum)}</th>
            ${SUMS_PAGE.cells(tally).map((cell) => html`<td class="number">${cell}</td>`)}
          </tr>`,
      )}
    </table>
  </details>`;
}

export function sumsTab(page: Page, sums: Sums): TemplateResult {
  const { days } = sums;
  if (days.length === 0) {
    const showAll = (): void => page.change({ period: ALL_TIME });
    return emptyPanel(
      SUMS_PAGE.none,
      html`<button @click=${showAll}>${SUMS_PAGE.showAll}</button>`,
    );
  }
  const all = addTallies(days);
  return html`${verdict(sumsVerdict(all, overallEase(all), trendOf(days)))}
    <div class="sum-lists">
      ${listOf(sums, 'easy')} ${listOf(sums, 'coming')} ${listOf(sums, 'hard')}
    </div>
    ${days.length > 1 ? chartPanel(page, SUMS_CHART.heading, sumsChart(days)) : nothing}
    ${everySum(sums)}
    <p class="soft small">${SUMS_PAGE.note}</p>`;
}
