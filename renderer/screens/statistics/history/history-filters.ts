// History's own filters, and the tags that show which are on.
import { html, nothing, type TemplateResult } from 'lit';
import { t } from '../../../../shared/language/translate.ts';
import { sumOf } from '../../../../shared/lists.ts';
import {
  MODE_CATEGORIES,
  OUTCOMES,
  RESULTS,
  type GameFilter,
  type HistoryPage,
  type RoundEnding,
  type RoundFilter,
  type RoundsPage,
} from '../../../../shared/statistics/history.ts';
import { monthsBetween } from '../../../../shared/statistics/months.ts';
import { dropdown, segments } from '../../../components/controls/fields.ts';
import { icon } from '../../../components/icons.ts';
import { ALL_TIME, TOP, type Listing } from '../../../services/navigation/statistics-view.ts';
import { monthName } from '../../../words/formatting/format.ts';
import { friendName } from '../../../words/names.ts';
import {
  categoryFilterName,
  endingName,
  resultName,
  roundSetName,
} from '../../../words/statistics/history.ts';
import { byName, playerName } from '../../../words/statistics/league.ts';
import { periodName } from '../../../words/statistics/periods.ts';
import { games, rounds, SHUT, type Page } from '../page.ts';
import { playedUnder } from '../report.ts';

type Only = GameFilter & RoundFilter;

const sameEnding = (one?: RoundEnding, other?: RoundEnding): boolean =>
  one?.kind === other?.kind && one?.value === other?.value;

/** A friend's result, or their rival, means nothing without them. */
function narrowed(listing: Listing, changes: Only): Listing {
  const only: Only = { ...listing.only, ...changes };
  if (!('player' in changes) || listing.of === 'rounds') return { ...listing, only, start: TOP };
  const isOwn = !only.player && OUTCOMES.some((outcome) => outcome === only.result);
  return {
    ...listing,
    only: { ...only, rival: undefined, ...(isOwn && { result: undefined }) },
    start: TOP,
  };
}

/** The other list, under those filters that it has too. */
function relisted(listing: Listing, of: Listing['of']): Listing {
  if (listing.of === of) return listing;
  const { category, player, hasShutBox, ending }: Only = listing.only;
  return of === 'games'
    ? games({ category, player, hasShutBox: sameEnding(ending, SHUT) }).listing
    : rounds({ category, player, ending: hasShutBox ? SHUT : undefined }).listing;
}

function choice<Name extends keyof Only>(
  page: Page,
  name: Name,
  [label, any]: readonly [string, string],
  values: readonly NonNullable<Only[Name]>[],
  nameOf: (value: NonNullable<Only[Name]>) => string,
): TemplateResult {
  const only: Only = page.view.listing.only;
  const value = only[name] ?? null;
  const same = (one: typeof value, other: typeof value): boolean =>
    (one && nameOf(one)) === (other && nameOf(other));
  // A figure may have led here with a value that is not usually offered.
  const extra = value && !values.some((each) => same(each, value)) ? [value] : [];
  return dropdown({
    label,
    values: [null, ...values, ...extra],
    value,
    same,
    nameOf: (each) => (each ? nameOf(each) : any),
    choose: (each) => page.relist((listing) => narrowed(listing, { [name]: each ?? undefined })),
  });
}

function gameControls(page: Page, only: GameFilter): TemplateResult {
  const { player, hasShutBox = false } = only;
  const hasResults = page.view.mode !== 'friends' || player !== undefined;
  const flip = (): void => page.relist((listing) => narrowed(listing, { hasShutBox: !hasShutBox }));
  return html`${choice(page, 'result', [t('history-filter-result'), t('history-filter-any-result')], RESULTS.slice(hasResults ? 0 : OUTCOMES.length), (result) => resultName(result, only))}
    <button data-repeats aria-pressed=${hasShutBox} @click=${flip}>
      ${t('history-filter-shut-box')}
    </button>`;
}

function endingControl(page: Page): TemplateResult {
  const hasMatches = page.view.mode === 'own' || page.view.mode === 'match';
  const outcomes = hasMatches ? OUTCOMES.map((value) => ({ kind: 'outcome', value }) as const) : [];
  return choice(
    page,
    'ending',
    [t('history-filter-ending'), t('history-filter-any-ending')],
    [SHUT, ...outcomes],
    endingName,
  );
}

