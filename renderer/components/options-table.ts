import { css, html, nothing, type TemplateResult } from 'lit';
import { unitOf } from '../../shared/rules/goal.ts';
import { sameChoice, type Choice } from '../../shared/rules/record.ts';
import { gradeOf, type Grade } from '../../shared/strategy/grades.ts';
import { rankOptions, type Position } from '../../shared/strategy/options.ts';
import { failingRolls, GRADE_NAMES, isEstimate, OPTIONS, valueText } from '../words/coach.ts';
import { choiceTitle } from '../words/names.ts';
import { tableHead } from './table-head.ts';

export const optionStyles = css`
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
`;

export function gradeBadge(grade: Grade): TemplateResult {
  return html`<span class="grade ${grade}">${GRADE_NAMES[grade]}</span>`;
}

/** Every option at a decision, best first, with the one that was taken picked out. */
export function optionsTable(position: Position, made: Choice): TemplateResult {
  const unit = unitOf(position.goal);
  return html`<table class="options" aria-label=${OPTIONS.names[made.kind]}>
    ${tableHead([OPTIONS.choices[made.kind], OPTIONS.failsOn], [OPTIONS.values[unit], OPTIONS.grade])}
    <tbody>
      ${rankOptions(position).map(({ choice, value, cost }) => {
        const isMade = sameChoice(choice, made);
        return html`<tr class=${isMade ? 'made' : ''}>
          <th scope="row">
            ${choiceTitle(choice)}
            ${isMade ? html`<span class="tag">${OPTIONS.played}</span>` : nothing}
          </th>
          <td>${failingRolls(position, choice)}</td>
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
                ${OPTIONS.ties} ${isEstimate(position.goal) ? OPTIONS.estimates : nothing}
              </td>
            </tr>
          </tfoot>`
        : nothing
    }
  </table>`;
}
