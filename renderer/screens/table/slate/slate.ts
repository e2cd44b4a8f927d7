import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Duel } from '../../../../shared/duels/duel.ts';
import { refereeOf } from '../../../../shared/formats/index.ts';
import { t } from '../../../../shared/language/translate.ts';
import { itemAt } from '../../../../shared/lists.ts';
import type { Game } from '../../../../shared/rules/game.ts';
import { hasOwner } from '../../../../shared/rules/record.ts';
import { base } from '../../../styles/base.ts';
import { slateStyles } from '../../../styles/slate.ts';
import { slateScore } from '../../../words/formatting/slate-score.ts';
import { formatName } from '../../../words/names.ts';
import { inColumns } from './columns.ts';
import { rowStyles } from './rows.styles.ts';
import { inRows } from './rows.ts';
import { scoreStyles } from './slate.styles.ts';

const FOOTER_LINES = 1.2;

/** The scores, in chalk. Among friends it asks for the height of its `--rows` lines. */
@customElement('score-slate')
export class ScoreSlate extends LitElement {
  static override styles = [base, slateStyles, scoreStyles, rowStyles];

  @property({ attribute: false }) game!: Game;
  /** The index of the hand on the table. */
  @property({ attribute: false }) index = 0;
  @property({ attribute: false }) duel: Duel | undefined;
  @property({ attribute: false }) toBeat: number | undefined;

  /** The score to beat, or else what ends a game among friends. An empty line keeps its room. */
  get #footer(): string | undefined {
    const { header } = this.game;
    if (this.toBeat !== undefined) return t('slate-to-beat', { score: slateScore(this.toBeat) });
    if (refereeOf(header).rounds !== undefined) return undefined;
    return hasOwner(header) ? '' : formatName(header);
  }

  protected override render(): TemplateResult {
    const { game, index, duel } = this;
    const isCompany = !hasOwner(game.header);
    const { table, breadth, ...layout } = isCompany
      ? inRows(game, index)
      : inColumns(game, itemAt(game.hands, index), duel);
    const footer = this.#footer;
    const lines = layout.lines + (footer === undefined ? 0 : FOOTER_LINES);
    this.toggleAttribute('company', isCompany);
    this.style.setProperty('--rows', String(lines));
    return html`<section class="slate" aria-label=${t('slate-name')}>
      <div>
        <div class="chalk" .style=${`--lines: ${lines}; --breadth: ${breadth}`}>
          ${table}
          ${footer === undefined ? nothing : html`<p class="footer" .style=${`--letters: ${footer.length || 1}`}><span class="figures">${footer}</span></p>`}
        </div>
      </div>
    </section>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'score-slate': ScoreSlate;
  }
}
