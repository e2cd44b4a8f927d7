import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { t } from '../../../shared/language/translate.ts';
import { tileRow } from '../../components/tile-row.ts';
import { GAME_NAMES, NAMED_GAMES, type GameName } from './named-games.ts';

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
      <strong id="name-${name}">${t(`named-game-${name}`)}</strong>
      <span id="line-${name}">${t(`named-game-${name}-detail`)}</span>
    </label>`;
  return html`<div class="cards" role="radiogroup" aria-label=${t('setup-named-games')}>
    ${GAME_NAMES.map(card)}
  </div>`;
}