function monthJump(page: Page): unknown {
  const { filter, view } = page;
  const played = playedUnder(page.played, view);
  const first = Math.max(Math.min(...played.map((each) => each.first)), filter.since ?? 0);
  const last = Math.min(Math.max(...played.map((each) => each.last)), filter.until ?? Infinity);
  const months = monthsBetween(first, last).reverse();
  if (months.length < 2) return nothing;
  const { start } = view.listing;
  const jump = (month: number | null): void =>
    page.relist((listing) => ({
      ...listing,
      ...(listing.sort !== 'date' && { sort: 'date', descending: true }),
      start: month === null ? TOP : { month },
    }));
  return html`<span class="jump"
    >${dropdown({ label: t('history-filter-month'), values: [null, ...months], value: 'month' in start ? start.month : null, nameOf: (month) => (month === null ? t('history-filter-month') : monthName(month)), choose: jump })}</span
  >`;
}

function challengeControl(page: Page, { trait }: GameFilter): TemplateResult {
  const isOn = trait === 'challenge';
  const flip = (): void =>
    page.relist((listing) => narrowed(listing, { trait: isOn ? undefined : 'challenge' }));
  return html`<button data-repeats aria-pressed=${isOn} @click=${flip}>
    ${t('history-trait-challenge')}
  </button>`;
}

export function historyControls(page: Page, list: HistoryPage | RoundsPage): TemplateResult {
  const hasChallenges = 'games' in list && list.hasChallenges;
  const { mode, listing } = page.view;
  return html`<div class="row controls">
    ${segments({ label: t('history-filter-list'), values: ['games', 'rounds'] as const, value: listing.of, nameOf: (of) => t(`history-list-${of}`), choose: (of) => page.relist((now) => relisted(now, of)) })}
    ${mode === 'friends' ? choice(page, 'player', [t('history-filter-player'), t('history-filter-any-player')], list.friends.toSorted(byName), playerName) : choice(page, 'category', [t('history-filter-category'), t('history-filter-any-category')], MODE_CATEGORIES[mode], categoryFilterName)}
    ${listing.of === 'games' ? gameControls(page, listing.only) : endingControl(page)}
    ${hasChallenges ? challengeControl(page, listing.only) : nothing} ${monthJump(page)}
  </div>`;
}

export interface Tag {
  readonly name: string;
  readonly remove: () => void;
}

/** One for each filter that is on, but for the mode and the rules, which are never off. */
export function tagsOf(page: Page): Tag[] {
  const { period, listing } = page.view;
  const { category, player, rival, challenger, result, hasShutBox, trait, ending, among }: Only =
    listing.only;
  const names: Record<keyof Only, string | false | undefined> = {
    category: category && categoryFilterName(category),
    player: player && playerName(player),
    rival: rival && t('history-filter-rival', { name: playerName(rival) }),
    challenger: challenger && t('history-filter-rival', { name: friendName(challenger) }),
    result: result && resultName(result, listing.only),
    hasShutBox: hasShutBox && t('history-filter-shut-box'),
    trait: trait && t(`history-trait-${trait}`),
    ending: ending && endingName(ending),
    among: among && roundSetName(among),
  };
  const own = Object.entries(names).flatMap(([key, name]) =>
    name ? { name, remove: () => page.relist((now) => narrowed(now, { [key]: undefined })) } : [],
  );
  if (period.kind === 'all') return own;
  return [
    { name: periodName(period, page.today), remove: () => page.change({ period: ALL_TIME }) },
    ...own,
  ];
}

export function tagList(tags: readonly Tag[]): unknown {
  if (tags.length === 0) return nothing;
  return html`<div class="row tags" role="group" aria-label=${t('history-filters-on')}>
    ${tags.map(({ name, remove }) => html`<button aria-label=${t('history-filter-remove', { name })} @click=${remove}>${name}${icon('close')}</button>`)}
  </div>`;
}

/** How many games the mode, the rules and the period let through. */
export function gamesHere({ played, view }: Page): number {
  return sumOf(playedUnder(played, view), ({ gamesInPeriod }) => gamesInPeriod);
}
