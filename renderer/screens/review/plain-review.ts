import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { withCurrentNames } from '../../../shared/household/company.ts';
import { t } from '../../../shared/language/translate.ts';
import { seatOf, type Game } from '../../../shared/rules/game.ts';
import { isOver, type FinishedHand } from '../../../shared/rules/hand.ts';
import '../../components/box/box.ts';
import { clothOf } from '../../components/box/cloths.ts';
import type { BoxView } from '../../components/box/view.ts';
import { Screen } from '../../components/element/screen.ts';
import type { ReviewRoute } from '../../services/navigation/navigation.ts';
import { base } from '../../styles/base.ts';
import { onSlate, page, panels } from '../../styles/page.ts';
import { slateScore } from '../../words/formatting/slate-score.ts';
import { who } from '../../words/names.ts';
import './game-summary.ts';
import { matNote, matNoteStyles } from './mat-note.ts';

function lastLook({ header }: Game, hand: FinishedHand): TemplateResult {
  const { round, score } = hand;
  const ending = { ...who(seatOf(header, hand)), round, score: slateScore(score) };
  const faces = hand.turns.at(-1)?.dice ?? [];
  const view: BoxView = {
    count: header.rules.tiles,
    open: hand.open,
    roll: { key: `${hand.round}:${hand.seat}`, faces, state: 'loose' },
    cloth: clothOf(header, hand.seat),
  };
  return html`<li>
    <pub-box picture .view=${view}></pub-box>
    <p>${t(score === 0 ? 'review-child-shut' : 'review-child-scored', ending)}</p>
  </li>`;
}

/** A child's Review: what happened, with no word on how well they chose until they ask. */
@customElement('plain-review')
export class PlainReview extends Screen {
  static override styles = [
    base,
    page,
    onSlate,
    panels,
    matNoteStyles,
    css`
      ol {
        display: grid;
        grid-template-columns: repeat(auto-fill, minmax(min(100%, max(11rem, 30%)), 1fr));
        gap: 1rem;
        text-align: center;
      }
      pub-box {
        aspect-ratio: 3 / 2;
      }
    `,
  ];

  @property({ attribute: false }) route!: ReviewRoute;

  #boxes(game: Game): unknown {
    const hands = game.hands
      .filter(isOver)
      .filter((hand) => seatOf(game.header, hand).kind !== 'opponent');
    if (hands.length === 0) return html`<p class="lead">${t('review-nothing-finished')}</p>`;
    return html`<section class="panel" aria-labelledby="boxes">
      <h2 id="boxes">${t('review-child-boxes')}</h2>
      <ol>
        ${hands.map((hand) => lastLook(game, hand))}
      </ol>
    </section>`;
  }

  protected override render(): TemplateResult {
    const { route } = this;
    const { games, navigation, preferences } = this.services;
    const isStruck = 'struck' in route;
    const stored = isStruck ? route.struck : games.game(route.gameId);
    const game = withCurrentNames(stored, preferences.naming);
    const ask = html`<button @click=${() => navigation.go({ ...route, isAskedFor: true })}>
      ${t('review-child-ask')}
    </button>`;
    return html`${this.header(t('review-title'), ask)}
    ${!isStruck && route.mat ? matNote(route.mat, game, true) : nothing}
    ${game.status === 'finished' ? html`<game-summary .game=${game} .isStruck=${isStruck} .isUngraded=${true}></game-summary>` : nothing}
    ${this.#boxes(game)}`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'plain-review': PlainReview;
  }
}
