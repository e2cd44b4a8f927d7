import { Task } from '@lit/task';
import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import type { Copy } from '../../../../shared/storage.ts';
import { redrawOn } from '../../../components/lifetime.ts';
import { ElementWithServices } from '../../../components/element-with-services.ts';
import { base } from '../../../styles/base.ts';
import { panels } from '../../../styles/page.ts';
import { number } from '../../../words/format.ts';
import { copyName, YOUR_DATA } from '../../../words/storage.ts';

@customElement('data-tab')
export class DataTab extends ElementWithServices {
  static override styles = [
    base,
    panels,
    css`
      .panel {
        grid-template-rows: auto 1fr auto;
      }
      .backups {
        grid-column: 1 / -1;
      }
      tbody th {
        font-weight: inherit;
      }
      td,
      tbody th {
        vertical-align: middle;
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
    if (!shown.ok) await this.services.questions.tell(YOUR_DATA.folder.notShown);
  }

  #backupTable(copies: readonly Copy[]): TemplateResult {
    const { columns, uncounted, restore } = YOUR_DATA.backups;
    const row = (copy: Copy): TemplateResult =>
      html`<tr>
        <th scope="row" id=${copy.name}>${copyName(copy)}</th>
        <td class="number">${copy.games === null ? uncounted : number(copy.games)}</td>
        <td class="number">
          <button
            aria-describedby=${copy.name}
            @click=${() => this.services.longWork.restore(copy)}
          >
            ${restore}
          </button>
        </td>
      </tr>`;
    return html`<table aria-labelledby="backups">
      <thead>
        <tr>
          <th scope="col">${columns.made}</th>
          <th scope="col" class="number">${columns.games}</th>
          <th scope="col"><span class="unseen">${columns.action}</span></th>
        </tr>
      </thead>
      <tbody>
        ${repeat(copies, ({ name }) => name, row)}
      </tbody>
    </table>`;
  }

  protected override render(): TemplateResult {
    const found = this.#folder.value?.ok ? this.#folder.value.value : undefined;
    const { moving, spreadsheet, folder, afresh, backups } = YOUR_DATA;
    return html`<div class="pair">
      <section class="panel">
        <h2>${moving.heading}</h2>
        <p>${moving.text}</p>
        <div class="row">
          <button @click=${() => this.services.longWork.backUp()}>${moving.backUp}</button>
          <button @click=${() => this.services.longWork.importBackup()}>${moving.import}</button>
        </div>
      </section>
      <section class="panel">
        <h2>${spreadsheet.heading}</h2>
        <p>${spreadsheet.text}</p>
        <div class="row">
          <button @click=${() => this.services.longWork.exportWorkbook()}>
            ${spreadsheet.workbook}
          </button>
          <button @click=${() => this.services.longWork.exportRounds()}>
            ${spreadsheet.export}
          </button>
        </div>
      </section>
      <section class="panel">
        <h2>${folder.heading}</h2>
        <p>${folder.text(found?.path)}</p>
        <div class="row"><button @click=${this.#showFolder}>${folder.show}</button></div>
      </section>
      <section class="panel">
        <h2>${afresh.heading}</h2>
        <p>${afresh.text}</p>
        <div class="row">
          <button class="danger" @click=${() => this.services.longWork.eraseAll()}>
            ${afresh.erase}
          </button>
        </div>
      </section>
      <section class="panel backups" aria-labelledby="backups">
        <h2 id="backups">${backups.heading}</h2>
        <p>${backups.text}</p>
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
