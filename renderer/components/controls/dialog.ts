import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { t } from '../../../shared/language/translate.ts';
import { focusedElement } from './focus-towards.ts';
import { icon } from '../icons.ts';
import { whileConnected } from '../element/lifetime.ts';
import '../live-log.ts';
import { ElementWithServices } from '../element/element-with-services.ts';

/** Keeps the `<dialog>` inside it open for as long as it is in the page, then gives the focus back. */
@customElement('open-dialog')
export class OpenDialog extends ElementWithServices {
  static override styles = css`
    :host {
      display: contents;
    }
  `;

  constructor() {
    super();
    whileConnected(this, () => {
      const { dialogs, questions } = this.services;
      const close = dialogs.open();
      let opener: HTMLElement | undefined;
      const show = async (): Promise<void> => {
        // A dialog that this one replaces must first have returned the focus.
        await this.updateComplete;
        const dialog = this.querySelector('dialog');
        // One that was slow to load waits for a question, which it would otherwise bury.
        const mustWait = questions.current && !this.hasAttribute('is-question');
        if (!this.isConnected || !dialog || dialog.open || mustWait) return;
        opener = focusedElement();
        dialog.showModal();
      };
      const stopWaiting = dialogs.watch(() => void show());
      void show();
      return () => {
        stopWaiting();
        close();
        opener?.focus({ preventScroll: true });
      };
    });
  }

  protected override render(): TemplateResult {
    return html`<slot></slot>`;
  }
}

export const dialogStyles = css`
  dialog {
    width: var(--width, 33rem);
    max-width: calc(100vw - 1.5rem);
    max-height: calc(100vh - 1.5rem);
    padding: 1.1rem 1.4rem 1.3rem;
    border: 1px solid var(--edge);
    border-radius: 1rem;
    color: var(--ink);
    background: var(--paper);
    box-shadow: 0 1.2rem 3rem -0.5rem black;
    scrollbar-color: var(--edge) transparent;
    scrollbar-width: thin;
  }
  ::backdrop {
    background: var(--veil);
  }
  dialog > .title {
    display: flex;
    gap: 1rem;
    align-items: center;
    justify-content: space-between;
    min-height: 2.4rem;
    margin-bottom: 0.5rem;
  }
  dialog > .title h2 {
    font-size: 1.35rem;
    overflow-wrap: anywhere;
  }
  dialog > .title .close {
    margin: -0.4rem -0.7rem;
  }
  dialog > .actions button {
    min-width: 5.5rem;
    overflow-wrap: anywhere;
  }
  /* In a small window the words scroll, and the buttons stay. */
  dialog > .actions,
  dialog .stuck {
    position: sticky;
    bottom: -1.3rem;
    justify-content: end;
    margin: 0.5rem -0.5rem -1.3rem;
    padding: 0.6rem 0.5rem min(1.3rem, 4vh);
    background: var(--paper);
  }
`;

interface Modal {
  readonly heading: string;
  readonly body: unknown;
  /** Its buttons. Without any, it gets a close button. */
  readonly actions?: TemplateResult;
  /** Buttons beside the heading. The close button still has the focus first. */
  readonly asides?: unknown;
  /** Called on Escape or the close button. The owner closes it by no longer rendering it. */
  readonly dismiss: () => void;
  readonly isQuestion?: boolean;
}

/** A native modal dialog. It has its own live region, since it makes the page's inert. */
export function modal(parts: Modal): TemplateResult {
  const { heading, body, actions, asides, dismiss, isQuestion } = parts;
  const onKey = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape' || (event.target as Element).closest('select:open')) return;
    event.preventDefault();
    event.stopPropagation();
    dismiss();
  };
  const close = html`<button
    class="quiet close"
    ?autofocus=${asides !== undefined}
    aria-label=${t('control-close')}
    @click=${dismiss}
  >
    ${icon('close')}
  </button>`;
  return html`<open-dialog ?is-question=${isQuestion}>
    <dialog
      aria-labelledby="dialog-title"
      aria-describedby=${actions ? 'dialog-body' : nothing}
      closedby="none"
      @keydown=${onKey}
    >
      <div class="title">
        <h2 id="dialog-title">${heading}</h2>
        ${asides} ${actions ? nothing : close}
      </div>
      <div id="dialog-body" class="stack">${body}</div>
      ${actions ? html`<div class="row actions">${actions}</div>` : nothing}
      <live-log></live-log>
    </dialog>
  </open-dialog>`;
}

declare global {
  interface HTMLElementTagNameMap {
    'open-dialog': OpenDialog;
  }
}
