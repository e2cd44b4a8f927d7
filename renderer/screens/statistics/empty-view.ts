// What a view says when it has nothing to show: which filter hides what, and the way there.
import { html, nothing, type TemplateResult } from 'lit';
import { CLASSIC, fullBox } from '../../../shared/rules/rules.ts';
import '../../components/box/box.ts';
import type { View } from '../../services/navigation/statistics-view.ts';
import { rulesName } from '../../words/names.ts';
import type { News } from '../../words/question.ts';
import { periodName } from '../../words/statistics/periods.ts';
import { FILTERS, NOTHING_YET } from '../../words/statistics/screen.ts';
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
      changes.mode ? FILTERS.modes[mode] : [],
      changes.rules ? rulesName(rules) : [],
      changes.period ? periodName(period, page.today) : [],
    ].flat();
  // The year's page has no period but its year.
  const leavesYear = page.view.tab === 'year' && changes.period;
  const show = (): void => page.change(leavesYear ? { ...changes, tab: 'overview' } : changes);
  return html`<li class="row">
    ${NOTHING_YET.hides(names(page.view), games)}
    <button @click=${show}>${NOTHING_YET.show(names({ ...page.view, ...changes }))}</button>
  </li>`;
}

function firstGame({ view: { mode }, services: { launcher, navigation } }: Page): TemplateResult {
  const offered = mode === 'match' ? mode : 'solo';
  const start = (): unknown =>
    mode === 'friends' ? navigation.go({ screen: 'setup', mode }) : launcher.startClassic(offered);
  return html`<button class="primary" @click=${start}>
    ${mode === 'friends' ? NOTHING_YET.moreWays : NOTHING_YET.play[offered]}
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
  if (hidden.some(({ changes }) => !changes.mode)) return emptyPanel(NOTHING_YET.hidden, offers);
  const news = view.mode === 'friends' ? NOTHING_YET.league : NOTHING_YET.rounds;
  return emptyPanel(news, [firstGame(page), offers]);
}
