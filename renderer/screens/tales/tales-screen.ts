import { Task } from '@lit/task';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { itemAt } from '../../../shared/lists.ts';
import { icon } from '../../components/icons.ts';
import { redrawOn } from '../../components/lifetime.ts';
import '../../components/marge/portrait.ts';
import { Screen } from '../../components/screen.ts';
import { isHeard, talesFor } from '../../services/heard/tales-told.ts';
import { base } from '../../styles/base.ts';
import { page, panels } from '../../styles/page.ts';
import { REREADING, TELLING } from '../../words/marge/tale-labels.ts';
import { CHAPTERS, TALES } from '../../words/marge/tales/index.ts';
import type { Tale } from '../../words/marge/tales/tale.ts';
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
    this.services.announcer.say(TELLING.aloud(tale));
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
          <span>${tale.title}</span> <span class="soft">${tale.year}</span>
        </button>
      </li>`;
    const chapters = CHAPTERS.map(({ title, tales }) => {
      const entries = tales.filter((tale) => heard.includes(tale)).map(entry);
      if (entries.length === 0) return nothing;
      return html`<h2>${title}</h2>
        <ol>
          ${entries}
        </ol>`;
    });
    const toCome = this.#tellable.length - heard.length;
    const ending = heard.length < TALES.length ? REREADING.restWait : REREADING.allTold;
    return html`<nav class="panel" aria-label=${REREADING.contents}>
      <div class="chapters">${chapters}</div>
      <p class="soft small">${toCome > 0 ? REREADING.toCome(toCome) : ending}</p>
    </nav>`;
  }

  #leaf(heard: readonly Tale[], tale: Tale): TemplateResult {
    const index = heard.indexOf(tale);
    const [earlier, later] = [heard[index - 1], heard[index + 1]];
    return html`<article class="sheet" aria-labelledby="tale">
      <div class="heading">
        <hgroup>
          <p>${tale.year}</p>
          <h2 id="tale">${tale.title}</h2>
        </hgroup>
        <marge-portrait .expression=${tale.expression}></marge-portrait>
      </div>
      <div class="text">${tale.paragraphs.map((text) => html`<p>${text}</p>`)}</div>
      <div class="turning">
        <button class="quiet" aria-disabled=${!earlier} @click=${() => this.#open(earlier)}>
          ${icon('back')}${REREADING.earlier}
        </button>
        <p class="soft small">
          ${REREADING.place(this.#tellable.indexOf(tale) + 1, this.#tellable.length)}
        </p>
        <button class="quiet" aria-disabled=${!later} @click=${() => this.#open(later)}>
          ${REREADING.later}${icon('forward')}
        </button>
      </div>
    </article>`;
  }

  #invitation(): TemplateResult {
    const play = (): void => this.giveCommand('new-match');
    return html`<section class="panel empty">
      <marge-portrait .expression=${'wry'}></marge-portrait>
      <h2>${REREADING.noneYet}</h2>
      <p>${REREADING.invitation}</p>
      <button class="primary" @click=${play}>${REREADING.play}</button>
    </section>`;
  }

  #trouble(): TemplateResult {
    return html`<section class="panel empty">
      <h2>${REREADING.unread}</h2>
      <button @click=${() => this.#lookUp.run()}>${REREADING.retry}</button>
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
    return html`${this.header(REREADING.title)}${this.#content()}`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'tales-screen': TalesScreen;
  }
}
