import { css, html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { t } from '../../shared/language/translate.ts';
import { isRepair } from '../../shared/storage.ts';
import { dialogStyles, modal } from '../components/controls/dialog.ts';
import { redrawOn } from '../components/element/lifetime.ts';
import { ElementWithServices } from '../components/element/element-with-services.ts';
import { base } from '../styles/base.ts';
import { workHeading } from '../words/saving/storage.ts';

/** Blocks the page during long work. It stands beside the shell, which has to wait for the store. */
@customElement('storage-progress')
export class StorageProgress extends ElementWithServices {
  static override styles = [
    base,
    dialogStyles,
    css`
      :host {
        display: contents;
      }
      progress {
        width: 100%;
        height: 0.7rem;
        appearance: none;
      }
      progress::-webkit-progress-bar {
        border: 1px solid var(--edge);
        border-radius: 1rem;
        background: var(--paper-sunk);
      }
      progress::-webkit-progress-value {
        border-radius: 1rem;
        background: var(--brass);
      }
    `,
  ];

  constructor() {
    super();
    redrawOn(this, () => [this.services.storage]);
  }

  protected override render(): unknown {
    const { work } = this.services.storage.status;
    if (!work) return nothing;
    const { stage, done } = work.progress;
    // Main lets only the player's own tasks be cancelled.
    const cancel = (): void => void this.services.bridge.cancelWork();
    return modal({
      heading: workHeading(work.kind),
      dismiss: cancel,
      body: html`<p role="status">${t(`work-stage-${stage}`)}</p>
        <progress aria-label=${t('work-progress')} value=${done ?? nothing}></progress>`,
      actions: isRepair(work.kind)
        ? html`<p class="soft small">${t('work-safe-to-quit')}</p>`
        : html`<button @click=${cancel}>${t('work-cancel')}</button>`,
    });
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'storage-progress': StorageProgress;
  }
}
