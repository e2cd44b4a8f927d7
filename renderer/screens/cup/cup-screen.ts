import { Task } from '@lit/task';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import type { CupRecord, Winner } from '../../../shared/cup/progress.ts';
import { isHarder, moodInTie, sameTie, type Tie } from '../../../shared/cup/ties.ts';
import { t } from '../../../shared/language/translate.ts';
import { opponentIn } from '../../../shared/opponents/index.ts';
import { redrawOn } from '../../components/element/lifetime.ts';
import '../../components/marge/portrait.ts';
import { quote } from '../../components/marge/quote.ts';
import { portraitOf } from '../../components/portrait.ts';
import { Screen } from '../../components/element/screen.ts';
import { TROPHY } from '../../components/trophy.ts';
import { base } from '../../styles/base.ts';
import { page, panels } from '../../styles/page.ts';
import { tipFor } from '../../words/cup/guests.ts';
import { opponentOfTie, stageName } from '../../words/cup/tie-names.ts';
import { dayName } from '../../words/formatting/format.ts';
import type { Expression } from '../../words/marge/expression.ts';
import { isolated } from '../../words/names.ts';
import { nameOf } from '../../words/household/people.ts';
import { refusalText } from '../../words/refusals.ts';
import { cupStyles } from './cup.styles.ts';
import { drawOf, type Draw } from './draw.ts';

function face(tie: Tie, expression: Expression): TemplateResult {
  return html`<div class="face" aria-hidden="true">
    ${portraitOf(opponentIn(moodInTie(tie)), expression)}
  </div>`;
}

function margeSays(words: string, expression: Expression): TemplateResult {
  return html`<div class="says">
    <marge-portrait aria-hidden="true" expression=${expression}></marge-portrait>
    <p>${quote(words)}</p>
  </div>`;
}

function ladder({ ties, next, underWay }: Draw): TemplateResult {
  return html`<ol class="draw" aria-label=${t('cup-draw')}>
    ${ties.map(({ tie, passed }) => {
      const isNext = sameTie(tie, next);
      const waiting = isNext ? (underWay ? t('cup-under-way') : t('cup-next')) : stageName(tie);
      return html`<li class=${passed ? 'passed' : ''} aria-current=${isNext}>
        ${face(tie, passed ? 'pleased' : 'calm')}
        <strong>${opponentOfTie(tie)}</strong>
        ${passed ? html`<span aria-hidden="true">${t('cup-totals', { total: passed.total, theirs: passed.theirs })}</span><span class="unseen">${t('cup-passed', { total: passed.total, theirs: passed.theirs })}</span>` : html`<span>${waiting}</span>`}
      </li>`;
    })}
  </ol>`;
}

/** The draw, the tie to play next, and the board of those who have won. */
@customElement('cup-screen')
export class CupScreen extends Screen {
  static override styles = [base, page, panels, cupStyles];

