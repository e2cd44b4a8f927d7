import { html, nothing, type TemplateResult } from 'lit';
import { t } from '../../../../shared/language/translate.ts';
import type { HeadToHead, LeagueRow, Statistics } from '../../../../shared/statistics/figures.ts';
import { OUTCOMES } from '../../../../shared/statistics/history.ts';
import { isFriend, namesakeIn, type Player } from '../../../../shared/statistics/players.ts';
import { hasAverages } from '../../../../shared/statistics/scores.ts';
import { disc } from '../../../components/people/disc.ts';
import { tableHead } from '../../../components/table-head.ts';
import { personNamed } from '../../../services/play/seating.ts';
import { number } from '../../../words/formatting/format.ts';
import {
  byName,
  inLeagueOrder,
  leaderText,
  leagueVerdict,
  playerName,
} from '../../../words/statistics/league.ts';
import { NO_FIGURE } from '../../../words/statistics/screen.ts';
import { choices, link, verdict } from '../headline.ts';
import { games, rounds, SHUT, type Drill, type Page } from '../page.ts';
import { friendRenamer } from './friend-renamer.ts';

/** Where there is a household, its people have their colours. */
export function playerHead({ services }: Page, player: Player): TemplateResult {
  const { people } = services.household;
  const person = people.length > 1 && isFriend(player) && personNamed(player, people);
  return html`<th scope="row">${person ? disc(person) : nothing}${playerName(player)}</th>`;
}

/** A count, which leads to its games if it has any. */
function countCell(
  page: Page,
  count: number,
  column: string,
  player: Player,
  to: Drill,
): TemplateResult {
  const text = number(count);
  return html`<td class="number">
    ${count > 0 ? link(page, { text, to, label: t('league-cell', { count, column, name: playerName(player) }) }) : text}
  </td>`;
}

function leagueRow(page: Page, row: LeagueRow): TemplateResult {
  const player = row.name;
  const cell = (count: number, column: string, to: Drill): TemplateResult =>
    countCell(page, count, column, player, to);
  const average = row.rounds > 0 ? number(row.points / row.rounds, 2) : NO_FIGURE;
  return html`<tr>
    ${playerHead(page, player)}
    ${cell(row.wins, t('league-wins'), games({ player, result: 'won' }))}
    ${cell(row.games, t('league-games'), games({ player, result: 'finished' }))}
    ${cell(row.rounds, t('league-rounds'), rounds({ player }))}
    ${hasAverages(page.filter.rules) ? html`<td class="number">${average}</td>` : nothing}
    ${cell(row.boxesShut, t('league-boxes'), rounds({ player, ending: SHUT }))}
  </tr>`;
}

export function rivalRow(page: Page, pair: HeadToHead): TemplateResult {
  const { player, rival } = pair;
  return html`<tr>
    ${playerHead(page, rival)}
    <td>${leaderText(pair)}</td>
    ${OUTCOMES.map((result) => countCell(page, pair[result], t(`head-to-head-${result}`), rival, games({ player, rival, result })))}
  </tr>`;
}

/** It opens on whoever has played most, who is likeliest to own the box. */
function headToHeadPanel(page: Page, { league, headToHead }: Statistics): unknown {
  const names = inLeagueOrder(league)
    .filter((row) => row.games > 0)
    .sort((one, other) => other.games - one.games)
    .map(({ name }) => name);
  const chosen = names.find((name) => name === page.view.friend) ?? names[0];
  if (chosen === undefined) return nothing;
  const pairs = headToHead
    .filter(({ player }) => player === chosen)
    .sort((one, other) => byName(one.rival, other.rival));
  const outcomes = OUTCOMES.map((result) => t(`head-to-head-${result}`));
  return html`<section class="panel">
    <h2>${t('head-to-head-heading')}</h2>
    ${choices({ label: t('head-to-head-whose'), values: names, value: chosen, nameOf: playerName, choose: (friend) => page.change({ friend }) })}
    <div class="scroller">
      <table aria-label=${t('head-to-head-friends', { name: playerName(chosen) })}>
        ${tableHead([t('head-to-head-rival'), t('head-to-head-leader')], outcomes)}
        <tbody>
          ${pairs.map((pair) => rivalRow(page, pair))}
        </tbody>
      </table>
    </div>
    <p class="soft small">${t('head-to-head-note')}</p>
  </section>`;
}

export function leagueLead({ filter }: Page, league: readonly LeagueRow[]): TemplateResult {
  const leaders = league.filter(({ wins }) => wins > 0 && wins === league[0]?.wins);
  const detail = hasAverages(filter.rules) ? undefined : t('statistics-no-averages');
  return verdict({ ...leagueVerdict(leaders.map(({ name }) => name)), detail });
}

/** Not the people of the household, whose names are changed where they are kept. */
function friendsToRename({ services }: Page, league: readonly LeagueRow[]): string[] {
  const isPlain = (name: Player): boolean =>
    isFriend(name) && !personNamed(name, services.household.people);
  return league.flatMap(({ name }) => namesakeIn(name) ?? (isPlain(name) ? name : []));
}

export function leaguePanel(page: Page, league: readonly LeagueRow[]): TemplateResult {
  const rows = inLeagueOrder(league);
  const isSummed = hasAverages(page.filter.rules);
  const average = isSummed ? [t('league-average')] : [];
  return html`<section class="panel">
    <h2 id="league">${t('league-heading')}</h2>
    <div class="scroller">
      <table aria-labelledby="league">
        ${tableHead([t('league-player')], [t('league-wins'), t('league-games'), t('league-rounds'), ...average, t('league-boxes')])}
        <tbody>
          ${rows.map((row) => leagueRow(page, row))}
        </tbody>
      </table>
    </div>
    <p class="soft small">${t('league-order', { hasAverages: isSummed })} ${t('league-note')}</p>
    ${friendRenamer(page, friendsToRename(page, rows))}
  </section>`;
}

export function leagueTab(page: Page, statistics: Statistics): TemplateResult {
  const { league } = statistics;
  return html`${leagueLead(page, league)}
    <div class="pair roomy">${leaguePanel(page, league)}${headToHeadPanel(page, statistics)}</div>`;
}
