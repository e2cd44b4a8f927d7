import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { t } from '../../shared/language/translate.ts';
import { Passages } from '../services/announcing/passages.ts';
import { base } from '../styles/base.ts';
import { whileConnected } from './element/lifetime.ts';
import { ElementWithServices } from './element/element-with-services.ts';

/** Enough for a whole round at Instant pace to be read again. */
const MOST_LINES = 40;
/** A screen reader may fetch a passage's text a little after it has heard of it. */
const MOST_PASSAGES = 4;

/** By hand, since Lit's `repeat` leaves a marker behind for each line that it removes. */
function addParagraph(parent: Element, text: string, most: number): void {
  parent.append(Object.assign(document.createElement('p'), { textContent: text }));
  if (parent.childElementCount > most) parent.firstElementChild?.remove();
}

function afterNextFrame(run: () => void): () => void {
  let request = requestAnimationFrame(() => (request = requestAnimationFrame(run)));
  return () => cancelAnimationFrame(request);
}

function element(properties: Partial<ARIAMixin>): HTMLElement {
  return Object.assign(document.createElement('div'), properties);
}

/** Speaks announcements to a screen reader in order, and keeps them in a log that can be browsed. */
@customElement('live-log')
export class LiveLog extends ElementWithServices {
  static override styles = base;

  readonly #log = element({ role: 'log', ariaLive: 'off' });
  readonly #speech = element({ ariaLive: 'polite', ariaRelevant: 'additions' });
  readonly #speechHost = document.createElement('div');

  constructor() {
    super();
    // Closed, so that a tool which searches the page finds each line once: in the log.
    this.#speechHost.attachShadow({ mode: 'closed' }).append(this.#speech);
    // Lines in the last language would be read in this one's voice.
    whileConnected(this, () => this.services.catalogue.watch(() => this.#log.replaceChildren()));
    whileConnected(this, () => {
      const { announcer, clock } = this.services;
      const passages = new Passages(clock, (text, onDrawn) => {
        // Without the extra space, Orca drops a passage of one line as an echo of the log's.
        addParagraph(this.#speech, `${text}\u00a0`, MOST_PASSAGES);
        return afterNextFrame(onDrawn);
      });
      const removeLog = announcer.addLog((line) => {
        addParagraph(this.#log, line, MOST_LINES);
        passages.add(line);
      });
      return () => {
        removeLog();
        passages.stop();
      };
    });
  }

  protected override willUpdate(): void {
    this.#log.ariaLabel = t('control-announcements');
  }

  protected override render(): TemplateResult {
    return html`<div class="unseen">${this.#log}${this.#speechHost}</div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'live-log': LiveLog;
  }
}
