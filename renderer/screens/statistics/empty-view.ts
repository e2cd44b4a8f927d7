// What a view says when it has nothing to show: which filter hides what, and the way there.
import { html, nothing, type TemplateResult } from 'lit';
import { t } from '../../../shared/language/translate.ts';
import { CLASSIC, fullBox } from '../../../shared/rules/rules.ts';
import '../../components/box/box.ts';
import type { View } from '../../services/navigation/statistics-view.ts';
import { allOf } from '../../words/formatting/format.ts';
import { rulesName } from '../../words/names.ts';
import type { News } from '../../words/question.ts';
import { periodName } from '../../words/statistics/periods.ts';
import { hiddenGames, type Hidden } from './hidden-games.ts';
import type { Page } from './page.ts';

const EMPTY_BOX = { count: CLASSIC.tiles, open: fullBox(CLASSIC) };
const MOST_OFFERED = 3;

export function emptyPanel({ heading, body }: News, action?: unknown): TemplateResult {
  return html`<section class="panel empty">
    <pub-box picture .view=${EMPTY_BOX}></pub-box>
    <h2 tabindex="-1">${heading}</h2>
    <p class="soft">${body}</p>
    ${action}
  </section>`;
}

function offer(page: Page, { changes, games }: Hidden): TemplateResult {
  const names = ({ mode, rules, period }: Pick<View, 'mode' | 'rules' | 'period'>): string[] =>
    [
      changes.mode ? t(`statistics-mode-${mode}`) : [],
      changes.rules ? rulesName(rules) : [],
      changes.period ? periodName(period, page.today) : [],
    ].flat();
  // The year's page has no period but its year.
  const leavesYear = page.view.tab === 'year' && changes.period;
  const show = (): void => page.change(leavesYear ? { ...changes, tab: 'overview' } : changes);
  const quoted = names(page.view).map((setting) => t('statistics-filter-quoted', { setting }));
  const settings = names({ ...page.view, ...changes }).join(' · ');
  return html`<li class="row">
    ${t('statistics-filters-hide', { filters: quoted.length, names: allOf(quoted), games })}
    <button @click=${show}>${t('statistics-show-hidden', { settings })}</button>
  </li>`;
}

function firstGame({ view: { mode }, services: { launcher, navigation } }: Page): TemplateResult {
  const offered = mode === 'match' ? mode : 'solo';
  const start = (): unknown =>
    mode === 'friends' ? navigation.go({ screen: 'setup', mode }) : launcher.quickStart(offered);
  return html`<button class="primary" @click=${start}>
    ${mode === 'friends' ? t('statistics-more-ways') : t(`statistics-play-${offered}`)}
  </button>`;
}

export function emptyView(page: Page): TemplateResult {
  const { view, played } = page;
  const hidden = hiddenGames(played, view).slice(0, MOST_OFFERED);
  const offers =
    hidden.length > 0
      ? html`<ul class="offers">
          ${hidden.map((each) => offer(page, each))}
        </ul>`
      : nothing;
  const isFiltered = hidden.some(({ changes }) => !changes.mode);
  const lack = isFiltered ? 'hidden' : view.mode === 'friends' ? 'no-league' : 'no-rounds';
  const news = { heading: t(`statistics-${lack}-heading`), body: t(`statistics-${lack}-body`) };
  return emptyPanel(news, isFiltered ? offers : [firstGame(page), offers]);
}
