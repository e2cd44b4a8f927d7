import { html, nothing, type TemplateResult } from 'lit';
import { t } from '../../../shared/language/translate.ts';
import { oneDieOf } from '../../../shared/rules/rule-changes.ts';
import { everRollsTwo, fullBox, type Rules } from '../../../shared/rules/rules.ts';
import { tiles } from '../../../shared/rules/tiles.ts';
import type { TipFacts, Trap } from '../../../shared/strategy/tips.ts';
import type { BoxView } from '../../components/box/view.ts';
import { positionView, tilesOf } from '../../components/box/views.ts';
import { TIPS } from '../../words/coaching/tips.ts';
import { illustrated } from './illustrated.ts';

function trapView({ position, best }: Trap): BoxView {
  return { ...positionView(position), selected: tilesOf(best.choice) };
}

function oneDieTip(rules: Rules, { goal, oneDie, compulsoryTrap }: TipFacts): unknown {
  if (oneDie.allowed === 0) return nothing;
  if (compulsoryTrap)
    return illustrated(
      trapView(compulsoryTrap),
      t('tips-keep-two-dice-title'),
      TIPS.keepTwoDice(oneDie, compulsoryTrap),
    );
  const nearlyEmpty: BoxView = {
    count: rules.tiles,
    open: tiles(1, 2),
    roll: { key: 'one die', faces: [3], state: 'live' },
  };
  const title = everRollsTwo(rules) ? t('tips-no-harm-title') : t('tips-never-two-title');
  return oneDieOf(rules).isForced
    ? illustrated(nearlyEmpty, title, TIPS.compulsory(oneDie))
    : illustrated(nearlyEmpty, t('tips-one-die-title'), TIPS.oneDie(goal, oneDie));
}

export function tipsSection(rules: Rules, facts: TipFacts, takeCourse: () => void): TemplateResult {
  const { goal, bigFirstShare, bigFirstTrap, smallTiles, matchTrap } = facts;
  const firstRoll: BoxView = {
    ...positionView({ rules, goal, open: fullBox(rules), roll: smallTiles.roll }),
    selected: tiles(smallTiles.roll),
  };
  const last = rules.scoring === 'digits' ? 'digits' : 'match';
  return html`<section class="panel" aria-labelledby="tips">
    <h2 id="tips">${t('tips-heading')}</h2>
    <div class="row course">
      <button @click=${takeCourse}>${t('course-take')}</button>
      <p>${t('course-offer')}</p>
    </div>
    ${last === 'digits' ? html`<p class="soft">${t('tips-about-shares')}</p>` : nothing}
    <div class="steps">
      ${bigFirstTrap && illustrated(trapView(bigFirstTrap), t('tips-big-first-title'), TIPS.bigFirst(bigFirstShare, bigFirstTrap))}
      ${illustrated(firstRoll, t('tips-small-tiles-title'), TIPS.smallTiles(goal, smallTiles))}
      ${oneDieTip(rules, facts)}
      ${matchTrap && illustrated(trapView(matchTrap), t(`tips-${last}-title`), TIPS[last](matchTrap))}
    </div>
  </section>`;
}
