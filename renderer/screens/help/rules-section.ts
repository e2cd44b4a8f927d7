import { html, type TemplateResult } from 'lit';
import type { Face } from '../../../shared/rules/dice.ts';
import { fullBox, type Rules } from '../../../shared/rules/rules.ts';
import { tiles } from '../../../shared/rules/tiles.ts';
import type { ShownRoll } from '../../components/box/view.ts';
import { rulesFields } from '../../components/rules-fields.ts';
import { RULES } from '../../words/help.ts';
import { ONE_DIE_RULE_WORDS } from '../../words/names.ts';
import { illustrated } from './illustrated.ts';

export function rulesSection(rules: Rules, change: (rules: Rules) => void): TemplateResult {
  const left = tiles(2, 7);
  const count = rules.tiles;
  const roll = (state: ShownRoll['state'], ...faces: Face[]): ShownRoll => ({
    key: faces.join(),
    faces,
    state,
  });
  const lastRoll = rules.oneDie === 'never' ? roll('live', 3, 1) : roll('live', 4);
  return html`<section class="panel" aria-labelledby="rules">
    <h2 id="rules">${RULES.heading}</h2>
    <details>
      <summary>${RULES.others(rules)}</summary>
      ${rulesFields(rules, change)}
      <p class="soft small">${RULES.othersNote}</p>
    </details>
    <div class="steps">
      ${illustrated({ count, open: fullBox(rules), roll: roll('live', 5, 3) }, RULES.steps.roll, RULES.roll(count))}
      ${illustrated({ count, open: fullBox(rules), selected: tiles(2, 6), roll: roll('live', 5, 3) }, RULES.steps.shut, RULES.shut)}
      ${illustrated({ count, open: tiles(1, 3), roll: lastRoll }, RULES.steps.again, ONE_DIE_RULE_WORDS[rules.oneDie].sentence)}
      ${illustrated({ count, open: left, roll: roll('stuck', 4, 2) }, RULES.steps.score, RULES.score(rules, left))}
    </div>
  </section>`;
}
