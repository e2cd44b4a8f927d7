import { html, type TemplateResult } from 'lit';
import { t } from '../../../shared/language/translate.ts';
import type { Face } from '../../../shared/rules/dice.ts';
import {
  everRollsTwo,
  fullBox,
  isLittle,
  scoreFor,
  type Rules,
} from '../../../shared/rules/rules.ts';
import { tiles } from '../../../shared/rules/tiles.ts';
import type { ShownRoll } from '../../components/box/view.ts';
import { rulesFields } from '../../components/controls/rules-fields.ts';
import { oneDieRule, rulesName } from '../../words/names.ts';
import { illustrated } from './illustrated.ts';

export function rulesSection(rules: Rules, change: (rules: Rules) => void): TemplateResult {
  const left = tiles(2, isLittle(rules) ? 5 : 7);
  const count = rules.tiles;
  const roll = (state: ShownRoll['state'], ...faces: Face[]): ShownRoll => ({
    key: faces.join(),
    faces,
    state,
  });
  const [firstRoll, picked, stuckRoll] = everRollsTwo(rules)
    ? [roll('live', 5, 3), tiles(2, 6), roll('stuck', 4, 2)]
    : [roll('live', 5), tiles(1, 4), roll('stuck', 6)];
  const lastRoll = rules.oneDie === 'never' ? roll('live', 3, 1) : roll('live', 4);
  return html`<section class="panel" aria-labelledby="rules">
    <h2 id="rules">${t('help-rules')}</h2>
    <details>
      <summary>${t('help-other-rules', { rules: rulesName(rules) })}</summary>
      ${rulesFields(rules, change)}
      <p class="soft small">${t('help-other-rules-note')}</p>
    </details>
    <div class="steps">
      ${illustrated({ count, open: fullBox(rules), roll: firstRoll }, t('help-step-roll'), t('help-roll', { tiles: count }))}
      ${illustrated({ count, open: fullBox(rules), selected: picked, roll: firstRoll }, t('help-step-shut'), t('help-shut'))}
      ${illustrated({ count, open: tiles(1, 3), roll: lastRoll }, t('help-step-again'), oneDieRule(rules))}
      ${illustrated({ count, open: left, roll: stuckRoll }, t('help-step-score'), t(`help-score-${rules.scoring}`, { score: scoreFor(rules, left) }))}
    </div>
  </section>`;
}
