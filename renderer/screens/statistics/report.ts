// Reads from the store just what a view shows.
import type { StruckGame } from '../../../shared/amendments.ts';
import type { Answer, Refusal } from '../../../shared/bridge.ts';
import type { Day } from '../../../shared/calendar.ts';
import { ok, type Result } from '../../../shared/result.ts';
import { EVERY_RULE_SET, sameRules, type Rules } from '../../../shared/rules/rules.ts';
import type { Filter, Played, Statistics } from '../../../shared/statistics/figures.ts';
import type { HistoryPage, RoundsPage } from '../../../shared/statistics/history.ts';
import type { HouseholdFigures } from '../../../shared/statistics/household.ts';
import { yearOf, type Period } from '../../../shared/statistics/months.ts';
import type { Records } from '../../../shared/statistics/record-book.ts';
import type { Sums } from '../../../shared/statistics/sums.ts';
import { solveMatchInSteps } from '../../../shared/strategy/solver.ts';
import type { Services } from '../../services/index.ts';
import type { View } from '../../services/navigation/statistics-view.ts';
import { datesBefore, datesOf, yearsOf } from './period/periods.ts';

export type Contents =
  | { readonly kind: 'statistics'; readonly statistics: Statistics }
  | { readonly kind: 'sums'; readonly sums: Sums }
  | { readonly kind: 'records'; readonly records: Records }
  | { readonly kind: 'household'; readonly figures: HouseholdFigures }
  | { readonly kind: 'history'; readonly list: HistoryPage | RoundsPage };

export interface Report {
  /** With the rules and the period that were in fact read. */
  readonly view: View;
  readonly filter: Filter;
  readonly played: readonly Played[];
  readonly struck: readonly StruckGame[];
  /** In any period. Until then they have no page. */
  readonly hasSums: boolean;
  readonly today: Day;
  readonly contents: Result<Contents, Refusal>;
}

export function ruleSetsOf(played: readonly Played[]): Rules[] {
  return EVERY_RULE_SET.filter((rules) => played.some((each) => sameRules(each.rules, rules)));
}

export function isInMode({ mode }: Played, wanted: Filter['mode']): boolean {
  return wanted === 'own' ? mode !== 'friends' : mode === wanted;
}

/** The games that the mode and the rules let through. */
export function playedUnder(
  played: readonly Played[],
  { mode, rules }: Pick<View, 'mode' | 'rules'>,
): Played[] {
  return played.filter((each) => isInMode(each, mode) && sameRules(each.rules, rules));
}

/** The year chosen, or else the latest of the period that has been played in and has begun. */
function yearFor(view: View, played: readonly Played[], today: Day): Period {
  const { since, until } = datesOf(view.period, today);
  const last = yearOf(until ?? today);
  const usual = yearsOf(playedUnder(played, view)).find(
    (year) => year <= last && year >= yearOf(since ?? 0),
  );
  return { kind: 'year', year: view.year ?? usual ?? last };
}

const MOST_KEPT = 9;

/** Keeps its latest answers, so that another tab, or Back, need not wait for the store. */
export class Reports {
  readonly #services: Services;
  readonly #kept = new Map<string, unknown>();

  constructor(services: Services) {
    this.#services = services;
  }

  async read(wanted: View): Promise<Report> {
    const { bridge, clock, games } = this.#services;
    await games.settled();
    const today = clock.today();
    const playedIn = (period: Period): Promise<Answer<'played'>> =>
      this.#ask(bridge.played, 'played', datesOf(period, today));

    let found = await playedIn(wanted.period);
    const ruleSets = ruleSetsOf(found.ok ? found.value : []);
    const rules = ruleSets.find((each) => sameRules(each, wanted.rules)) ?? ruleSets[0];
    let view = { ...wanted, rules: rules ?? wanted.rules };
    if (view.tab === 'year' && found.ok) {
      view = { ...view, period: yearFor(view, found.value, today) };
      found = await playedIn(view.period);
    }
    const filter = { mode: view.mode, rules: view.rules, ...datesOf(view.period, today) };
    const contents = found.ok ? await this.#contents(view, filter, today) : found;
    const struck = await this.#ask(() => bridge.struckGames(), 'struck', null);
    const hasSums = await this.#ask(() => bridge.hasSums(), 'has sums', null);
    return {
      view,
      filter,
      today,
      played: found.ok ? found.value : [],
      struck: struck.ok ? struck.value : [],
      hasSums: hasSums.ok && hasSums.value,
      contents,
    };
  }

  async #contents(
    { tab, period, listing }: View,
    filter: Filter,
    today: Day,
  ): Promise<Report['contents']> {
    const { bridge, clock } = this.#services;
    if (tab === 'sums') {
      const sums = await this.#ask(bridge.sums, 'sums', datesOf(period, today));
      return sums.ok ? ok({ kind: 'sums', sums: sums.value }) : sums;
    }
    if (tab === 'records') {
      const records = await this.#ask(bridge.records, 'records', filter);
      return records.ok ? ok({ kind: 'records', records: records.value }) : records;
    }
    if (tab === 'household') {
      const figures = await this.#ask(bridge.householdFigures, 'household', filter);
      return figures.ok ? ok({ kind: 'household', figures: figures.value }) : figures;
    }
    if (tab === 'history') {
      const { start, descending } = listing;
      const query = { filter, start, descending };
      const list = await (listing.of === 'games'
        ? this.#ask(bridge.history, 'games', {
            ...query,
            sort: listing.sort,
            only: listing.only,
          })
        : this.#ask(bridge.roundHistory, 'rounds', {
            ...query,
            sort: listing.sort,
            only: listing.only,
          }));
      return list.ok ? ok({ kind: 'history', list: list.value }) : list;
    }
    const earlier = filter.mode === 'friends' ? undefined : datesBefore(period, today);
    // The coach's examples need the match tables, which are solved while the store counts.
    const [figures] = await Promise.all([
      this.#ask(bridge.statistics, 'statistics', { ...filter, earlier }),
      tab === 'coach' && clock.gradually(solveMatchInSteps(filter.rules)),
    ]);
    return figures.ok ? ok({ kind: 'statistics', statistics: figures.value }) : figures;
  }

  async #ask<Payload, Value>(
    call: (payload: Payload) => Promise<Result<Value, Refusal>>,
    name: string,
    payload: NoInfer<Payload>,
  ): Promise<Result<Value, Refusal>> {
    // An import, an erase or a correction outdates every answer.
    const key = JSON.stringify([this.#services.longWork.finished, name, payload]);
    const answer = this.#kept.has(key) ? ok(this.#kept.get(key) as Value) : await call(payload);
    this.#kept.delete(key);
    if (answer.ok) this.#kept.set(key, answer.value);
    for (const old of [...this.#kept.keys()].slice(0, -MOST_KEPT)) this.#kept.delete(old);
    return answer;
  }
}
