import { Task, TaskStatus } from '@lit/task';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, query, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { languageInUse, t } from '../../../shared/language/translate.ts';
import { replay, type Game } from '../../../shared/rules/game.ts';
import { CLASSIC, sameRules, type Rules } from '../../../shared/rules/rules.ts';
import { homeRules } from '../../../shared/settings.ts';
import { MODE_FILTERS } from '../../../shared/statistics/figures.ts';
import type { Period } from '../../../shared/statistics/months.ts';
import { dialogStyles } from '../../components/controls/dialog.ts';
import { dropdown } from '../../components/controls/fields.ts';
import { followDay } from '../../components/element/follow-day.ts';
import { redrawOn, whileConnected } from '../../components/element/lifetime.ts';
import { discStyles } from '../../components/people/disc.ts';
import { Screen } from '../../components/element/screen.ts';
import { challengeResultStyles } from '../../components/sending/challenge-results.ts';
import {
  tabsFor,
  type StatisticsView,
  type Tab,
  type View,
} from '../../services/navigation/statistics-view.ts';
import { askWhoseGame } from '../../services/people/changes.ts';
import { base } from '../../styles/base.ts';
import { forms } from '../../styles/forms.ts';
import { page, panels } from '../../styles/page.ts';
import { unopenedGame } from '../../words/starting/games.ts';
import { rulesName } from '../../words/names.ts';
import { refusalText } from '../../words/refusals.ts';
import { periodName } from '../../words/statistics/periods.ts';
import { drawContents } from './contents.ts';
import './tabs/data-tab.ts';
import { emptyPanel } from './empty-view.ts';
import { gameDialog } from './history/game-dialog.ts';
import { historyStyles } from './history/history.styles.ts';
import type { GameLink, Page } from './page.ts';
import './period/period-dialog.ts';
import type { PeriodEvent } from './period/period-dialog.ts';
import { datesOf, periodsOffered, samePeriod, yearsOf } from './period/periods.ts';
import { Reports, ruleSetsOf, type Report } from './report.ts';
import { returnTo, returnPointOf } from './return-point.ts';
import { fitTabs, tabRowStyles } from './tab-row.ts';
import { links, statisticsStyles } from './statistics.styles.ts';

type Arrival = 'top' | 'return-point' | 'if-lost' | 'struck';

@customElement('statistics-screen')
export class StatisticsScreen extends Screen {
  static override styles = [
    base,
    forms,
    page,
    panels,
    dialogStyles,
    discStyles,
    links,
    statisticsStyles,
    tabRowStyles,
    historyStyles,
    challengeResultStyles,
  ];

  @state() private opened: { readonly game: Game; readonly at: GameLink } | undefined;
  @state() private isChoosingPeriod = false;
  @query('nav') private tabRow!: HTMLElement;
  /** Where the focus goes once the next report is drawn. */
  #arrival: Arrival | undefined;
  #reports: Reports | undefined;
  /** As the latest report had it. Your data has no report. */
  #hasSums: boolean | undefined;

  readonly #report = new Task(this, {
    // Midnight moves every period that ends today.
    args: () =>
      [this.#where.view, this.services.longWork.finished, this.services.clock.today()] as const,
    task: ([view]) =>
      view.tab === 'data' ? undefined : (this.#reports ??= new Reports(this.services)).read(view),
  });

  constructor() {
    super();
    redrawOn(this, () => [this.services.longWork, this.services.games]);
    followDay(this, () => this.services);
    whileConnected(this, () => {
      const { route } = this.services.navigation;
      if (this.#where.route === route) this.#arrival = 'return-point';
      else
        this.#where.startAfresh(
          route,
          homeRules(this.services.preferences.settings),
          this.services.household.playing,
        );
      return () => {};
    });
    whileConnected(this, () => {
      // Fitting inside the callback would resize what it observes.
      const observer = new ResizeObserver(() => requestAnimationFrame(() => fitTabs(this.tabRow)));
      observer.observe(this);
      return () => observer.disconnect();
    });
    const remember = (event: Event): void => {
      this.#where.returnPoint = returnPointOf(event, this.parentElement) ?? this.#where.returnPoint;
    };
    this.addEventListener('click', remember, { capture: true });
  }

