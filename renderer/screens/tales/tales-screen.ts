import { Task } from '@lit/task';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { t } from '../../../shared/language/translate.ts';
import { itemAt } from '../../../shared/lists.ts';
import { icon } from '../../components/icons.ts';
import { redrawOn } from '../../components/element/lifetime.ts';
import '../../components/marge/portrait.ts';
import { Screen } from '../../components/element/screen.ts';
import { isHeard, talesFor } from '../../services/heard/tales-told.ts';
import { base } from '../../styles/base.ts';
import { page, panels } from '../../styles/page.ts';
import { CHAPTERS, TALES } from '../../words/marge/tales/index.ts';
import { paragraphsOf, taleAloud, titleOf, type Tale } from '../../words/marge/tales/tale.ts';
import { talesStyles } from './tales.styles.ts';

/** The tales heard so far, to read again. Of the rest it shows only how many there are. */
@customElement('tales-screen')
export class TalesScreen extends Screen {
  static override styles = [base, page, panels, talesStyles];

  /** Until one is chosen, the book is open at the latest. */
  @state() private chosen: Tale | undefined;

  readonly #lookUp = new Task(this, {
    args: () => [],
    task: async () => ({ hasFailed: !(await this.services.heard.ready()) }),
  });

  constructor() {
    super();
    redrawOn(this, () => [this.services.heard]);
  }

  get #tellable(): Tale[] {
    const { heard, household } = this.services;
    return talesFor(TALES, household.playing, heard.known ?? {});
  }

  async #open(tale: Tale | undefined): Promise<void> {
    if (!tale) return;
    this.chosen = tale;
    this.services.announcer.say(taleAloud(tale));
    await this.updateComplete;
    this.renderRoot.querySelector('article')?.scrollIntoView({ block: 'nearest' });
  }

  protected override updated(): void {
    // Only the list moves: `scrollIntoView` would take the page with it.
    const list = this.renderRoot.querySelector('.chapters');
    const entry = list?.querySelector('[aria-current="true"]')?.getBoundingClientRect();
    if (!list || !entry) return;
    const { top, bottom } = list.getBoundingClientRect();
    list.scrollTop += Math.min(0, entry.top - top) + Math.max(0, entry.bottom - bottom);
  }

  #contents(heard: readonly Tale[], open: Tale): TemplateResult {
    const entry = (tale: Tale): TemplateResult =>
      html`<li>
        <button class="quiet" aria-current=${tale === open} @click=${() => this.#open(tale)}>
          <span>${titleOf(tale)}</span> <span class="soft">${tale.year}</span>
        </button>
      </li>`;
    const chapters = CHAPTERS.map(({ id, tales }) => {
      const entries = tales.filter((tale) => heard.includes(tale)).map(entry);
      if (entries.length === 0) return nothing;
      return html`<h2>${t(`tale-chapter-${id}`)}</h2>
        <ol>
          ${entries}
        </ol>`;
    });
    const toCome = this.#tellable.length - heard.length;
    const ending = heard.length < TALES.length ? t('tales-rest-wait') : t('tales-all-told');
    return html`<nav class="panel" aria-label=${t('tales-contents')}>
      <div class="chapters">${chapters}</div>
      <p class="soft small">${toCome > 0 ? t('tales-to-come', { count: toCome }) : ending}</p>
    </nav>`;
  }

  #leaf(heard: readonly Tale[], tale: Tale): TemplateResult {
    const index = heard.indexOf(tale);
    const [earlier, later] = [heard[index - 1], heard[index + 1]];
    return html`<article class="sheet" aria-labelledby="tale">
      <div class="heading">
        <hgroup>
          <p>${tale.year}</p>
          <h2 id="tale">${titleOf(tale)}</h2>
        </hgroup>
        <marge-portrait .expression=${tale.expression}></marge-portrait>
      </div>
      <div class="text">${paragraphsOf(tale).map((text) => html`<p>${text}</p>`)}</div>
      <div class="turning">
        <button class="quiet" aria-disabled=${!earlier} @click=${() => this.#open(earlier)}>
          ${icon('back')}${t('tales-earlier')}
        </button>
        <p class="soft small">
          ${t('tales-place', { place: this.#tellable.indexOf(tale) + 1, count: this.#tellable.length })}
        </p>
        <button class="quiet" aria-disabled=${!later} @click=${() => this.#open(later)}>
          ${t('tales-later')}${icon('forward')}
        </button>
      </div>
    </article>`;
  }

  #invitation(): TemplateResult {
    const play = (): void => this.giveCommand('new-match');
    return html`<section class="panel empty">
      <marge-portrait .expression=${'wry'}></marge-portrait>
      <h2>${t('tales-none-yet')}</h2>
      <p>${t('tales-invitation')}</p>
      <button class="primary" @click=${play}>${t('tales-play')}</button>
    </section>`;
  }

  #trouble(): TemplateResult {
    return html`<section class="panel empty">
      <h2>${t('tales-unread')}</h2>
      <button @click=${() => this.#lookUp.run()}>${t('tales-retry')}</button>
    </section>`;
  }

  #content(): unknown {
    const { known } = this.services.heard;
    if (!known) return this.#lookUp.value?.hasFailed ? this.#trouble() : nothing;
    const heard = TALES.filter((tale) => isHeard(known, tale));
    if (heard.length === 0) return this.#invitation();
    const open = heard.find((tale) => tale === this.chosen) ?? itemAt(heard, -1);
    return html`<div class="book">${this.#leaf(heard, open)}${this.#contents(heard, open)}</div>`;
  }

  protected override render(): TemplateResult {
    return html`${this.header(t('tales-title'))}${this.#content()}`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'tales-screen': TalesScreen;
  }
}
