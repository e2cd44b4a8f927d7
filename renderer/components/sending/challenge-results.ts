import { css, html, type TemplateResult } from 'lit';
import { withCurrentName } from '../../../shared/household/renames.ts';
import type { Game } from '../../../shared/rules/game.ts';
import { OWNER_SEAT } from '../../../shared/rules/record.ts';
import { totalOf } from '../../../shared/rules/scores.ts';
import type { Services } from '../../services/index.ts';
import { challengeNews } from '../../words/table/results.ts';
import './send-button.ts';

export const challengeResultStyles = css`
  .against {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3rem 1rem;
    align-items: center;
    overflow-wrap: anywhere;
  }
`;

/** How a finished game did against each rival, with a reply for each who sent a challenge. */
export function challengeResults(
  { challenges, preferences }: Services,
  game: Game,
): TemplateResult[] {
  const total = totalOf(game.hands, OWNER_SEAT);
  return (game.status === 'finished' ? challenges.on(game.header.id) : []).map(
    (card) =>
      html`<div class="against">
        <p>${challengeNews(total, withCurrentName(card, preferences.naming.renames))}</p>
        ${card.isReply ? [] : html`<send-button .game=${game} .answering=${card}></send-button>`}
      </div>`,
  );
}
