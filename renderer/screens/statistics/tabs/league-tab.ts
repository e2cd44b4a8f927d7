import { html, nothing, type TemplateResult } from 'lit';
import type { HeadToHead, LeagueRow, Statistics } from '../../../../shared/statistics/figures.ts';
import { OUTCOMES } from '../../../../shared/statistics/history.ts';
import { isFriend, namesakeIn, type Player } from '../../../../shared/statistics/players.ts';
import { hasAverages } from '../../../../shared/statistics/scores.ts';
import { disc } from '../../../components/people/disc.ts';
import { tableHead } from '../../../components/table-head.ts';
import { personNamed } from '../../../services/play/seating.ts';
import { number } from '../../../words/format.ts';
import {
  HEAD_TO_HEAD,
  LEAGUE,
  leagueVerdict,
  playerName,
} from '../../../words/statistics/league.ts';
import { NO_AVERAGES, NO_FIGURE } from '../../../words/statistics/screen.ts';
import { choices, link, verdict } from '../headline.ts';
import { games, rounds, SHUT, type Drill, type Page } from '../page.ts';
import './friend-renamer.ts';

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
    ${count > 0 ? link(page, { text, to, label: LEAGUE.cell(text, column, player) }) : text}
  </td>`;
}

function leagueRow(page: Page, row: LeagueRow): TemplateResult {
  const player = row.name;
  const cell = (count: number, column: string, to: Drill): TemplateResult =>
    countCell(page, count, column, player, to);
  const average = row.rounds > 0 ? number(row.points / row.rounds, 2) : NO_FIGURE;
  return html`<tr>
    ${playerHead(page, player)} ${cell(row.wins, LEAGUE.wins, games({ player, result: 'won' }))}
    ${cell(row.games, LEAGUE.games, games({ player, result: 'finished' }))}
    ${cell(row.rounds, LEAGUE.rounds, rounds({ player }))}
    ${hasAverages(page.filter.rules) ? html`<td class="number">${average}</td>` : nothing}
    ${cell(row.boxesShut, LEAGUE.boxesShut, rounds({ player, ending: SHUT }))}
  </tr>`;
}

export function rivalRow(page: Page, pair: HeadToHead): TemplateResult {
  const { player, rival } = pair;
  return html`<tr>
    ${playerHead(page, rival)}
    <td>${HEAD_TO_HEAD.leader(pair)}</td>
    ${OUTCOMES.map((result) => countCell(page, pair[result], HEAD_TO_HEAD.columns[result], rival, games({ player, rival, result })))}
  </tr>`;
}

/** It opens on whoever has played most, who is likeliest to own the box. */
function headToHeadPanel(page: Page, { league, headToHead }: Statistics): unknown {
  const names = league
    .filter((row) => row.games > 0)
    .sort((one, other) => other.games - one.games)
    .map(({ name }) => name);
  const chosen = names.find((name) => name === page.view.friend) ?? names[0];
  if (chosen === undefined) return nothing;
  const outcomes = OUTCOMES.map((result) => HEAD_TO_HEAD.columns[result]);
  return html`<section class="panel">
    <h2>${HEAD_TO_HEAD.heading}</h2>
    ${choices({ label: HEAD_TO_HEAD.whose, values: names, value: chosen, nameOf: playerName, choose: (friend) => page.change({ friend }) })}
    <div class="scroller">
      <table aria-label=${HEAD_TO_HEAD.table(chosen)}>
        ${tableHead([HEAD_TO_HEAD.rival, HEAD_TO_HEAD.standing], outcomes)}
        <tbody>
          ${headToHead.filter(({ player }) => player === chosen).map((pair) => rivalRow(page, pair))}
        </tbody>
      </table>
    </div>
    <p class="soft small">${HEAD_TO_HEAD.note}</p>
  </section>`;
}

export function leagueLead({ filter }: Page, league: readonly LeagueRow[]): TemplateResult {
  const leaders = league.filter(({ wins }) => wins > 0 && wins === league[0]?.wins);
  const detail = hasAverages(filter.rules) ? undefined : NO_AVERAGES;
  return verdict({ ...leagueVerdict(leaders.map(({ name }) => name)), detail });
}

/** Not the people of the household, whose names are changed where they are kept. */
function friendsToRename({ services }: Page, league: readonly LeagueRow[]): string[] {
  const isPlain = (name: Player): boolean =>
    isFriend(name) && !personNamed(name, services.household.people);
  return league.flatMap(({ name }) => namesakeIn(name) ?? (isPlain(name) ? name : []));
}

export function leaguePanel(page: Page, league: readonly LeagueRow[]): TemplateResult {
  const isSummed = hasAverages(page.filter.rules);
  const average = isSummed ? [LEAGUE.average] : [];
  // History may be narrowed to a name that is no more.
  const clearHistory = (): void => page.relist((listing) => ({ ...listing, only: {} }));
  return html`<section class="panel">
    <h2 id="league">${LEAGUE.heading}</h2>
    <div class="scroller">
      <table aria-labelledby="league">
        ${tableHead([LEAGUE.player], [LEAGUE.wins, LEAGUE.games, LEAGUE.rounds, ...average, LEAGUE.boxesShut])}
        <tbody>
          ${league.map((row) => leagueRow(page, row))}
        </tbody>
      </table>
    </div>
    <p class="soft small">
      ${isSummed ? LEAGUE.order.withAverages : LEAGUE.order.without} ${LEAGUE.note}
    </p>
    <friend-renamer
      .friends=${friendsToRename(page, league)}
      .onChange=${clearHistory}
    ></friend-renamer>
  </section>`;
}

export function leagueTab(page: Page, statistics: Statistics): TemplateResult {
  const { league } = statistics;
  return html`${leagueLead(page, league)}
    <div class="pair roomy">${leaguePanel(page, league)}${headToHeadPanel(page, statistics)}</div>`;
}
