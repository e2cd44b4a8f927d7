// The household's page: the league, and how each pair stands.
import { html, nothing, type TemplateResult } from 'lit';
import { t } from '../../../../shared/language/translate.ts';
import { storedName, type Person } from '../../../../shared/household/people.ts';
import type { HeadToHead } from '../../../../shared/statistics/figures.ts';
import { OUTCOMES } from '../../../../shared/statistics/history.ts';
import type { HouseholdFigures } from '../../../../shared/statistics/household.ts';
import { tableHead } from '../../../components/table-head.ts';
import { personNamed } from '../../../services/play/seating.ts';
import { number } from '../../../words/formatting/format.ts';
import { leaderText, playerName } from '../../../words/statistics/league.ts';
import { emptyPanel } from '../empty-view.ts';
import { choices, verdict } from '../headline.ts';
import type { Page } from '../page.ts';
import { leagueLead, leaguePanel, playerHead, rivalRow } from './league-tab.ts';

/** Between people, by their names as the league has them. */
type Pairs = Readonly<Record<'friends' | 'dailies', readonly HeadToHead[]>>;

function pairsOf({ headToHead, dailies }: HouseholdFigures, people: readonly Person[]): Pairs {
  const names = new Map(people.map((person) => [person.id, storedName(person)]));
  return {
    friends: headToHead.filter(
      ({ player, rival }) => personNamed(player, people) && personNamed(rival, people),
    ),
    dailies: dailies.flatMap((pair) => {
      const [player, rival] = [names.get(pair.person), names.get(pair.rival)];
      return player && rival ? { ...pair, player, rival } : [];
    }),
  };
}

/** It leads nowhere, since History lists only the daily boxes of whoever is playing. */
function dailyRow(page: Page, pair: HeadToHead): TemplateResult {
  return html`<tr>
    ${playerHead(page, pair.rival)}
    <td>${leaderText(pair)}</td>
    ${OUTCOMES.map((result) => html`<td class="number">${number(pair[result])}</td>`)}
  </tr>`;
}

/** It opens on whoever is playing. */
function pairsPanel(page: Page, pairs: Pairs): unknown {
  const { people, playing } = page.services.household;
  const players = [...pairs.friends, ...pairs.dailies].map(({ player }) => player);
  const names = people.map(storedName).filter((name) => players.includes(name));
  const chosen = [page.view.friend, storedName(playing), ...names].find(
    (name) => name && names.includes(name),
  );
  if (!chosen) return nothing;
  const outcomes = OUTCOMES.map((result) => t(`head-to-head-${result}`));
  const group = (occasion: keyof Pairs, row: typeof rivalRow): unknown => {
    const own = pairs[occasion]
      .filter(({ player }) => player === chosen)
      .sort((one, other) => names.indexOf(one.rival) - names.indexOf(other.rival));
    if (own.length === 0) return nothing;
    return html`<tbody>
      <tr>
        <th scope="rowgroup" colspan=${2 + outcomes.length}>
          ${t(`household-record-${occasion}`)}
        </th>
      </tr>
      ${own.map((pair) => row(page, pair))}
    </tbody>`;
  };
  return html`<section class="panel">
    <h2>${t('head-to-head-heading')}</h2>
    ${choices({ label: t('head-to-head-whose'), values: names, value: chosen, nameOf: playerName, choose: (friend) => page.change({ friend }) })}
    <div class="scroller">
      <table aria-label=${t('head-to-head-household', { name: playerName(chosen) })}>
        ${tableHead([t('head-to-head-rival'), t('head-to-head-leader')], outcomes)}
        ${group('friends', rivalRow)}${group('dailies', dailyRow)}
      </table>
    </div>
    <p class="soft small">${t('household-record-note')}</p>
  </section>`;
}

export function householdTab(under: Page, figures: HouseholdFigures): TemplateResult {
  // The page has no mode of its own, and all that it opens is Friends games.
  const page: Page = { ...under, drill: (drill) => under.drill({ ...drill, mode: 'friends' }) };
  const { league } = figures;
  const pairs = pairsOf(figures, page.services.household.people);
  const hasFriendsGames = page.played.some(({ mode }) => mode === 'friends');
  if (league.length === 0 && pairs.dailies.length === 0) {
    const isFiltered = page.view.period.kind !== 'all' || hasFriendsGames;
    const lack = `household-record-${isFiltered ? 'hidden' : 'none'}` as const;
    return emptyPanel({ heading: t(`${lack}-heading`), body: t(`${lack}-body`) });
  }
  const plain = hasFriendsGames
    ? t('household-record-friends-hidden')
    : t('household-record-only-dailies');
  return html`${league.length > 0 ? leagueLead(page, league) : verdict({ plain })}
    <div class="pair roomy">
      ${league.length > 0 ? leaguePanel(page, league) : nothing}${pairsPanel(page, pairs)}
    </div>`;
}
