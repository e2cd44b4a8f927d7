import { html, nothing, type TemplateResult } from 'lit';
import { refereeOf } from '../../../../shared/formats/index.ts';
import { withCurrentNames } from '../../../../shared/household/company.ts';
import { t } from '../../../../shared/language/translate.ts';
import { seatOf, standingsOf, takeBacksIn, type Game } from '../../../../shared/rules/game.ts';
import { isOver, type Hand } from '../../../../shared/rules/hand.ts';
import { sendable } from '../../../../shared/rules/line-fields.ts';
import { hasOwner, lastPlayed } from '../../../../shared/rules/record.ts';
import { modal } from '../../../components/controls/dialog.ts';
import { sealAndCode } from '../../../components/dice-proof.ts';
import { challengeResults } from '../../../components/sending/challenge-results.ts';
import '../../../components/sending/send-button.ts';
import { tableHead } from '../../../components/table-head.ts';
import type { Services } from '../../../services/index.ts';
import type { Route } from '../../../services/navigation/navigation.ts';
import { when } from '../../../words/formatting/format.ts';
import { gameName, seatName } from '../../../words/names.ts';
import { takenBackText } from '../../../words/coaching/review.ts';
import { pastTurnText, tallyText } from '../../../words/statistics/history.ts';
import { NO_FIGURE } from '../../../words/statistics/screen.ts';
import { placeText } from '../../../words/table/placings.ts';
import type { GameLink } from '../page.ts';

/** Everyone who had a seat, played or not: by place once the game is finished. */
function standings(game: Game): TemplateResult {
  const { header, status } = game;
  const isFinal = status === 'finished';
  const order = standingsOf(game).sort((one, other) => (isFinal ? one.place - other.place : 0));
  return html`<ul class="standings small" aria-label=${t('past-game-standings')}>
    ${order.map(
      (standing) =>
        html`<li>
          ${isFinal ? placeText(game, standing) : nothing}
          <strong>${seatName(seatOf(header, standing))}</strong>
          <span class="soft">${tallyText(standing, refereeOf(header), isFinal)}</span>
        </li>`,
    )}
  </ul>`;
}

function handsTable({ header, hands }: Game, { rounds = [], seat }: GameLink): unknown {
  const begun = hands.filter((hand) => hand.turns.length > 0);
  if (begun.length === 0) return nothing;
  const referee = refereeOf(header);
  const tookRound = (hand: Hand): boolean =>
    referee.outcomeOf(hands, hand.round, hand.seat) === 'won';
  const row = (hand: Hand): TemplateResult =>
    html`<tr aria-current=${rounds.includes(hand.round) && hand.seat === seat ? 'true' : nothing}>
      <th scope="row">${hand.round}</th>
      <td>${seatName(seatOf(header, hand))}</td>
      <td>
        <ol class="turns">
          ${hand.turns.map((turn) => html`<li>${pastTurnText(turn, isOver(hand))}</li>`)}
          ${tookRound(hand) ? html`<li class="took">${t('past-game-took-round')}</li>` : nothing}
        </ol>
      </td>
      <td class="number"><strong>${isOver(hand) ? hand.score : NO_FIGURE}</strong></td>
    </tr>`;
  return html`<table class="small" aria-label=${t('past-game-rounds')}>
    ${tableHead([t('past-game-round'), t('past-game-player'), t('past-game-turns')], [t('past-game-score')])}
    <tbody>
      ${begun.map(row)}
    </tbody>
  </table>`;
}

/** A game that is struck out is never played on, and reviewed as it is given. */
function wayOn(game: Game, { struck }: GameLink, { navigation }: Services): unknown {
  const gameId = game.header.id;
  const button = (label: string, route: Route): TemplateResult =>
    html`<button class="primary" @click=${() => navigation.go(route)}>${label}</button>`;
  if (game.status === 'open')
    return struck ? nothing : button(t('past-game-resume'), { screen: 'table', gameId });
  return button(
    t('control-review'),
    struck ? { screen: 'review', struck: game } : { screen: 'review', gameId },
  );
}

interface OpenedGame {
  readonly game: Game;
  readonly link: GameLink;
  readonly close: () => void;
  /** Strikes it out, or puts it back if it is struck out. */
  readonly correct: () => void;
  readonly give: () => void;
}

/** One game from the history, down to each roll, with the hands that led here picked out. */
export function gameDialog(
  services: Services,
  { game, link, close, correct, give }: OpenedGame,
): TemplateResult {
  const { header, status } = game;
  const { struck } = link;
  const shown = withCurrentNames(game, services.preferences.naming);
  const takenBack = takeBacksIn(game);
  const canBeGiven = !struck && hasOwner(header) && services.household.people.length > 1;
  const body = html`<div class="row spaced">
      <p class="soft">${t('past-game-when', { when: when(lastPlayed(game)), status })}</p>
      ${canBeGiven ? html`<button @click=${give}>${t('people-give')}</button>` : nothing}
      <button @click=${correct}>${struck ? t('struck-put-back') : t('struck-strike')}</button>
      ${wayOn(game, link, services)}
    </div>
    ${struck ? html`<p>${struck.way === null ? t('struck-about-game') : t('struck-about-other-way')}</p>` : nothing}
    ${challengeResults(services, game)}
    ${sendable(game) ? html`<div><send-button .game=${game}></send-button></div>` : nothing}
    ${header.seats.length > 1 ? standings(shown) : nothing} ${handsTable(shown, link)}
    ${takenBack > 0 ? html`<p class="soft small">${takenBackText(takenBack)}</p>` : nothing}
    <div class="stack small">${sealAndCode(game)}</div> `;
  return modal({ heading: gameName(header), body, dismiss: close });
}
