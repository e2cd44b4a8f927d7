import { Task } from '@lit/task';
import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { t } from '../../../../shared/language/translate.ts';
import type { Copy } from '../../../../shared/storage.ts';
import { redrawOn } from '../../../components/element/lifetime.ts';
import { ElementWithServices } from '../../../components/element/element-with-services.ts';
import { eraseSomeones } from '../../../services/people/changes.ts';
import { base } from '../../../styles/base.ts';
import { panels } from '../../../styles/page.ts';
import { number } from '../../../words/formatting/format.ts';
import { rich } from '../../../words/formatting/rich.ts';
import { copyName } from '../../../words/saving/storage.ts';

function button(label: string, press: () => unknown, kind = ''): TemplateResult {
  return html`<button class=${kind} @click=${press}>${label}</button>`;
}

function panel(heading: string, text: unknown, buttons: TemplateResult[]): TemplateResult {
  return html`<section class="panel">
    <h2>${heading}</h2>
    <p>${text}</p>
    <div class="row">${buttons}</div>
  </section>`;
}

@customElement('data-tab')
export class DataTab extends ElementWithServices {
  static override styles = [
    base,
    panels,
    css`
      .panel {
        grid-template-rows: auto 1fr auto;
      }
    `,
  ];

  readonly #folder = new Task(this, {
    args: () => [this.services.longWork.finished],
    task: () => this.services.bridge.dataFolder(),
  });

  constructor() {
    super();
    redrawOn(this, () => [this.services.longWork]);
  }

  async #showFolder(): Promise<void> {
    const shown = await this.services.bridge.showDataFolder();
    if (!shown.ok)
      await this.services.questions.tell(() => ({
        heading: t('data-folder-not-shown-heading'),
        body: t('data-folder-not-shown-body'),
      }));
  }

  #backupTable(copies: readonly Copy[]): TemplateResult {
    const row = (copy: Copy): TemplateResult =>
      html`<tr>
        <th scope="row" id=${copy.name}>${copyName(copy)}</th>
        <td class="number">
          ${copy.games === null ? t('data-backups-uncounted') : number(copy.games)}
        </td>
        <td class="number">
          <button
            aria-describedby=${copy.name}
            @click=${() => this.services.longWork.restore(copy)}
          >
            ${t('data-backups-restore')}
          </button>
        </td>
      </tr>`;
    return html`<table aria-labelledby="backups">
      <thead>
        <tr>
          <th scope="col">${t('data-backups-made')}</th>
          <th scope="col" class="number">${t('data-backups-games')}</th>
          <th scope="col"><span class="unseen">${t('data-backups-action')}</span></th>
        </tr>
      </thead>
      <tbody>
        ${repeat(copies, ({ name }) => name, row)}
      </tbody>
    </table>`;
  }

  protected override render(): TemplateResult {
    const found = this.#folder.value?.ok ? this.#folder.value.value : undefined;
    const place = rich('data-folder-text', { path: html`<code>${found?.path}</code>` });
    const { longWork } = this.services;
    return html`<div class="pair">
      ${panel(t('data-moving-heading'), t('data-moving-text'), [
        button(t('data-back-up'), () => longWork.backUp()),
        button(t('data-import'), () => longWork.importBackup()),
      ])}
      ${panel(t('data-spreadsheet-heading'), t('data-spreadsheet-text'), [
        button(t('data-workbook'), () => longWork.exportWorkbook()),
        button(t('data-export'), () => longWork.exportRounds()),
      ])}
      ${panel(t('data-folder-heading'), place, [button(t('data-folder-show'), () => this.#showFolder())])}
      ${panel(t('data-afresh-heading'), t('data-afresh-text'), [button(t('data-erase'), () => eraseSomeones(this.services), 'danger')])}
      <section class="panel wide" aria-labelledby="backups">
        <h2 id="backups">${t('data-backups-heading')}</h2>
        <p>${t('data-backups-text')}</p>
        ${found?.copies.length ? this.#backupTable(found.copies) : nothing}
      </section>
    </div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'data-tab': DataTab;
  }
}
