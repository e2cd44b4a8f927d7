import { Task } from '@lit/task';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { Form } from '../../../shared/form/form.ts';
import type { TitleId } from '../../../shared/form/titles.ts';
import { t } from '../../../shared/language/translate.ts';
import { icon } from '../../components/icons.ts';
import { redrawOn } from '../../components/lifetime.ts';
import '../../components/marge/portrait.ts';
import { Screen } from '../../components/screen.ts';
import { base } from '../../styles/base.ts';
import { page, panels } from '../../styles/page.ts';
import { HABITS } from '../../words/coach.ts';
import { FORM, ratingText, VERDICTS } from '../../words/form.ts';
import type { Expression } from '../../words/marge/expression.ts';
import { refusalText } from '../../words/refusals.ts';
import { TITLE_NAMES } from '../../words/titles.ts';
import { formStyles } from './form.styles.ts';
import { boardStyles, honoursBoard } from './honours-board.ts';
import { groundsOf, wayUpFrom } from './standing.ts';

const EXPRESSIONS: Readonly<Record<TitleId, Expression>> = {
  'glass-collector': 'calm',
  'passing-trade': 'wry',
  regular: 'wry',
  'dark-horse': 'thinking',
  'old-hand': 'pleased',
  'pub-champion': 'laughing',
  'marges-equal': 'surprised',
};

/** The ladder of titles, where the player stands on it, and the way up. */
@customElement('form-screen')
export class FormScreen extends Screen {
  static override styles = [base, page, panels, boardStyles, formStyles];

  readonly #form = new Task(this, {
    // An import or an erase can end while this is on screen.
    args: () => [this.services.longWork.finished],
    task: async () => {
      await this.services.games.settled();
      return this.services.bridge.form();
    },
  });

  constructor() {
    super();
    redrawOn(this, () => [this.services.longWork, this.services.preferences]);
  }

  #standing(form: Form): TemplateResult {
    const { title, rating, isProvisional } = form;
    const verdict = html`<p class="verdict">
      <span class="unseen">${t('marge-speaks')} </span>${title ? VERDICTS[title] : FORM.unseen}
    </p>`;
    return html`<section class="panel standing" aria-label=${FORM.standing}>
      <marge-portrait .expression=${title ? EXPRESSIONS[title] : 'calm'}></marge-portrait>
      <div class="title">
        ${title && isProvisional ? html`<p class="provisional">${FORM.provisional}</p>` : nothing}
        <h2>${title ? TITLE_NAMES[title] : FORM.untitled}</h2>
        ${this.services.preferences.settings.talk === 'silent' ? nothing : verdict}
      </div>
      ${
        title && rating !== null
          ? html`<p class="rating"><strong>${ratingText(rating)}</strong> ${FORM.outOf}</p>
              <p class="grounds soft small">${groundsOf(form).join(' ')}</p>`
          : nothing
      }
    </section>`;
  }

  #wayUp(form: Form): TemplateResult {
    const { heading, text, progress } = wayUpFrom(form);
    const habit = form.title && form.habit;
    return html`<section class="panel" aria-labelledby="way">
      <h2 id="way">${heading}</h2>
      <div class="gauge" aria-hidden="true" .style=${`--progress: ${progress}`}></div>
      <p>${text}</p>
      ${
        habit
          ? html`<h3>${FORM.habit(HABITS[habit.name].name)}</h3>
              <p>${HABITS[habit.name].advice}<br />${FORM.without(habit.ratingWithout)}</p>`
          : nothing
      }
    </section>`;
  }

  /** In the header, where it is in view at any zoom. */
  #nextStep(): unknown {
    const form = this.#form.value;
    if (!form?.ok) return nothing;
    return form.value.title && form.value.habit
      ? html`<button class="primary" @click=${() => this.giveCommand('practice')}>
          ${icon('hint')}${FORM.practice}
        </button>`
      : html`<button class="primary" @click=${() => this.giveCommand('new-match')}>
          ${FORM.play}
        </button>`;
  }

  #content(): unknown {
    const form = this.#form.value;
    if (!form) return nothing;
    if (!form.ok) {
      return html`<section class="panel empty">
        <h2>${FORM.unread}</h2>
        <p>${refusalText(form.refusal)}</p>
        <button @click=${() => this.#form.run()}>${FORM.retry}</button>
      </section>`;
    }
    return html`<div class="form">
        ${this.#standing(form.value)} ${this.#wayUp(form.value)} ${honoursBoard(form.value.title)}
      </div>
      <details>
        <summary>${FORM.method}</summary>
        <div class="stack">${FORM.explanation.map((text) => html`<p>${text}</p>`)}</div>
      </details>`;
  }

  protected override render(): TemplateResult {
    return html`${this.header(FORM.title, this.#nextStep())}${this.#content()}`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'form-screen': FormScreen;
  }
}
