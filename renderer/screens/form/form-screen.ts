import { Task } from '@lit/task';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { HELD_CHOICES, RATED_CHOICES, type Form } from '../../../shared/form/form.ts';
import type { TitleId } from '../../../shared/form/titles.ts';
import { t } from '../../../shared/language/translate.ts';
import { icon } from '../../components/icons.ts';
import { redrawOn } from '../../components/element/lifetime.ts';
import '../../components/marge/portrait.ts';
import { Screen } from '../../components/element/screen.ts';
import { base } from '../../styles/base.ts';
import { page, panels } from '../../styles/page.ts';
import type { Expression } from '../../words/marge/expression.ts';
import { refusalText } from '../../words/refusals.ts';
import { rich } from '../../words/formatting/rich.ts';
import { formStyles } from './form.styles.ts';
import { boardStyles, honoursBoard } from './honours-board.ts';
import { groundsOf, ratingFigure, wayUpFrom } from './standing.ts';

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
      <span class="unseen">${t('marge-speaks')} </span
      >${title ? t(`form-verdict-${title}`) : t('form-verdict-untitled')}
    </p>`;
    return html`<section class="panel standing" aria-label=${t('form-standing')}>
      <marge-portrait .expression=${title ? EXPRESSIONS[title] : 'calm'}></marge-portrait>
      <div class="title">
        ${title && isProvisional ? html`<p class="provisional">${t('form-provisional')}</p>` : nothing}
        <h2>${title ? t(`title-${title}`) : t('form-untitled')}</h2>
        ${this.services.preferences.settings.talk === 'silent' ? nothing : verdict}
      </div>
      ${
        title && rating !== null
          ? html`<p class="rating">
                ${rich('form-rating', { rating: html`<strong>${ratingFigure(rating).toString()}</strong>` })}
              </p>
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
          ? html`<h3>${t('form-habit', { habit: habit.name })}</h3>
              <p>
                ${t(`habit-${habit.name}-advice`)}<br />${t('form-without-habit', { rating: ratingFigure(habit.ratingWithout) })}
              </p>`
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
          ${icon('hint')}${t('form-practise')}
        </button>`
      : html`<button class="primary" @click=${() => this.giveCommand('new-match')}>
          ${t('form-play')}
        </button>`;
  }

  #content(): unknown {
    const form = this.#form.value;
    if (!form) return nothing;
    if (!form.ok) {
      return html`<section class="panel empty">
        <h2>${t('form-unread')}</h2>
        <p>${refusalText(form.refusal)}</p>
        <button @click=${() => this.#form.run()}>${t('form-retry')}</button>
      </section>`;
    }
    return html`<div class="form">
        ${this.#standing(form.value)} ${this.#wayUp(form.value)} ${honoursBoard(form.value.title)}
      </div>
      <details>
        <summary>${t('form-method')}</summary>
        <div class="stack">
          <p>${t('form-method-rating', { choices: RATED_CHOICES })}</p>
          <p>${t('form-method-games')}</p>
          <p>${t('form-method-titles', { choices: HELD_CHOICES })}</p>
        </div>
      </details>`;
  }

  protected override render(): TemplateResult {
    return html`${this.header(t('form-title'), this.#nextStep())}${this.#content()}`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'form-screen': FormScreen;
  }
}
