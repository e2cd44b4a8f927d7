import { css, html, nothing, type TemplateResult } from 'lit';
import { t } from '../../../shared/language/translate.ts';
import { ROLL_CHANCES } from '../../../shared/rules/dice.ts';
import type { Choice } from '../../../shared/rules/record.ts';
import { fits, NO_TILES } from '../../../shared/rules/tiles.ts';
import { nextRoll, type Position } from '../../../shared/strategy/options.ts';
import { survivalText } from '../../words/coaching/coach.ts';

export const rollStripStyles = css`
  .roll-strip {
    display: flex;
    flex-wrap: wrap;
    gap: 1px;
    font-size: 0.86em;
    font-weight: 620;
    line-height: 1.55;
    text-align: center;
  }
  .roll-strip :is(.fits, .sticks) {
    flex: 1 1 0;
    max-width: 1.9em;
    padding-inline: 0.08em;
    border-radius: 0.2em;
  }
  .roll-strip i {
    margin-left: 0.4em;
    color: var(--ink-soft);
    font-weight: 450;
  }
  .roll-strip .fits {
    color: var(--paper);
    background: var(--good);
  }
  .roll-strip .sticks {
    color: var(--ink-soft);
    font-weight: 450;
    text-decoration: line-through;
  }
  @media (forced-colors: active) {
    .roll-strip .fits {
      outline: 1px solid;
      outline-offset: -1px;
    }
  }
`;

/** Every roll that could come after a choice: filled if it fits, and struck out if it does not. */
export function rollStrip(position: Position, choice: Choice): TemplateResult {
  const { open, count } = nextRoll(position, choice);
  if (open === NO_TILES) return html`${t('coach-strip-shuts-box')}`;
  return html`<span class="roll-strip" role="img" aria-label=${survivalText(open, count)}>
    ${ROLL_CHANCES[count].map(({ total }) => html`<span class=${fits(open, total) ? 'fits' : 'sticks'}>${total}</span>`)}
    ${count === 1 && choice.kind === 'tiles' ? html`<i>${t('coach-strip-one-die')}</i>` : nothing}
  </span>`;
}
