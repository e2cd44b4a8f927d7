import { html, nothing, type TemplateResult } from 'lit';
import { t } from '../../../../shared/language/translate.ts';
import {
  HISTORY_PAGE,
  type HistoryPage,
  type HistoryRow,
  type RoundRow,
  type RoundsPage,
} from '../../../../shared/statistics/history.ts';
import { hasAverages } from '../../../../shared/statistics/scores.ts';
import { icon } from '../../../components/icons.ts';
import {
  TOP,
  type GameListing,
  type Listing,
} from '../../../services/navigation/statistics-view.ts';
import { number, when } from '../../../words/formatting/format.ts';
import { formatName } from '../../../words/names.ts';
import {
  challengeNotes,
  endingText,
  gameText,
  historyVerdict,
  outcomeText,
  resultText,
  roundText,
} from '../../../words/statistics/history.ts';
import { NO_FIGURE } from '../../../words/statistics/screen.ts';
import { emptyPanel, emptyView } from '../empty-view.ts';
import { link, verdict } from '../headline.ts';
import { gamesHere, historyControls, tagList, tagsOf } from './history-filters.ts';
import type { Page } from '../page.ts';

function sortingHead(
  page: Page,
  sort: GameListing['sort'],
  name: string,
  kind = '',
): TemplateResult {
  const { listing } = page.view;
  const isSorted = listing.sort === sort;
  // Each list draws only the heads that it can be sorted by.
  const flip = (now: Listing): Listing =>
    ({
      ...now,
      sort,
      start: TOP,
      descending: now.sort === sort ? !now.descending : sort === 'date',
    }) as Listing;
  return html`<th
    scope="col"
    class=${kind}
    aria-sort=${isSorted ? (listing.descending ? 'descending' : 'ascending') : nothing}
  >
    <button class="quiet" data-repeats @click=${() => page.relist(flip)}>
      ${name}${isSorted ? icon(listing.descending ? 'down' : 'up') : nothing}
    </button>
  </th>`;
}

const aside = (text: string | false | undefined): unknown =>
  text ? html` <span class="soft aside">· ${text}</span>` : nothing;

function gamesTable(page: Page, rows: readonly HistoryRow[]): TemplateResult {
  const { rules } = page.filter;
  // Only friends have a choice of format, and a row of theirs counts everyone's boxes.
  const isFriends = page.filter.mode === 'friends';
  const average = ({ points, rounds }: HistoryRow): TemplateResult =>
    html`<td class="number">${rounds > 0 ? number(points / rounds, 1) : NO_FIGURE}</td>`;
  const line = (row: HistoryRow): TemplateResult =>
    html`<tr>
      <th scope="row">${link(page, { text: when(row), place: row.id, to: { gameId: row.id } })}</th>
      <td>
        ${gameText(row)}${aside(isFriends && formatName({ format: row.format, rules }))}${aside(row.helped && t('history-helped'))}
      </td>
      <td>
        ${resultText(row)}${aside(row.isSpareDaily && t('history-spare-daily'))}${challengeNotes(row).map(aside)}
      </td>
      <td class="number">${row.rounds}</td>
      <td class="number">${row.boxesShut || NO_FIGURE}</td>
      ${hasAverages(rules) ? average(row) : nothing}
    </tr>`;
  return html`<thead>
      <tr>
        ${sortingHead(page, 'date', t('history-column-when'))}${sortingHead(page, 'mode', t('history-column-game'))}
        <th scope="col">${t('history-column-result')}</th>
        ${sortingHead(page, 'rounds', isFriends ? t('history-column-hands') : t('history-column-rounds'), 'number')}
        <th scope="col" class="number">${t('history-column-boxes')}</th>
        ${hasAverages(rules) ? sortingHead(page, 'score', t('history-column-average'), 'number') : nothing}
      </tr>
    </thead>
    <tbody>
      ${rows.map(line)}
    </tbody>`;
}

function roundsTable(page: Page, rows: readonly RoundRow[]): TemplateResult {
  const line = (row: RoundRow): TemplateResult => {
    const { id: gameId, round, seat } = row;
    return html`<tr>
      <th scope="row">
        ${link(page, { text: when(row), place: [gameId, round, seat].join(), to: { gameId, rounds: [round], seat } })}
      </th>
      <td>${roundText(row)}${aside(outcomeText(row))}</td>
      <td>${endingText(row)}</td>
      <td class="number">${row.score}</td>
    </tr>`;
  };
  return html`<thead>
      <tr>
        ${sortingHead(page, 'date', t('history-column-when'))}
        <th scope="col">${t('history-column-game')}</th>
        <th scope="col">${t('history-column-ending')}</th>
        ${sortingHead(page, 'score', t('history-column-score'), 'number')}
      </tr>
    </thead>
    <tbody>
      ${rows.map(line)}
    </tbody>`;
}

function pager(page: Page, skipped: number, total: number): TemplateResult {
  const last = Math.floor((total - 1) / HISTORY_PAGE) * HISTORY_PAGE;
  const isAtEnd = skipped + HISTORY_PAGE >= total;
  // Quick presses count from where the last one led, though its page may not be here yet.
  const step = (rows: number) => (from: number) =>
    Math.max(0, from + rows < total ? from + rows : from);
  const turn = (label: string, isThere: boolean, to: (from: number) => number): TemplateResult => {
    const go = (now: Listing): Listing => ({
      ...now,
      start: { row: to('row' in now.start ? now.start.row : skipped) },
    });
    return html`<button
      data-repeats
      aria-disabled=${isThere}
      @click=${() => isThere || page.relist(go)}
    >
      ${label}
    </button>`;
  };
  const shown = { first: skipped + 1, last: Math.min(total, skipped + HISTORY_PAGE), all: total };
  const turns = [
    turn(t('history-page-first'), skipped === 0, () => 0),
    turn(t('history-page-previous'), skipped === 0, step(-HISTORY_PAGE)),
    turn(t('history-page-next'), isAtEnd, step(HISTORY_PAGE)),
    turn(t('history-page-last'), isAtEnd, () => last),
  ];
  return html`<div class="row spaced pager">
    <p class="soft" role="status">${t(`history-${page.view.listing.of}-shown`, shown)}</p>
    ${skipped > 0 || !isAtEnd ? html`<div class="row">${turns}</div>` : nothing}
  </div>`;
}

export function historyTab(page: Page, list: HistoryPage | RoundsPage): TemplateResult {
  const { of, only } = page.view.listing;
  const total = 'games' in list ? list.games : list.rounds;
  const isNarrowed = Object.values(only).some(Boolean);
  if (total === 0 && (gamesHere(page) === 0 || !isNarrowed)) return emptyView(page);

  const tags = tagsOf(page);
  const clear = html`<button
    @click=${() => page.relist((now) => ({ ...now, only: {}, start: TOP }))}
  >
    ${t('history-filters-clear')}
  </button>`;
  const noneFit = {
    heading: t('history-none-fit-heading'),
    body: t('history-none-fit-body', { games: gamesHere(page) }),
  };
  const table = html`<section class="panel ledger" aria-label=${t('history-name')}>
    <div class="scroller">
      <table aria-label=${t(`history-list-${of}`)}>
        ${'games' in list ? gamesTable(page, list.rows) : roundsTable(page, list.rows)}
      </table>
    </div>
    ${pager(page, list.skipped, total)}
  </section>`;
  return html`<div class="row summary">
      ${verdict(historyVerdict(of, total, tags.length > 0))}${tagList(tags)}
    </div>
    ${historyControls(page, list)} ${total > 0 ? table : emptyPanel(noneFit, clear)}`;
}
