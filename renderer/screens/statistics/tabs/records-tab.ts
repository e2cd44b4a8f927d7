import { html, nothing, type TemplateResult } from 'lit';
import { t } from '../../../../shared/language/translate.ts';
import { OWNER_SEAT } from '../../../../shared/rules/record.ts';
import type { Best, Records } from '../../../../shared/statistics/record-book.ts';
import { tableHead } from '../../../components/table-head.ts';
import { dayName, number, ordinal } from '../../../words/formatting/format.ts';
import { RECORDS } from '../../../words/statistics/record-book.ts';
import { headlines, link, verdict, type Card } from '../headline.ts';
import { hasSoloTotals, rounds, type GameLink, type Page } from '../page.ts';
import { periodOf } from '../period/periods.ts';
import { verdictOnRecords } from './verdicts.ts';

function bestTotalsPanel(page: Page, bests: readonly Best[]): TemplateResult {
  const row = (best: Best): TemplateResult =>
    html`<tr>
      <td>${ordinal(1 + bests.findIndex(({ value }) => value === best.value))}</td>
      <th scope="row">
        ${link(page, { text: dayName(best.day), label: t('records-table-open', { day: dayName(best.day), total: best.value }), place: best.gameId, to: best })}
      </th>
      <td class="number"><strong>${number(best.value)}</strong></td>
    </tr>`;
  const table = html`<table aria-labelledby="best-totals">
    ${tableHead([t('records-table-place'), t('records-table-when')], [t('records-table-total')])}
    <tbody>
      ${bests.map(row)}
    </tbody>
  </table>`;
  return html`<section class="panel">
    <h2 id="best-totals">${t('records-table-heading')}</h2>
    ${table}
    <p class="soft small">${t('records-table-note')}</p>
  </section>`;
}

function recordCards(records: Records): Card[] {
  const { lastShutBox, mostBoxes, comeback, worstRound, longestWait, busiestDay } = records;
  const among = records.hasSpareDailies ? 'records' : undefined;
  const inGame = ({ gameId }: Best, marked: readonly number[]): GameLink => ({
    gameId,
    rounds: marked,
    seat: OWNER_SEAT,
  });
  return [
    lastShutBox && {
      ...RECORDS.lastShutBox(lastShutBox),
      leadsTo: inGame(lastShutBox, [lastShutBox.round]),
    },
    mostBoxes && { ...RECORDS.mostBoxes(mostBoxes), leadsTo: inGame(mostBoxes, mostBoxes.rounds) },
    comeback && { ...RECORDS.comeback(comeback), leadsTo: comeback },
    worstRound && {
      ...RECORDS.worstRound(worstRound),
      leadsTo: rounds({ among, ending: { kind: 'score', value: worstRound.value } }),
    },
    longestWait && {
      ...RECORDS.longestWait(longestWait),
      leadsTo: rounds({ among: 'longest-wait' }),
    },
    busiestDay && {
      ...RECORDS.busiestDay(busiestDay),
      leadsTo: { ...rounds({ among }), period: periodOf(busiestDay.day, busiestDay.day) },
    },
  ].filter((card) => card !== null);
}

export function recordsTab(page: Page, records: Records): TemplateResult {
  return html`${verdict(verdictOnRecords(page.view, records))}
    <div class="records">
      ${headlines(page, recordCards(records))}
      ${hasSoloTotals(page) && records.bestTotals.length > 0 ? bestTotalsPanel(page, records.bestTotals) : nothing}
    </div>`;
}
