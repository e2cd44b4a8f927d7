import type { Person } from '../../../shared/household/people.ts';
import { CLASSIC, type Rules } from '../../../shared/rules/rules.ts';
import type { Filter } from '../../../shared/statistics/figures.ts';
import type {
  GameFilter,
  HistoryQuery,
  PageStart,
  RoundsQuery,
} from '../../../shared/statistics/history.ts';
import type { Period } from '../../../shared/statistics/months.ts';

const TABS = [
  'overview',
  'sums',
  'records',
  'coach',
  'dice',
  'year',
  'history',
  'household',
  'data',
] as const;
export type Tab = (typeof TABS)[number];
const GRADING_TABS: readonly Tab[] = ['coach', 'dice', 'year', 'history'];

export type GameListing = {
  readonly of: 'games';
  readonly only: GameFilter;
  readonly start: PageStart;
} & Pick<HistoryQuery, 'sort' | 'descending'>;
type RoundListing = { readonly of: 'rounds' } & Omit<RoundsQuery, 'filter'>;
/** What History lists, in what order, and from where. */
export type Listing = GameListing | RoundListing;

export interface View {
  readonly tab: Tab;
  readonly mode: Filter['mode'];
  readonly period: Period;
  readonly rules: Rules;
  readonly listing: Listing;
  /** Of the calendar and the year's page, if one was chosen since the period was. */
  readonly year: number | null;
  /** Whose head-to-head record the league or the household's page shows, if one was chosen. */
  readonly friend: string | null;
  /** Whether a child has asked, on this visit, to be set against perfect play. */
  readonly isGradingAskedFor: boolean;
}

/** What was last pressed: a control, or a chart and perhaps a row of its table. */
export interface ReturnPoint {
  readonly place: string;
  readonly row: string | undefined;
  readonly scroll: number;
}

export const TOP: PageStart = { row: 0 };
export const ALL_TIME: Period = { kind: 'all' };
export const EVERY_GAME: GameListing = {
  of: 'games',
  only: {},
  sort: 'date',
  descending: true,
  start: TOP,
};

const OPENING: View = {
  tab: 'overview',
  mode: 'own',
  period: ALL_TIME,
  rules: CLASSIC,
  listing: EVERY_GAME,
  year: null,
  friend: null,
  isGradingAskedFor: false,
};

/** Friends have a league and a history, and none of the owner's figures. */
export function tabsFor(mode: Filter['mode']): readonly Tab[] {
  return mode === 'friends' ? ['overview', 'history', 'household', 'data'] : TABS;
}

/** Where the player is in Statistics, and the way back from a figure's games. It outlives the screen. */
export class StatisticsView {
  view = OPENING;
  returnPoint: ReturnPoint | undefined;
  /** The route that the screen last had. To meet it again is to have come back. */
  route: object | undefined;
  #origin: { readonly view: View; readonly returnPoint: ReturnPoint | undefined } | undefined;
  #usual = OPENING.rules;

  get canGoBack(): boolean {
    return this.#origin !== undefined;
  }

  /** History starts from the top under a new filter, and drops its own under a new mode. */
  change(changes: Partial<View>): void {
    const { mode, period, rules, listing } = this.view;
    const view = { ...this.view, ...changes };
    const isRefiltered = view.mode !== mode || view.period !== period || view.rules !== rules;
    const only = view.mode === mode ? {} : { only: {} };
    this.view = {
      ...view,
      year: view.period === period ? view.year : null,
      tab: tabsFor(view.mode).includes(view.tab) ? view.tab : 'overview',
      listing: changes.listing ?? (isRefiltered ? { ...listing, ...only, start: TOP } : listing),
    };
  }

  /** Leaving by a tab also undoes the filters that a figure set. */
  showTab(tab: Tab): void {
    if (tab === this.view.tab) return;
    this.back();
    this.change({ tab });
  }

  /** Opens History on the games behind a figure. */
  drill(changes: Partial<View>): void {
    this.#origin ??= { view: this.view, returnPoint: this.returnPoint };
    this.change({ ...changes, tab: 'history' });
  }

  back(): void {
    if (this.#origin) ({ view: this.view, returnPoint: this.returnPoint } = this.#origin);
    this.#origin = undefined;
  }

  /** A new visit opens where the last one was, short of any figure's games, or on a new usual box. */
  startAfresh(route: object, usual: Rules, { isChild }: Person): void {
    this.back();
    // A child must ask each time, and never lands where somebody else left off being graded.
    if (isChild)
      this.change({
        isGradingAskedFor: false,
        tab: GRADING_TABS.includes(this.view.tab) ? 'overview' : this.view.tab,
      });
    if (usual !== this.#usual && this.view.mode !== 'friends') {
      this.#usual = usual;
      this.change({ rules: usual });
    }
    this.route = route;
    this.returnPoint = undefined;
    this.change({ listing: { ...this.view.listing, start: TOP } });
  }

  /** For when somebody else is playing. */
  forget(): void {
    this.view = OPENING;
    this.returnPoint = this.route = this.#origin = undefined;
  }

  /** Someone who is now alone has no household's page to be on, or to go back to. */
  leaveHousehold(): void {
    if (this.#origin?.view.tab === 'household') this.#origin = undefined;
    if (this.view.tab === 'household') this.change({ tab: 'overview' });
  }

  showLeague(rules: Rules): void {
    this.#origin = undefined;
    this.view = { ...OPENING, mode: 'friends', rules };
  }
}
