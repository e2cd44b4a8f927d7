import { html, nothing, type TemplateResult } from 'lit';
import { opponentIn } from '../../../shared/opponents/index.ts';
import { unitOf } from '../../../shared/rules/goal.ts';
import { isOver } from '../../../shared/rules/hand.ts';
import type { Help, Seat } from '../../../shared/rules/record.ts';
import { NO_TILES } from '../../../shared/rules/tiles.ts';
import type { Decision } from '../../../shared/strategy/analysis.ts';
import { optionsTable } from '../../components/options-table.ts';
import { opponentsReason, TURNS } from '../../words/review.ts';
import type { Step } from './game-story.ts';

function rollNotes({ turn, hand, luck, goal, shutDecision }: Step, seat: Seat): string[] {
  const stuck = shutDecision || !isOver(hand) ? [] : [TURNS.stuck(hand.score)];
  return [TURNS.roll(seat, turn.dice), ...stuck, TURNS.luck(luck, unitOf(goal))];
}

/** What a screen reader is told on stepping to a turn. */
export function turnNews(step: Step, seat: Seat): string {
  const shut = step.turn.shut === NO_TILES ? [] : [TURNS.shut(step.turn.shut)];
  return [TURNS.arrival(step.hand.round, step.roll), ...rollNotes(step, seat), ...shut].join(' ');
}

function decisionNotes(decision: Decision | undefined, help: readonly Help[], seat: Seat): unknown {
  if (!decision || (decision.position.roll === null && decision.options.length === 1))
    return nothing;
  const { position, made } = decision;
  const cost = made.cost > 0 ? [TURNS.cost(made.cost, unitOf(position.goal))] : [];
  const notes =
    seat.kind === 'opponent'
      ? [opponentsReason(opponentIn(seat.mood), decision)]
      : [...cost, ...help.map((used) => TURNS.help(used))];
  return html`${optionsTable(position, made.choice)}${notes.length > 0 ? html`<p class="small">${notes.join(' ')}</p>` : nothing}`;
}

export function turnNotes(step: Step, seat: Seat): TemplateResult {
  const aim = TURNS.aim(step.goal);
  return html`${aim ? html`<p class="soft small">${aim}</p>` : nothing}
    ${decisionNotes(step.diceDecision, step.turn.rollHelp, seat)}
    <p>${rollNotes(step, seat).join(' ')}</p>
    ${decisionNotes(step.shutDecision, step.turn.shutHelp, seat)}`;
}
