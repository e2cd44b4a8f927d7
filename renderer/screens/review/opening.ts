// What a review says of the game as a whole.
import { html, nothing, type TemplateResult } from 'lit';
import { t } from '../../../shared/language/translate.ts';
import { takeBacksIn, type Game } from '../../../shared/rules/game.ts';
import { isOver } from '../../../shared/rules/hand.ts';
import { hasOwner } from '../../../shared/rules/record.ts';
import { totalOf } from '../../../shared/rules/scores.ts';
import type { Services } from '../../services/index.ts';
import { reviewNote, type Findings } from '../../services/marge/review.ts';
import { sentences } from '../../words/formatting/format.ts';
import { gameName, who } from '../../words/names.ts';
import {
  accuracyText,
  GRAPH,
  rivalsCost,
  takenBackText,
  verdict,
} from '../../words/coaching/review.ts';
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
    !isUsual && t('review-game-name', { game: gameName(header) }),
    accuracyText(accuracy),
    par !== undefined && t('review-par', { par, scored: totalOf(hands, seat) }),
    rival && otherCost > 0 && rivalsCost(rival, otherCost),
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
    ? html`<p class="lead">
          ${t(`review-dice-${findings.fortune}`, { isWellPlayed: !findings.lapses[0]?.isCostly })}
        </p>
        <p>${verdict(story)}</p>
        <p class="soft">${facts(game, review)}</p>`
    : html`<p class="lead">
        ${satOut ? t('review-sat-out', who(story.player)) : t('review-nothing-finished')}
      </p>`;
  // She speaks to the player about their play, so she has no note on an opponent's, or on none.
  const hasNote = !isMargeSilent && !satOut && story.player.kind !== 'opponent';
  return html`<div class="opening">
    <div>${verdicts}</div>
    ${hasNote ? margesNote(reviewNote(findings, `${game.header.id} ${story.seat}`, household.playing.isChild)) : nothing}
  </div>`;
}

export function graphNote({ player, rival, otherCost, unit, limit }: Story): string {
  return sentences(
    rival && otherCost > 0 ? GRAPH.noteWithRival(player, rival) : t('review-graph-note'),
    limit !== undefined && t('review-graph-limit', { total: limit }),
    unit === 'share' && !rival && t('coach-estimates-note'),
  );
}
