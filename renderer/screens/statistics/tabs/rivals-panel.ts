import { html, nothing, type TemplateResult } from 'lit';
import type { Outcome } from '../../../../shared/formats/format.ts';
import { t } from '../../../../shared/language/translate.ts';
import type { RivalRecord } from '../../../../shared/statistics/figures.ts';
import { OUTCOMES } from '../../../../shared/statistics/history.ts';
import { tableHead } from '../../../components/table-head.ts';
import { number } from '../../../words/formatting/format.ts';
import { friendName } from '../../../words/names.ts';
import { byName } from '../../../words/statistics/league.ts';
import { link } from '../headline.ts';
import { games, type Page } from '../page.ts';
import { friendRenamer } from './friend-renamer.ts';

const timesMet = ({ won, lost, tied }: RivalRecord): number => won + lost + tied;

function leaderText({ name, won, lost }: RivalRecord): string {
  if (won === lost) return t('rivals-level');
  return won > lost ? t('rivals-you-lead') : t('rivals-rival-leads', { name: friendName(name) });
}

function rivalRow(page: Page, record: RivalRecord): TemplateResult {
  const { name } = record;
  const cell = (count: number, result?: Outcome): TemplateResult => {
    const text = number(count);
    const label = t('rivals-cell', {
      games: count,
      name: friendName(name),
      result: result ?? 'played',
    });
    const to = games({ challenger: name, result });
    return html`<td class="number">${count > 0 ? link(page, { text, label, to }) : text}</td>`;
  };
  return html`<tr>
    <th scope="row">${friendName(name)}</th>
    <td>${leaderText(record)}</td>
    ${OUTCOMES.map((result) => cell(record[result], result))} ${cell(timesMet(record))}
  </tr>`;
}

/** The head-to-head with each rival, once there is one. */
export function rivalsPanel(page: Page, rivals: readonly RivalRecord[]): unknown {
  if (rivals.length === 0) return nothing;
  const inOrder = rivals.toSorted(
    (one, other) => timesMet(other) - timesMet(one) || byName(one.name, other.name),
  );
  const counts = [
    ...OUTCOMES.map((result) => t(`rivals-column-${result}`)),
    t('rivals-column-games'),
  ];
  return html`<section class="panel">
    <h2 id="rivals">${t('rivals-heading')}</h2>
    <div class="scroller">
      <table aria-labelledby="rivals">
        ${tableHead([t('rivals-column-rival'), t('rivals-column-leader')], counts)}
        <tbody>
          ${inOrder.map((record) => rivalRow(page, record))}
        </tbody>
      </table>
    </div>
    <p class="soft small">${t('rivals-note')}</p>
    ${friendRenamer(
      page,
      rivals.map(({ name }) => name),
    )}
  </section>`;
}
