import { html, nothing, type TemplateResult } from 'lit';
import { t } from '../../../../shared/language/translate.ts';
import {
  addTallies,
  easeOf,
  firstGoShare,
  overallEase,
  timesAsked,
  trendOf,
  type Ease,
  type Sums,
  type SumTally,
} from '../../../../shared/statistics/sums.ts';
import { tableHead } from '../../../components/table-head.ts';
import { ALL_TIME } from '../../../services/navigation/statistics-view.ts';
import { number, percent } from '../../../words/formatting/format.ts';
import { sumName, sumsVerdict } from '../../../words/statistics/sums.ts';
import { sumsChart } from '../charts/time-charts.ts';
import { emptyPanel } from '../empty-view.ts';
import { chartPanel, verdict } from '../headline.ts';
import type { Page } from '../page.ts';

const MOST_LISTED = 5;

/** The clearest cases first: the hardest of the hard, and the easiest of the rest. */
function listOf({ bySum }: Sums, ease: Exclude<Ease, 'too-few'>): unknown {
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
    <h2 id=${ease}>${t(`sums-record-list-${ease}`)}</h2>
    <dl>
      ${listed.map(
        (tally) =>
          html`<div>
            <dt>${sumName(tally.sum)}</dt>
            <dd class="soft small">
              ${t('sums-record-right', { right: tally.firstGo, asked: timesAsked(tally) })}
            </dd>
          </div>`,
      )}
    </dl>
  </section>`;
}

const COLUMNS = ['first', 'second', 'counted', 'share'] as const;

function cellsOf(tally: SumTally): string[] {
  const counts = [tally.firstGo, tally.secondGo, tally.countedOut];
  return [...counts.map((count) => number(count)), percent(firstGoShare(tally))];
}

function everySum({ bySum }: Sums): TemplateResult {
  return html`<details class="panel">
    <summary>${t('sums-record-every')}</summary>
    <table>
      ${tableHead(
        [t('sums-record-column-sum')],
        COLUMNS.map((column) => t(`sums-record-column-${column}`)),
      )}
      ${bySum.map(
        (tally) =>
          html`<tr>
            <th scope="row">${sumName(tally.sum)}</th>
            ${cellsOf(tally).map((cell) => html`<td class="number">${cell}</td>`)}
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
      { heading: t('sums-record-none-heading'), body: t('sums-record-none-body') },
      html`<button @click=${showAll}>${t('sums-record-show-all')}</button>`,
    );
  }
  const all = addTallies(days);
  return html`${verdict(sumsVerdict(all, overallEase(all), trendOf(days)))}
    <div class="sum-lists">
      ${listOf(sums, 'easy')} ${listOf(sums, 'coming')} ${listOf(sums, 'hard')}
    </div>
    ${days.length > 1 ? chartPanel(page, t('chart-sums-heading'), sumsChart(days)) : nothing}
    ${everySum(sums)}
    <p class="soft small">${t('sums-record-note')}</p>`;
}
