// Which tab draws a report.
import { html, type TemplateResult } from 'lit';
import type { Statistics } from '../../../shared/statistics/figures.ts';
import { coachTab } from './tabs/coach-tab.ts';
import { checkingPanel, diceTab } from './tabs/dice-tab.ts';
import { emptyView } from './empty-view.ts';
import { historyTab } from './history/history-tab.ts';
import { struckPanel } from './history/struck-games.ts';
import { householdTab } from './tabs/household-tab.ts';
import { leagueTab } from './tabs/league-tab.ts';
import { overviewTab } from './tabs/overview-tab.ts';
import type { Page } from './page.ts';
import { recordsTab } from './tabs/records-tab.ts';
import type { Contents } from './report.ts';
import { sumsTab } from './tabs/sums-tab.ts';
import { yearTab } from './tabs/year-tab.ts';

function figuresTab(page: Page, statistics: Statistics): TemplateResult {
  const { tab, mode, period } = page.view;
  if (mode === 'friends')
    return statistics.league.length > 0 ? leagueTab(page, statistics) : emptyView(page);
  const hasRounds = statistics.days.length > 0;
  if (tab === 'dice') {
    const hasRolls = hasRounds || statistics.faces.owner.some((count) => count > 0);
    return html`${hasRolls ? diceTab(page, statistics) : emptyView(page)}${checkingPanel()}`;
  }
  if (!hasRounds) return emptyView(page);
  if (tab === 'year' && period.kind === 'year') return yearTab(page, period.year, statistics);
  return tab === 'coach' ? coachTab(page, statistics) : overviewTab(page, statistics);
}

export function drawContents(page: Page, contents: Contents): TemplateResult {
  switch (contents.kind) {
    case 'statistics':
      return figuresTab(page, contents.statistics);
    case 'sums':
      return sumsTab(page, contents.sums);
    case 'records':
      return (contents.records.worstRound ?? contents.records.comeback)
        ? recordsTab(page, contents.records)
        : emptyView(page);
    case 'household':
      return householdTab(page, contents.figures);
    case 'history':
      return html`${historyTab(page, contents.list)}${struckPanel(page)}`;
  }
}