  get #where(): StatisticsView {
    return this.services.statisticsView;
  }

  #move(step: (where: StatisticsView) => void, arrival: Arrival = 'if-lost'): void {
    step(this.#where);
    this.#arrival = arrival;
    this.requestUpdate();
  }

  #change(changes: Partial<View>): void {
    this.#move((where) => where.change(changes));
  }

  async #open(at: GameLink): Promise<void> {
    const { games, questions } = this.services;
    const game = at.struck ? replay(at.struck.record) : await games.read(at.gameId);
    if (!game.ok) return questions.tell(() => unopenedGame(game.refusal));
    await games.prepare(game.value);
    this.opened = { game: game.value, at };
  }

  async #correct({ gameId, struck }: GameLink): Promise<void> {
    const { corrections } = this.services;
    this.opened = undefined;
    await (struck ? corrections.putBack(struck) : corrections.strikeOut(gameId));
    // Its row has gone, and perhaps the focus with it.
    this.#change({});
  }

  async #give({ gameId }: GameLink): Promise<void> {
    const person = await askWhoseGame(this.services);
    if (!person) return;
    this.opened = undefined;
    await this.services.corrections.give(gameId, person);
    this.#change({});
  }

  protected override willUpdate(): void {
    const { household, navigation } = this.services;
    if (household.people.length < 2) this.#where.leaveHousehold();
    this.#hasSums = this.#report.value?.hasSums ?? this.#hasSums;
    // The page may have been left open by someone else, or its games erased.
    if (this.#where.view.tab === 'sums' && this.#hasSums === false)
      this.#where.change({ tab: 'overview' });
    const back = (): void => this.#move((where) => where.back(), 'return-point');
    if (navigation.route === this.#where.route)
      navigation.innerBack = this.#where.canGoBack ? back : undefined;
  }

  protected override updated(): void {
    fitTabs(this.tabRow);
    this.renderRoot.querySelector('dialog [aria-current]')?.scrollIntoView({ block: 'nearest' });
    if (this.#report.status === TaskStatus.COMPLETE) void this.#arrive();
  }

  async #arrive(): Promise<void> {
    const [arrival, { returnPoint }] = [this.#arrival, this.#where];
    this.#arrival = undefined;
    if (arrival === undefined || (arrival === 'if-lost' && this.matches(':focus-within'))) return;
    if (
      arrival === 'return-point' &&
      returnPoint &&
      (await returnTo(returnPoint, this.renderRoot, this.parentElement))
    )
      return;
    if (arrival === 'struck') {
      this.renderRoot.querySelector('.struck')?.scrollIntoView({ block: 'nearest' });
      return this.renderRoot.querySelector<HTMLElement>('#struck')?.focus();
    }
    const lead = this.renderRoot.querySelector<HTMLElement>('.content [tabindex="-1"]');
    lead?.focus({ preventScroll: true });
    if (arrival !== 'top') return;
    this.parentElement?.scrollTo({ top: 0 });
    // Zoomed far in, the filters and the tabs can fill the window.
    lead?.scrollIntoView({ block: 'nearest' });
  }

  #periodFilter(years: readonly number[]): TemplateResult {
    const { period, tab, year } = this.#where.view;
    const today = this.services.clock.today();
    const shown = this.#report.value?.view.period;
    if (tab === 'year' && shown?.kind === 'year') {
      const value = year ?? shown.year;
      const values = [...new Set([value, ...years])].sort((one, other) => other - one);
      return dropdown({
        label: t('statistics-filter-year'),
        values,
        value,
        nameOf: String,
        choose: (each) => this.#change({ year: each }),
      });
    }
    const offered = periodsOffered(period, years, today);
    const beforeYears = offered.findLastIndex(({ kind }) => kind !== 'year') + 1;
    return dropdown<Period | null>({
      label: t('statistics-filter-period'),
      values: [...offered.slice(0, beforeYears), null, ...offered.slice(beforeYears)],
      value: period,
      same: (one, other) => one !== null && other !== null && samePeriod(one, other, today),
      nameOf: (each) => (each ? periodName(each, today) : t('period-dialog-offer')),
      choose: (each) => (each ? this.#change({ period: each }) : (this.isChoosingPeriod = true)),
    });
  }

  #filters(): TemplateResult {
    const { played = [], filter } = this.#report.value ?? {};
    const ruleSets = ruleSetsOf(played);
    const { mode, rules, tab } = this.#where.view;
    if (tab === 'sums') return this.#periodFilter(yearsOf(played));
    const value = ruleSets.find((each) => sameRules(each, rules)) ?? filter?.rules;
    const modes = dropdown({
      label: t('statistics-filter-mode'),
      values: MODE_FILTERS,
      value: mode,
      nameOf: (each) => t(`statistics-mode-${each}`),
      choose: (each) => this.#change({ mode: each }),
    });
    return html`${tab === 'household' ? nothing : modes} ${this.#periodFilter(yearsOf(played))}
    ${value && ruleSets.some((each) => !sameRules(each, CLASSIC)) ? dropdown<Rules>({ label: t('statistics-filter-rules'), values: ruleSets, value, nameOf: rulesName, same: sameRules, choose: (each) => this.#change({ rules: each }) }) : nothing}`;
  }

  #pageOf(report: Report): Page {
    return {
      ...report,
      services: this.services,
      change: (changes) => this.#change(changes),
      relist: (change) => this.#change({ listing: change(this.#where.view.listing) }),
      drill: (drill) => this.#move((where) => where.drill(drill), 'top'),
      open: (link) => void this.#open(link),
      putBack: (struck) => void this.#correct({ gameId: struck.record.header.id, struck }),
    };
  }

  #content(): unknown {
    if (this.#where.view.tab === 'data') return html`<data-tab></data-tab>`;
    const report = this.#report.value;
    if (!report) return html`<p class="soft" role="status">${t('statistics-busy')}</p>`;
    const { contents } = report;
    return contents.ok
      ? drawContents(this.#pageOf(report), contents.value)
      : emptyPanel({ heading: t('statistics-unread'), body: refusalText(contents.refusal) });
  }

  #periodDialog(): TemplateResult {
    const today = this.services.clock.today();
    const close = ({ detail: period }: PeriodEvent): void => {
      this.isChoosingPeriod = false;
      if (period) this.#change({ period });
    };
    return html`<period-dialog
      .years=${yearsOf(this.#report.value?.played ?? [])}
      .dates=${datesOf(this.#where.view.period, today)}
      .today=${today}
      @period-close=${close}
    ></period-dialog>`;
  }

  #tab(tab: Tab): unknown {
    if (tab === 'household' && this.services.household.people.length < 2) return nothing;
    const { view } = this.#where;
    if (tab === 'sums' && !this.#hasSums) return nothing;
    const isLeague = tab === 'overview' && view.mode === 'friends';
    return html`<button
      class="quiet"
      aria-current=${tab === view.tab}
      @click=${() => this.#move((where) => where.showTab(tab))}
    >
      ${t(`statistics-tab-${isLeague ? 'league' : tab}`)}
    </button>`;
  }

  #struckCount(): unknown {
    const count = this.#report.value?.struck.length;
    if (!count) return nothing;
    const show = (): void => this.#move((where) => where.showTab('history'), 'struck');
    return html`<span class="struck-count small"
      ><button class="link" @click=${show}>${t('struck-count', { games: count })}</button></span
    >`;
  }

  #gameDialog(): unknown {
    if (!this.opened) return nothing;
    const { game, at: link } = this.opened;
    const close = (): void => void (this.opened = undefined);
    return gameDialog(this.services, {
      game,
      link,
      close,
      correct: () => void this.#correct(link),
      give: () => void this.#give(link),
    });
  }

  protected override render(): TemplateResult {
    const { tab, mode } = this.#where.view;
    return html`${this.header(t('statistics-title'), tab === 'data' ? nothing : this.#filters())}
      <div class="tabs">
        <nav aria-label=${t('statistics-title')}>
          ${tabsFor(mode).map((each) => this.#tab(each))}
        </nav>
        ${this.#struckCount()}
      </div>
      <div
        class="stack content"
        aria-busy=${this.#report.status === TaskStatus.PENDING && tab !== 'data'}
      >
        ${guard([tab === 'data', this.#report.value, languageInUse()], () => this.#content())}
      </div>
      ${this.#gameDialog()} ${this.isChoosingPeriod ? this.#periodDialog() : nothing}`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'statistics-screen': StatisticsScreen;
  }
}
