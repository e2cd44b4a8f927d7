import { css, html, type TemplateResult } from 'lit';
import { t } from '../../../shared/language/translate.ts';
import {
  changeOneDie,
  changeScoring,
  changeTiles,
  ONE_DIE_MOMENTS,
  oneDieOf,
} from '../../../shared/rules/rule-changes.ts';
import { SCORINGS, TILE_COUNTS, type Rules } from '../../../shared/rules/rules.ts';
import { segments, toggle } from './fields.ts';

export const rulesFieldsStyles = css`
  .rules-fields {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem 0.8rem;
    align-items: end;
  }
  .rules-fields > * {
    flex: 1 1 auto;
  }
  fieldset:disabled label:not(:has(:checked)) {
    opacity: 0.5;
  }
  fieldset:disabled :is(label, input) {
    cursor: default;
  }
`;

/** `change` is only ever given a rule set that exists. */
export function rulesFields(rules: Rules, change: (rules: Rules) => void): TemplateResult {
  const { moment, isForced } = oneDieOf(rules);
  return html`<div class="rules-fields">
    ${segments({ label: t('rules-field-tiles'), values: TILE_COUNTS, value: rules.tiles, nameOf: String, choose: (tiles) => change(changeTiles(rules, tiles)) })}
    ${segments({ label: t('rules-field-scoring'), values: SCORINGS, value: rules.scoring, nameOf: (scoring) => t(`rules-field-scoring-${scoring}`), choose: (scoring) => change(changeScoring(rules, scoring)) })}
    ${segments({ label: t('rules-field-one-die'), values: ONE_DIE_MOMENTS, value: moment, nameOf: (each) => t(`rules-field-one-die-${each}`), choose: (each) => change(changeOneDie(rules, { moment: each })) })}
    <fieldset ?disabled=${moment === 'never'}>
      ${toggle(t('rules-field-compulsory'), undefined, isForced, (isOn) => change(changeOneDie(rules, { isForced: isOn })))}
    </fieldset>
  </div>`;
}
