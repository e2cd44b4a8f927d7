import { html, nothing, type TemplateResult } from 'lit';
import { t } from '../../../../shared/language/translate.ts';
import { seatOf } from '../../../../shared/rules/game.ts';
import { SHUT, unitOf, type Goal } from '../../../../shared/rules/goal.ts';
import { isOver } from '../../../../shared/rules/hand.ts';
import { OPPONENT_SEAT, type GameHeader, type Seat } from '../../../../shared/rules/record.ts';
import { diceChoices } from '../../../../shared/rules/rules.ts';
import { NO_TILES, without } from '../../../../shared/rules/tiles.ts';
import { chanceToFit, positionOf, valueAfterRoll } from '../../../../shared/strategy/options.ts';
import { solverFor } from '../../../../shared/strategy/solver.ts';
import { canOnlyTie, quotedValue } from '../../../words/coaching/coach.ts';
import { percent } from '../../../words/formatting/format.ts';
import { who } from '../../../words/names.ts';
import type { TableController } from '../play/table-controller.ts';

function line(name: string, figure: string): TemplateResult {
  return html`<div>
    <dt>${name}</dt>
    <dd>${figure}</dd>
  </div>`;
}

function tieLabel(seat: Seat, header: GameHeader): string {
  if (seat.kind !== 'owner') return t('odds-tie');
  return t('odds-tie-with', who(seatOf(header, { seat: OPPONENT_SEAT })));
}

/**
 * Before a roll they describe the box; once the selection is exact, the box that it would leave;
 * and between hands, the box to come.
 */
export function oddsPanel({ shown, hand: onTable, canShut, selection }: TableController): unknown {
  const hand = isOver(onTable) ? shown.game.hands[shown.index + 1] : onTable;
  if (!hand) return nothing;
  const position = positionOf(shown.game, hand);
  const { rules, goal, roll } = position;
  const solver = solverFor(rules);
  const open = canShut ? without(position.open, selection.tiles) : position.open;
  const isRollOwed = roll === null || canShut;
  const value = (of: Goal): number =>
    isRollOwed ? solver.value(of, open) : valueAfterRoll(solver, of, open, roll);
  const counts = diceChoices(rules, open);
  const fits = counts.map((count) => percent(chanceToFit(open, count))).join(' / ');
  const toShut = percent(value(SHUT), 1);
  const seat = seatOf(shown.game.header, hand);

  return html`<section class="card odds" aria-label=${t('table-odds')}>
    <h2>${t(hand === onTable ? 'odds-now' : 'odds-next', who(seat))}</h2>
    <dl>
      ${isRollOwed && open !== NO_TILES ? line(counts.length > 1 ? t('odds-either-fits') : t('odds-fits'), fits) : nothing}
      ${line(t('odds-shut'), toShut)}
      ${
        canOnlyTie(goal)
          ? line(tieLabel(seat, shown.game.header), toShut)
          : line(t(`odds-value-${unitOf(goal)}`), quotedValue(position, value(goal)))
      }
    </dl>
  </section>`;
}
