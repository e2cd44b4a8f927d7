import { css, html, nothing, type TemplateResult } from 'lit';
import { t } from '../../../shared/language/translate.ts';
import { unitOf } from '../../../shared/rules/goal.ts';
import { sameChoice, type Choice } from '../../../shared/rules/record.ts';
import { gradeOf, type Grade } from '../../../shared/strategy/grades.ts';
import { rankOptions, type Position } from '../../../shared/strategy/options.ts';
import { unseen } from '../../styles/base.ts';
import { isEstimate, valueText } from '../../words/coaching/coach.ts';
import { choiceTitle } from '../../words/names.ts';
import { rollStrip, rollStripStyles } from './roll-strip.ts';
import { tableHead } from '../table-head.ts';

export const optionStyles = css`
  ${rollStripStyles}
  .options {
    font-size: 0.93rem;
  }
  .options th[scope='row'] {
    white-space: nowrap;
  }
  .options :is(th, td):last-child {
    padding-right: 0;
  }
  .options :is(th, td) {
    padding-block: 0.25rem;
    line-height: 1.25;
  }
  .options .made {
    font-weight: 680;
  }
  .options .tag {
    display: block;
  }
  .tag {
    color: var(--accent);
    font-size: 0.8rem;
    font-weight: 560;
  }
  .grade {
    padding: 0.05em 0.55em;
    border: 1px solid;
    border-radius: 1em;
    color: var(--ink-soft);
    font-size: 0.8rem;
    font-weight: 620;
    white-space: nowrap;
  }
  .grade.best {
    color: var(--good);
  }
  .grade.mistake {
    color: var(--accent);
  }
  .grade.blunder {
    color: var(--bad);
  }
  .options-room {
    container: options / inline-size;
  }
  .options .rolls {
    width: 55%;
  }
  /* As room runs out, the figure gives way to the rolls, and then those go under their choice. */
  @container options (width < 30em) {
    .options tr > :nth-child(3),
    .options tfoot {
      display: none;
    }
  }
  @container options (width < 23em) {
    .options tr {
      display: grid;
      grid-template-columns: 1fr auto;
      padding-block: 0.25em;
      border-top: 1px solid var(--line);
    }
    .options tr > * {
      padding: 0.1em 0;
      border: 0;
    }
    .options .tag {
      display: inline;
    }
    .options .rolls {
      grid-area: 2 / 1 / auto / -1;
      width: auto;
    }
    .options thead tr {
      display: block;
      border: 0;
    }
    .options thead th:not(:nth-child(2)) {
      ${unseen}
    }
  }
`;

export function gradeBadge(grade: Grade): TemplateResult {
  return html`<span class="grade ${grade}">${t(`grade-${grade}`)}</span>`;
}

/** Every option at a decision, best first, with the one that was taken picked out. */
export function optionsTable(position: Position, made: Choice): TemplateResult {
  const unit = unitOf(position.goal);
  return html`<div class="options-room">
    <table class="options" aria-label=${t(`coach-options-of-${made.kind}`)}>
      ${tableHead([t(`coach-column-${made.kind}`), t('coach-column-rolls')], [t(`coach-column-${unit}`), t('coach-column-grade')])}
      <tbody>
        ${rankOptions(position).map(({ choice, value, cost }) => {
          const isMade = sameChoice(choice, made);
          return html`<tr class=${isMade ? 'made' : ''}>
            <th scope="row">
              ${choiceTitle(choice)}
              ${isMade ? html`<span class="tag">${t('coach-option-played')}</span>` : nothing}
            </th>
            <td class="rolls">${rollStrip(position, choice)}</td>
            <td class="number">${valueText(value, unit)}</td>
            <td class="number">${gradeBadge(gradeOf(cost, unit))}</td>
          </tr>`;
        })}
      </tbody>
      ${
        unit === 'share'
          ? html`<tfoot>
              <tr>
                <td colspan="4" class="soft small">
                  ${t('coach-ties-note')}
                  ${isEstimate(position.goal) ? t('coach-estimates-note') : nothing}
                </td>
              </tr>
            </tfoot>`
          : nothing
      }
    </table>
  </div>`;
}
