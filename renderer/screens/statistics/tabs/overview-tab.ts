import { html, nothing, type TemplateResult } from 'lit';
import type { Statistics } from '../../../../shared/statistics/figures.ts';
import { hasAverages } from '../../../../shared/statistics/scores.ts';
import { AVERAGE_CHART, SCORES_CHART, STANDING_CHART } from '../../../words/statistics/charts.ts';
import { calendarPanel } from '../charts/days-played.ts';
import { averageOf, ownHeadlines } from './cards.ts';
import { chartPanel, verdict } from '../headline.ts';
import type { Page } from '../page.ts';
import { barsChart, scoresChart } from '../charts/score-charts.ts';
import { averageChart } from '../charts/time-charts.ts';
import { verdictOnScores } from './verdicts.ts';

export function overviewTab(page: Page, statistics: Statistics): TemplateResult {
  const { perfect, days } = statistics;
  const isSummed = hasAverages(page.filter.rules);
  return html`${verdict(verdictOnScores(page.view, statistics))} ${ownHeadlines(page, statistics)}
    <div class="pair">
      ${isSummed ? chartPanel(page, AVERAGE_CHART.heading, averageChart(days, page.filter, averageOf(perfect)), 'wide') : nothing}
      ${calendarPanel(page, days)}
      ${isSummed ? chartPanel(page, SCORES_CHART.heading, scoresChart(statistics)) : nothing}
      ${chartPanel(page, STANDING_CHART.heading, barsChart(statistics, 'standing', STANDING_CHART), isSummed ? '' : 'wide')}
    </div>`;
}
