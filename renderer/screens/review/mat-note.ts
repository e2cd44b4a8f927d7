import { css, html, type TemplateResult } from 'lit';
import { dayOf } from '../../../shared/calendar.ts';
import { lastPlayed } from '../../../shared/rules/record.ts';
import { earningRounds } from '../../../shared/mats/earning-rounds.ts';
import type { MatId } from '../../../shared/mats/mats.ts';
import type { Game } from '../../../shared/rules/game.ts';
import '../../components/mats/mat.ts';
import { earnedHere } from '../../words/mats/in-review.ts';

export const matNoteStyles = css`
  .mat-note {
    display: flex;
    gap: 0.7rem;
    align-items: center;
    color: var(--accent);
    font-weight: 620;
  }
  .mat-note beer-mat {
    flex: none;
    width: 3rem;
    rotate: -4deg;
  }
`;

/** Marks a game as the one that earned a mat. */
export function matNote(id: MatId, game: Game, isChild: boolean): TemplateResult {
  const day = dayOf(lastPlayed(game));
  return html`<p class="mat-note">
    <beer-mat mat=${id} earned></beer-mat>${earnedHere(id, day, earningRounds(id, game), isChild)}
  </p>`;
}
