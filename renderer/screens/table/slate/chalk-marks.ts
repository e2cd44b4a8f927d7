// The marks that are made on the slate, however it is ruled.
import { html, nothing, svg, type TemplateResult } from 'lit';
import { refereeOf } from '../../../../shared/formats/index.ts';
import { t } from '../../../../shared/language/translate.ts';
import { range } from '../../../../shared/lists.ts';
import type { Game } from '../../../../shared/rules/game.ts';
import { scoreIn } from '../../../../shared/rules/scores.ts';

/** One way of ruling the slate. */
export interface SlateLayout {
  readonly table: TemplateResult;
  /** How many lines of chalk it is tall, and how many wide at the least. */
  readonly lines: number;
  readonly breadth: number;
}

// prettier-ignore
const star = (): TemplateResult => html`<svg class="star" viewBox="0 0 20 20" role="img" aria-label=${t('slate-star')}><path d="M10 2l2.3 5.6 6 .5-4.6 3.9 1.4 5.9-5.1-3.2-5.1 3.2 1.4-5.9-4.6-3.9 6-.5z"></path></svg>`;

export const crown = (): TemplateResult =>
  html`<svg class="crown" viewBox="0 0 20 16" role="img" aria-label=${t('slate-winner')}>
    <path d="M3 14 1.5 4l5 4L10 2l3.5 6 5-4L17 14z"></path>
  </svg>`;

export function unseen(text: string): TemplateResult {
  return html`<span class="unseen">${text}</span>`;
}

export function tallyRings(wins: number, needed: number): TemplateResult {
  const rings = range(1, needed).map(
    (win) =>
      svg`<circle class=${win <= wins ? 'earned' : ''} cx=${14 * win - 7} cy="5" r="4"></circle>`,
  );
  return html`<svg
    class="tally"
    viewBox="0 0 ${14 * needed} 10"
    role="img"
    aria-label=${t('slate-wins', { wins, needed })}
  >
    ${rings}
  </svg>`;
}

export function chalked(score: number | undefined, isWon = false): unknown {
  if (score === undefined) return nothing;
  // prettier-ignore
  return html`<span class="score figures ${isWon ? 'won' : ''}" .style=${`--digits: ${String(score).length}`}>${score}${score === 0 ? star() : nothing}</span>${isWon ? unseen(t('slate-won')) : nothing}`;
}

/** A seat's score in a round, or a dash if the round was settled before their turn. */
export function scoreMark({ header, hands }: Game, round: number, seat: number): unknown {
  const score = scoreIn(hands, round, seat);
  const outcome = refereeOf(header).outcomeOf(hands, round, seat);
  if (score !== undefined || outcome === undefined) return chalked(score, outcome === 'won');
  return html`<span class="figures" aria-hidden="true">–</span>${unseen(t('slate-not-played'))}`;
}
