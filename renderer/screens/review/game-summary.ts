import { Task } from '@lit/task';
import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { duelOf, type Duel } from '../../../shared/duels/duel.ts';
import { languageInUse, t } from '../../../shared/language/translate.ts';
import { seatOf, type Game } from '../../../shared/rules/game.ts';
import { sendable } from '../../../shared/rules/line-fields.ts';
import { hasOwner } from '../../../shared/rules/record.ts';
import { ElementWithServices } from '../../components/element/element-with-services.ts';
import { icon } from '../../components/icons.ts';
import {
  challengeResults,
  challengeResultStyles,
} from '../../components/sending/challenge-results.ts';
import '../../components/sending/send-button.ts';
import { tellTale } from '../../components/tale-dialog.ts';
import { taleOf } from '../../services/heard/tales-told.ts';
import { base } from '../../styles/base.ts';
import { panels } from '../../styles/page.ts';
import { sentences } from '../../words/formatting/format.ts';
import { gameName, seatName } from '../../words/names.ts';
import { resultOf } from '../../words/table/narration.ts';
import { byPlace, placeText, showingText } from '../../words/table/placings.ts';
import { plainSummaryOf, summaryOf } from './summary.ts';

function placings(game: Game): TemplateResult {
  return html`<ol>
    ${byPlace(game).map(
      (standing) =>
        html`<li>
          <span class="place">${placeText(game, standing)}</span>
          <strong>${seatName(seatOf(game.header, standing))}</strong>
          <span class="soft">${showingText(game, standing)}</span>
        </li>`,
    )}
  </ol>`;
}

/** How a finished game ended, with all that its result had no room for. */
@customElement('game-summary')
export class GameSummary extends ElementWithServices {
  static override styles = [
    base,
    panels,
    challengeResultStyles,
    css`
      ol {
        display: grid;
        grid-template-columns: auto minmax(0, max-content) auto;
        gap: 0.2rem 0.9rem;
        justify-content: start;
        overflow-wrap: anywhere;
      }
      li {
        display: grid;
        grid-column: 1 / -1;
        grid-template-columns: subgrid;
      }
      .place {
        color: var(--accent);
      }
    `,
  ];

  @property({ attribute: false }) game!: Game;
  /** Such a game has no part in a record, a streak or a tale. */
  @property({ attribute: false }) isStruck = false;
  @property({ attribute: false }) isUngraded = false;

  readonly #lines = new Task(this, {
    args: () => [languageInUse()],
    task: async (): Promise<string[]> => {
      if (this.isStruck) return [];
      const { services, game } = this;
      return this.isUngraded
        ? plainSummaryOf(services, game)
        : summaryOf(services, game, this.#duel);
    },
  });
  readonly #tale = new Task(this, {
    args: () => [],
    task: () => (this.isStruck ? undefined : taleOf(this.services, this.game)),
  });

  get #duel(): Duel | undefined {
    const { header } = this.game;
    return duelOf(header, this.services.challenges.shownOn(header.id));
  }

  #button(): unknown {
    const tale = this.#tale.value;
    if (sendable(this.game)) return html`<div><send-button .game=${this.game}></send-button></div>`;
    if (!tale) return nothing;
    return html`<div>
      <button @click=${() => tellTale(this.services, this.game.header.id, tale)}>
        ${icon('book')}${t('tales-ask')}
      </button>
    </div>`;
  }

  protected override render(): TemplateResult {
    const { game } = this;
    const { heading, figures, caption, reason } = resultOf(game, this.#duel);
    const ending = game.header.tie
      ? sentences(`${gameName(game.header)}.`, `${heading}.`, `${caption}.`)
      : sentences(`${heading}.`, reason ?? `${figures}.`);
    return html`<section class="panel" aria-labelledby="ending">
      <h2 id="ending">${t('summary-heading')}</h2>
      <p>${ending}</p>
      ${hasOwner(game.header) ? nothing : placings(game)} ${challengeResults(this.services, game)}
      ${this.#lines.value?.map((line) => html`<p>${line}</p>`)} ${this.#button()}
    </section>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'game-summary': GameSummary;
  }
}