  @state() private isSigning = false;
  readonly #record = new Task(this, {
    args: () => [this.services.longWork.finished] as const,
    task: async () => {
      const { bridge, games } = this.services;
      await games.settled();
      await games.refresh();
      return bridge.cup();
    },
    onComplete: () => void this.updateComplete.then(() => this.#focusFirst()),
  });

  constructor() {
    super();
    redrawOn(this, () => [this.services.longWork]);
  }

  /** Unless the player has already gone elsewhere on the page. */
  #focusFirst(): void {
    if (this.shadowRoot?.activeElement?.matches('h1')) this.focus();
  }

  #playButton(tie: Tie, label: string): TemplateResult {
    const play = (): Promise<void> => this.services.launcher.startTie(tie);
    return html`<button class="primary floats" data-first @click=${play}>${label}</button>`;
  }

  #buttons({ next, underWay }: Draw): TemplateResult {
    if (!underWay) return this.#playButton(next, t(`billing-play-${next.against}`));
    const { launcher, navigation } = this.services;
    const resume = (): Promise<void> =>
      navigation.go({ screen: 'table', gameId: underWay.header.id });
    return html`<button class="primary floats" data-first @click=${resume}>
        ${t('cup-resume')}
      </button>
      <button @click=${() => launcher.startTie(next)}>${t('cup-restart')}</button>`;
  }

  #nextTie(draw: Draw): TemplateResult {
    const { next } = draw;
    const introduction = t(`billing-introduction-${next.against}`);
    return html`<section class="panel billing" aria-labelledby="billing">
      ${face(next, 'pleased')}
      <div class="words">
        <h2 id="billing">${t(`billing-title-${next.against}`)}</h2>
        <p class="soft">${quote(introduction)}</p>
        <p><strong>${t('cup-house-rule')}</strong> ${t(`billing-rule-${next.against}`)}</p>
        ${margeSays(tipFor(next), 'wry')}
        <div class="row">${this.#buttons(draw)}</div>
      </div>
    </section>`;
  }

  #presentation({ next }: Draw, cup: number): TemplateResult {
    const wasHarder = isHarder({ cup });
    return html`<section class="panel billing" aria-labelledby="billing">
      <div class="face prize">${TROPHY}</div>
      <div class="words">
        <h2 id="billing">${wasHarder ? t('cup-won-harder') : t('cup-won')}</h2>
        ${margeSays(wasHarder ? t('cup-harder-presentation') : t('cup-presentation'), 'pleased')}
        <p class="soft">${t('cup-harder-terms')}</p>
        <div class="row">${this.#playButton(next, t('cup-play-harder'))}</div>
      </div>
    </section>`;
  }

  /** Somebody who plays alone has never been asked their name. */
  #signButton(): TemplateResult {
    const sign = async (): Promise<void> => {
      await import('../../components/people/edit-person-dialog.ts');
      this.isSigning = true;
    };
    return html`<button aria-haspopup="dialog" @click=${sign}>${t('cup-sign')}</button>`;
  }

  #signing(): unknown {
    if (!this.isSigning) return nothing;
    const dismiss = (): void => {
      this.isSigning = false;
      // Its button goes once there is a name, and would take the focus with it.
      void this.updateComplete.then(() => this.focus());
    };
    return html`<edit-person-dialog .dismiss=${dismiss}></edit-person-dialog>`;
  }

  #board(winners: readonly Winner[]): unknown {
    if (winners.length === 0) return nothing;
    const { people, playing } = this.services.household;
    const line = ({ person, day, harderCups }: Winner): unknown => {
      const winner = people.find(({ id }) => id === person);
      if (!winner) return nothing;
      return html`<li>
        <strong
          >${winner.name === null && people.length === 1 ? t('cup-you') : isolated(nameOf(winner))}</strong
        >
        <span>${dayName(day)}</span>
        ${harderCups > 0 ? html`<span class="star">${t('cup-harder-cups', { cups: harderCups })}</span>` : nothing}
        ${winner.name === null && person === playing.id ? this.#signButton() : nothing}
      </li>`;
    };
    return html`<section class="board" aria-labelledby="board">
      <h2 id="board">${t('cup-board')}</h2>
      <ol>
        ${winners.map(line)}
      </ol>
    </section>`;
  }

  #cup({ passed, winners }: CupRecord): TemplateResult {
    const draw = drawOf(passed, this.services.games.unfinished('cup'));
    const terms = isHarder(draw.next) ? t('cup-harder-terms') : t('cup-terms');
    return html`${draw.won ? nothing : html`<p class="terms">${passed.length === 0 ? t('cup-welcome') : nothing} ${terms}</p>`}
      ${ladder(draw)}
      <div class="below">
        ${draw.won ? this.#presentation(draw, draw.won) : this.#nextTie(draw)}
        ${this.#board(winners)}
      </div>`;
  }

  protected override render(): TemplateResult {
    const record = this.#record.value;
    const trouble =
      record?.ok === false && html`<p class="panel">${refusalText(record.refusal)}</p>`;
    return html`${this.header(t('cup-name'))}
    ${record?.ok ? this.#cup(record.value) : trouble || nothing} ${this.#signing()}`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'cup-screen': CupScreen;
  }
}
