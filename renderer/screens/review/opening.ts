// What a review says of the game as a whole.
import { html, nothing, type TemplateResult } from 'lit';
import { takeBacksIn, type Game } from '../../../shared/rules/game.ts';
import { isOver } from '../../../shared/rules/hand.ts';
import { hasOwner } from '../../../shared/rules/record.ts';
import { totalOf } from '../../../shared/rules/scores.ts';
import type { Services } from '../../services/index.ts';
import { reviewNote, type Findings } from '../../services/marge/review.ts';
import { OPTIONS } from '../../words/coach.ts';
import { sentences } from '../../words/format.ts';
import { gameName } from '../../words/names.ts';
import { GRAPH, plainVerdict, REVIEW, takenBackText, verdict } from '../../words/review.ts';
import { margesNote } from './marges-note.ts';
import type { Story } from './game-story.ts';

export interface SeatReview {
  readonly story: Story;
  readonly findings: Findings | undefined;
  readonly par: number | undefined;
}

function facts(game: Game, { story, par }: SeatReview): string {
  const { header, hands } = game;
  const { seat, accuracy, rival, otherCost } = story;
  const takenBack = takeBacksIn(game);
  // The format and the scoring say what the figures below are of.
  const isUsual = hasOwner(header) && header.rules.scoring === 'sum' && !header.tie;
  return sentences(
    !isUsual && `${gameName(header)}.`,
    REVIEW.accuracy(accuracy),
    par !== undefined && REVIEW.par(par, totalOf(hands, seat)),
    rival && otherCost > 0 && REVIEW.rivalsCost(rival, otherCost),
    takenBack > 0 && takenBackText(takenBack),
  );
}

export function opening(
  game: Game,
  review: SeatReview,
  { household, preferences }: Services,
): TemplateResult {
  const isMargeSilent = preferences.settings.talk === 'silent';
  const { story, findings } = review;
  const satOut = !findings && game.hands.some(isOver);
  const verdicts = findings
    ? html`<p class="lead">${plainVerdict(findings.fortune, !findings.lapses[0]?.isCostly)}</p>
        <p>${verdict(story)}</p>
        <p class="soft">${facts(game, review)}</p>`
    : html`<p class="lead">${satOut ? REVIEW.nothingOf(story.player) : REVIEW.nothingToWeigh}</p>`;
  // She speaks to the player about their play, so she has no note on an opponent's, or on none.
  const hasNote = !isMargeSilent && !satOut && story.player.kind !== 'opponent';
  return html`<div class="opening">
    <div>${verdicts}</div>
    ${hasNote ? margesNote(reviewNote(findings, `${game.header.id} ${story.seat}`, household.playing.isChild)) : nothing}
  </div>`;
}

export function graphNote({ player, rival, otherCost, unit, limit }: Story): string {
  return sentences(
    rival && otherCost > 0 ? GRAPH.noteWithRival(player, rival) : GRAPH.note,
    limit !== undefined && GRAPH.limit(limit),
    unit === 'share' && !rival && OPTIONS.estimates,
  );
}
