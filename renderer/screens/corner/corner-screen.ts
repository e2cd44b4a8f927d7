import { Task } from '@lit/task';
import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { languageInUse, t } from '../../../shared/language/translate.ts';
import { redrawOn } from '../../components/element/lifetime.ts';
import '../../components/marge/portrait.ts';
import '../../components/mats/mat.ts';
import { Screen } from '../../components/element/screen.ts';
import { tileRow, tileRowStyles } from '../../components/tile-row.ts';
import { base } from '../../styles/base.ts';
import { page } from '../../styles/page.ts';
import { cornerStyles } from './corner.styles.ts';
import { everyKeepsake, type Keepsake } from '../../services/keepsakes.ts';

const MATS_FANNED = 3;

function pictureOf({ screen, mats = [] }: Keepsake): unknown {
  switch (screen) {
    case 'mats':
      return mats.slice(-MATS_FANNED).map((id) => html`<beer-mat mat=${id} earned></beer-mat>`);
    case 'form':
      return html`<svg class="rosette" viewBox="0 0 100 100">
        <path class="ribbons" d="M34 55 22 95l15-6 9 10 6-38zM66 55l12 40-15-6-9 10-6-38z" />
        <circle class="pleats" cx="50" cy="38" r="29" pathLength="40" />
        <circle class="face" cx="50" cy="38" r="26" />
        <path class="star" d="m50 20 5 12 13 1-10 9 3 13-11-7-11 7 3-13-10-9 13-1z" />
      </svg>`;
    case 'tales':
      return html`<marge-portrait .expression=${'laughing'}></marge-portrait>`;
    case 'practice':
      return tileRow([2, 3, 5]);
    case 'course':
      return tileRow([6, 7, 8]);
  }
}

/** One door for all that the player has gathered. Only what has something in it is shown. */
@customElement('corner-screen')
export class CornerScreen extends Screen {
  static override styles = [base, page, tileRowStyles, cornerStyles];

  readonly #keepsakes = new Task(this, {
    args: () => [this.services.longWork.finished, languageInUse()] as const,
    task: () => everyKeepsake(this.services),
  });

  constructor() {
    super();
    redrawOn(this, () => [this.services.longWork]);
  }

  #card(keepsake: Keepsake): TemplateResult {
    const { screen, line, isNews } = keepsake;
    return html`<button
      class=${isNews ? 'keepsake news' : 'keepsake'}
      aria-description=${line}
      @click=${() => this.services.navigation.go({ screen })}
    >
      <div class="picture ${screen}" aria-hidden="true">${pictureOf(keepsake)}</div>
      <strong
        >${screen === 'mats' ? t('mats-title', { isChild: this.services.household.playing.isChild }) : t(`corner-card-${screen}`)}</strong
      >
      <span aria-hidden="true">${line}</span>
    </button>`;
  }

  protected override render(): TemplateResult {
    return html`${this.header(t('corner-title'))}
      <div class="shelf">${this.#keepsakes.value?.map((keepsake) => this.#card(keepsake))}</div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'corner-screen': CornerScreen;
  }
}
