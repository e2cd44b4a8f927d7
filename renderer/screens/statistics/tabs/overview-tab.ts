import { html, nothing, type TemplateResult } from 'lit';
import { t } from '../../../../shared/language/translate.ts';
import type { Statistics } from '../../../../shared/statistics/figures.ts';
import { combineDays } from '../../../../shared/statistics/inference.ts';
import { hasAverages } from '../../../../shared/statistics/scores.ts';
import { boxesVerdict } from '../../../words/statistics/overview.ts';
import { calendarPanel } from '../charts/days-played.ts';
import { averageOf, matchHeadlines, ownHeadlines } from './cards.ts';
import { chartPanel, verdict } from '../headline.ts';
import { isGraded, type Page } from '../page.ts';
import { barsChart, scoresChart } from '../charts/score-charts.ts';
import { averageChart } from '../charts/time-charts.ts';
import { rivalsPanel } from './rivals-panel.ts';
import { verdictOnScores } from './verdicts.ts';

function plainOverview(page: Page, statistics: Statistics): TemplateResult {
  const { spread, days } = statistics;
  return html`<div class="row spaced">
      ${verdict(boxesVerdict(spread.scores[0] ?? 0, combineDays(0, days).rounds))}
      <button @click=${() => page.change({ isGradingAskedFor: true })}>
        ${t('overview-compare')}
      </button>
    </div>
    ${ownHeadlines(page, statistics)} ${matchHeadlines(page, statistics)}
    ${rivalsPanel(page, statistics.rivals)} ${calendarPanel(page, days)}`;
}

export function overviewTab(page: Page, statistics: Statistics): TemplateResult {
  if (!isGraded(page)) return plainOverview(page, statistics);
  const { perfect, days } = statistics;
  const isSummed = hasAverages(page.filter.rules);
  const standing = chartPanel(page, t('chart-standing-heading'), barsChart(statistics, 'standing'));
  const first = isSummed
    ? chartPanel(
        page,
        t('chart-average-heading'),
        averageChart(days, page.filter, averageOf(perfect)),
      )
    : standing;
  return html`${verdict(verdictOnScores(page.view, statistics))} ${ownHeadlines(page, statistics)}
  ${first} ${matchHeadlines(page, statistics)} ${rivalsPanel(page, statistics.rivals)}
  ${calendarPanel(page, days)}
  ${isSummed ? html`<div class="pair">${chartPanel(page, t('chart-scores-heading'), scoresChart(statistics))}${standing}</div>` : nothing}`;
}
