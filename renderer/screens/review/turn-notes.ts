import { html, nothing, type TemplateResult } from 'lit';
import { t } from '../../../shared/language/translate.ts';
import { opponentIn } from '../../../shared/opponents/index.ts';
import { unitOf } from '../../../shared/rules/goal.ts';
import { isOver } from '../../../shared/rules/hand.ts';
import type { Help, Seat } from '../../../shared/rules/record.ts';
import { NO_TILES } from '../../../shared/rules/tiles.ts';
import type { Decision } from '../../../shared/strategy/analysis.ts';
import { optionsTable } from '../../components/coaching/options-table.ts';
import { listed } from '../../words/box.ts';
import { costText } from '../../words/coaching/coach.ts';
import { sentences } from '../../words/formatting/format.ts';
import { whyNot } from '../../words/coaching/reasons.ts';
import { opponentsReason, TURNS } from '../../words/coaching/review.ts';
import { slateScore } from '../../words/formatting/slate-score.ts';
import type { Step } from './game-story.ts';

function rollNotes({ turn, hand, luck, goal, shutDecision }: Step, seat: Seat): string[] {
  const stuck =
    shutDecision || !isOver(hand) ? [] : [t('review-stuck', { score: slateScore(hand.score) })];
  return [TURNS.roll(seat, turn.dice), ...stuck, TURNS.luck(luck, unitOf(goal))];
}

/** What was wrong with the choice made, or else with the one that the tutor stopped. */
function faultOf(decision: Decision | undefined, seat: Seat): string | undefined {
  if (!decision) return undefined;
  const { position, made, unaided } = decision;
  const { choice, cost } = made.cost > 0 ? made : (unaided ?? made);
  const reason = whyNot(position, choice);
  // An opponent's own note gives the cost.
  return (
    reason && sentences(reason, seat.kind !== 'opponent' && costText(cost, unitOf(position.goal)))
  );
}

/** What a screen reader is told on stepping to a turn. */
export function turnNews(step: Step, seat: Seat): string {
  const shut = step.turn.shut === NO_TILES ? [] : [t('review-shut', listed(step.turn.shut))];
  const faults = [step.diceDecision, step.shutDecision].map((each) => faultOf(each, seat));
  return sentences(
    t('review-turn-said', { round: step.hand.round, roll: step.roll }),
    ...rollNotes(step, seat),
    ...shut,
    ...faults,
  );
}

function decisionNotes(decision: Decision | undefined, help: readonly Help[], seat: Seat): unknown {
  if (!decision || (decision.position.roll === null && decision.options.length === 1))
    return nothing;
  const { position, made } = decision;
  const fault = faultOf(decision, seat);
  const notes =
    seat.kind === 'opponent'
      ? [opponentsReason(opponentIn(seat.mood), decision)]
      : help.map((used) => TURNS.help(used));
  return html`${fault ? html`<p><strong>${fault}</strong></p>` : nothing}
  ${optionsTable(position, made.choice)}${notes.length > 0 ? html`<p class="small">${notes.join(' ')}</p>` : nothing}`;
}

export function turnNotes(step: Step, seat: Seat): TemplateResult {
  const aim = TURNS.aim(step.goal);
  return html`${aim ? html`<p class="soft small">${aim}</p>` : nothing}
    ${decisionNotes(step.diceDecision, step.turn.rollHelp, seat)}
    <p>${rollNotes(step, seat).join(' ')}</p>
    ${decisionNotes(step.shutDecision, step.turn.shutHelp, seat)}`;
}
