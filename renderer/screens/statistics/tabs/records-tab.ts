import { html, nothing, type TemplateResult } from 'lit';
import { t } from '../../../../shared/language/translate.ts';
import { OWNER_SEAT } from '../../../../shared/rules/record.ts';
import type { Best, Records } from '../../../../shared/statistics/record-book.ts';
import { tableHead } from '../../../components/table-head.ts';
import { dayName, number, ordinal } from '../../../words/format.ts';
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
    ${bests.length > 0 ? table : nothing}
    <p class="soft small">${t('records-table-note')}</p>
  </section>`;
}

function recordCards({ filter }: Page, records: Records): Card[] {
  const { lastShutBox, mostBoxes, comeback, worstRound, longestWait, busiestDay } = records;
  const among = records.hasSpareDailies ? 'records' : undefined;
  const inGame = ({ gameId }: Best, marked: readonly number[]): GameLink => ({
    gameId,
    rounds: marked,
    seat: OWNER_SEAT,
  });
  return [
    {
      ...RECORDS.lastShutBox(lastShutBox),
      leadsTo: lastShutBox && inGame(lastShutBox, [lastShutBox.round]),
    },
    { ...RECORDS.mostBoxes(mostBoxes), leadsTo: mostBoxes && inGame(mostBoxes, mostBoxes.rounds) },
    ...(filter.mode === 'solo' ? [] : [{ ...RECORDS.comeback(comeback), leadsTo: comeback }]),
    {
      ...RECORDS.worstRound(worstRound),
      leadsTo: worstRound && rounds({ among, ending: { kind: 'score', value: worstRound.value } }),
    },
    {
      ...RECORDS.longestWait(longestWait),
      leadsTo: longestWait && rounds({ among: 'longest-wait' }),
    },
    {
      ...RECORDS.busiestDay(busiestDay),
      leadsTo: busiestDay && {
        ...rounds({ among }),
        period: periodOf(busiestDay.day, busiestDay.day),
      },
    },
  ];
}

export function recordsTab(page: Page, records: Records): TemplateResult {
  return html`${verdict(verdictOnRecords(page.view, records))}
    <div class="records">
      ${headlines(page, recordCards(page, records))}
      ${hasSoloTotals(page) ? bestTotalsPanel(page, records.bestTotals) : nothing}
    </div>`;
}
