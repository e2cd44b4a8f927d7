import { html, nothing, type TemplateResult } from 'lit';
import type { Outcome } from '../../../../shared/formats/format.ts';
import type { RivalRecord } from '../../../../shared/statistics/figures.ts';
import { OUTCOMES } from '../../../../shared/statistics/history.ts';
import { tableHead } from '../../../components/table-head.ts';
import { number } from '../../../words/format.ts';
import { friendName } from '../../../words/names.ts';
import { RIVALS } from '../../../words/statistics/rivals.ts';
import { link } from '../headline.ts';
import { games, type Page } from '../page.ts';
import './friend-renamer.ts';

function rivalRow(page: Page, record: RivalRecord): TemplateResult {
  const { name, won, lost, tied } = record;
  const cell = (count: number, result?: Outcome): TemplateResult => {
    const [text, label] = [number(count), RIVALS.cell(count, name, result)];
    const to = games({ challenger: name, result });
    return html`<td class="number">${count > 0 ? link(page, { text, label, to }) : text}</td>`;
  };
  return html`<tr>
    <th scope="row">${friendName(name)}</th>
    <td>${RIVALS.leader(record)}</td>
    ${OUTCOMES.map((result) => cell(record[result], result))} ${cell(won + lost + tied)}
  </tr>`;
}

/** The head-to-head with each rival, once there is one. */
export function rivalsPanel(page: Page, rivals: readonly RivalRecord[]): unknown {
  if (rivals.length === 0) return nothing;
  const counts = [...OUTCOMES.map((result) => RIVALS.columns[result]), RIVALS.games];
  // History may be narrowed to a name that is no more.
  const clearHistory = (): void => page.relist((listing) => ({ ...listing, only: {} }));
  return html`<section class="panel">
    <h2 id="rivals">${RIVALS.heading}</h2>
    <div class="scroller">
      <table aria-labelledby="rivals">
        ${tableHead([RIVALS.rival, RIVALS.standing], counts)}
        <tbody>
          ${rivals.map((record) => rivalRow(page, record))}
        </tbody>
      </table>
    </div>
    <p class="soft small">${RIVALS.note}</p>
    <friend-renamer
      .friends=${rivals.map(({ name }) => name)}
      .onChange=${clearHistory}
    ></friend-renamer>
  </section>`;
}
