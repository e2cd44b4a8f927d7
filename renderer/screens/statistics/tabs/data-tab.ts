import { Task } from '@lit/task';
import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import type { Copy } from '../../../../shared/storage.ts';
import { redrawOn } from '../../../components/lifetime.ts';
import { ElementWithServices } from '../../../components/element-with-services.ts';
import { eraseSomeones } from '../../../services/people/changes.ts';
import { base } from '../../../styles/base.ts';
import { panels } from '../../../styles/page.ts';
import { number } from '../../../words/format.ts';
import { copyName, YOUR_DATA } from '../../../words/storage.ts';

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
    const { longWork } = this.services;
    return html`<div class="pair">
      ${panel(moving.heading, moving.text, [
        button(moving.backUp, () => longWork.backUp()),
        button(moving.import, () => longWork.importBackup()),
      ])}
      ${panel(spreadsheet.heading, spreadsheet.text, [
        button(spreadsheet.workbook, () => longWork.exportWorkbook()),
        button(spreadsheet.export, () => longWork.exportRounds()),
      ])}
      ${panel(folder.heading, folder.text(found?.path), [button(folder.show, () => this.#showFolder())])}
      ${panel(afresh.heading, afresh.text, [button(afresh.erase, () => eraseSomeones(this.services), 'danger')])}
      <section class="panel wide" aria-labelledby="backups">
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
