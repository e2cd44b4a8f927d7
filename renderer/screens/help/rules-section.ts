import { html, type TemplateResult } from 'lit';
import type { Face } from '../../../shared/rules/dice.ts';
import { everRollsTwo, fullBox, isLittle, type Rules } from '../../../shared/rules/rules.ts';
import { tiles } from '../../../shared/rules/tiles.ts';
import type { ShownRoll } from '../../components/box/view.ts';
import { rulesFields } from '../../components/rules-fields.ts';
import { RULES } from '../../words/help.ts';
import { oneDieRule } from '../../words/names.ts';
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
    <h2 id="rules">${RULES.heading}</h2>
    <details>
      <summary>${RULES.others(rules)}</summary>
      ${rulesFields(rules, change)}
      <p class="soft small">${RULES.othersNote}</p>
    </details>
    <div class="steps">
      ${illustrated({ count, open: fullBox(rules), roll: firstRoll }, RULES.steps.roll, RULES.roll(count))}
      ${illustrated({ count, open: fullBox(rules), selected: picked, roll: firstRoll }, RULES.steps.shut, RULES.shut)}
      ${illustrated({ count, open: tiles(1, 3), roll: lastRoll }, RULES.steps.again, oneDieRule(rules))}
      ${illustrated({ count, open: left, roll: stuckRoll }, RULES.steps.score, RULES.score(rules, left))}
    </div>
  </section>`;
}
