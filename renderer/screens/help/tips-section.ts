import { html, nothing, type TemplateResult } from 'lit';
import { oneDieOf } from '../../../shared/rules/rule-changes.ts';
import { everRollsTwo, fullBox, type Rules } from '../../../shared/rules/rules.ts';
import { tiles } from '../../../shared/rules/tiles.ts';
import type { TipFacts, Trap } from '../../../shared/strategy/tips.ts';
import type { BoxView } from '../../components/box/view.ts';
import { positionView, tilesOf } from '../../components/box/views.ts';
import { COURSE } from '../../words/course.ts';
import { TIPS } from '../../words/tips.ts';
import { illustrated } from './illustrated.ts';

function trapView({ position, best }: Trap): BoxView {
  return { ...positionView(position), selected: tilesOf(best.choice) };
}

function oneDieTip(rules: Rules, { goal, oneDie, compulsoryTrap }: TipFacts): unknown {
  if (oneDie.allowed === 0) return nothing;
  if (compulsoryTrap)
    return illustrated(
      trapView(compulsoryTrap),
      TIPS.titles.keepTwoDice,
      TIPS.keepTwoDice(oneDie, compulsoryTrap),
    );
  const nearlyEmpty: BoxView = {
    count: rules.tiles,
    open: tiles(1, 2),
    roll: { key: 'one die', faces: [3], state: 'live' },
  };
  const title = everRollsTwo(rules) ? TIPS.titles.noHarm : TIPS.titles.neverTwo;
  return oneDieOf(rules).isForced
    ? illustrated(nearlyEmpty, title, TIPS.compulsory(oneDie))
    : illustrated(nearlyEmpty, TIPS.titles.oneDie, TIPS.oneDie(goal, oneDie));
}

export function tipsSection(rules: Rules, facts: TipFacts, takeCourse: () => void): TemplateResult {
  const { goal, bigFirstShare, bigFirstTrap, smallTiles, matchTrap } = facts;
  const firstRoll: BoxView = {
    ...positionView({ rules, goal, open: fullBox(rules), roll: smallTiles.roll }),
    selected: tiles(smallTiles.roll),
  };
  const last = rules.scoring === 'digits' ? 'digits' : 'match';
  return html`<section class="panel" aria-labelledby="tips">
    <h2 id="tips">${TIPS.heading}</h2>
    <div class="row course">
      <button @click=${takeCourse}>${COURSE.take}</button>
      <p>${COURSE.offer}</p>
    </div>
    ${last === 'digits' ? html`<p class="soft">${TIPS.aboutShares}</p>` : nothing}
    <div class="steps">
      ${bigFirstTrap && illustrated(trapView(bigFirstTrap), TIPS.titles.bigFirst, TIPS.bigFirst(bigFirstShare, bigFirstTrap))}
      ${illustrated(firstRoll, TIPS.titles.smallTiles, TIPS.smallTiles(goal, smallTiles))}
      ${oneDieTip(rules, facts)}
      ${matchTrap && illustrated(trapView(matchTrap), TIPS.titles[last], TIPS[last](matchTrap))}
    </div>
  </section>`;
}
