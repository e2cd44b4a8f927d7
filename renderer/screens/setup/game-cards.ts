import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { tileRow } from '../../components/tile-row.ts';
import { GAME_NAMES, GAMES, SETUP, type GameName } from '../../words/setup.ts';
import { NAMED_GAMES } from './named-games.ts';

/** None is chosen when the options amount to a game without a name. */
export function gameCards(
  chosen: GameName | undefined,
  choose: (name: GameName) => void,
): TemplateResult {
  const card = (name: GameName): TemplateResult =>
    html`<label class="card">
      <input
        class="covering"
        type="radio"
        name="named-game"
        aria-labelledby="name-${name}"
        aria-describedby="line-${name}"
        .checked=${live(name === chosen)}
        @change=${() => choose(name)}
      />
      ${tileRow(NAMED_GAMES[name].emblem)}
      <strong id="name-${name}">${GAMES[name].title}</strong>
      <span id="line-${name}">${GAMES[name].line}</span>
    </label>`;
  return html`<div class="cards" role="radiogroup" aria-label=${SETUP.namedGames}>
    ${GAME_NAMES.map(card)}
  </div>`;
}
