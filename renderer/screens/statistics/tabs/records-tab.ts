import { html, nothing, type TemplateResult } from 'lit';
import { OWNER_SEAT } from '../../../../shared/rules/record.ts';
import type { Best, Records } from '../../../../shared/statistics/record-book.ts';
import { tableHead } from '../../../components/table-head.ts';
import { dayName, number, ordinal } from '../../../words/format.ts';
import { BEST_TOTALS_TABLE, RECORDS } from '../../../words/statistics/record-book.ts';
import { headlines, link, verdict, type Card } from '../headline.ts';
import { hasSoloTotals, rounds, type Page } from '../page.ts';
import { periodOf } from '../period/periods.ts';
import { verdictOnRecords } from './verdicts.ts';

function bestTotalsPanel(page: Page, bests: readonly Best[]): TemplateResult {
  const row = (best: Best): TemplateResult =>
    html`<tr>
      <td>${ordinal(1 + bests.findIndex(({ value }) => value === best.value))}</td>
      <th scope="row">
        ${link(page, { text: dayName(best.day), label: BEST_TOTALS_TABLE.open(best), place: best.gameId, to: best })}
      </th>
      <td class="number"><strong>${number(best.value)}</strong></td>
    </tr>`;
  const table = html`<table aria-labelledby="best-totals">
    ${tableHead([BEST_TOTALS_TABLE.place, BEST_TOTALS_TABLE.when], [BEST_TOTALS_TABLE.total])}
    <tbody>
      ${bests.map(row)}
    </tbody>
  </table>`;
  return html`<section class="panel">
    <h2 id="best-totals">${BEST_TOTALS_TABLE.heading}</h2>
    ${bests.length > 0 ? table : nothing}
    <p class="soft small">${BEST_TOTALS_TABLE.note}</p>
  </section>`;
}

function recordCards({ filter }: Page, records: Records): Card[] {
  const { lastShutBox, mostBoxes, comeback, worstRound, longestWait, busiestDay } = records;
  const during = (since: number, until: number): Card['leadsTo'] => ({
    ...rounds(),
    period: periodOf(since, until),
  });
  return [
    {
      ...RECORDS.lastShutBox(lastShutBox),
      leadsTo: lastShutBox ? { ...lastShutBox, seat: OWNER_SEAT } : undefined,
    },
    { ...RECORDS.mostBoxes(mostBoxes), leadsTo: mostBoxes ?? undefined },
    ...(filter.mode === 'solo'
      ? []
      : [{ ...RECORDS.comeback(comeback), leadsTo: comeback ?? undefined }]),
    {
      ...RECORDS.worstRound(worstRound),
      leadsTo: worstRound
        ? rounds({ ending: { kind: 'score', value: worstRound.value } })
        : undefined,
    },
    {
      ...RECORDS.longestWait(longestWait),
      leadsTo: longestWait ? during(longestWait.since, longestWait.until) : undefined,
    },
    {
      ...RECORDS.busiestDay(busiestDay),
      leadsTo: busiestDay ? during(busiestDay.day, busiestDay.day) : undefined,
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
