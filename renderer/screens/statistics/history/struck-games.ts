// The games that are struck out. They are in no figure, so no filter has a bearing on them.
import { html, nothing, type TemplateResult } from 'lit';
import type { StruckGame } from '../../../../shared/amendments.ts';
import { withCurrentNames } from '../../../../shared/company.ts';
import { unwrap } from '../../../../shared/result.ts';
import { replay } from '../../../../shared/rules/game.ts';
import { lastPlayed, hasOwner } from '../../../../shared/rules/record.ts';
import { when } from '../../../words/format.ts';
import { companyName, gameName, seatName } from '../../../words/names.ts';
import { STRUCK } from '../../../words/statistics/corrections.ts';
import { HISTORY_FILTERS } from '../../../words/statistics/history.ts';
import { link } from '../headline.ts';
import type { Page } from '../page.ts';

function line(page: Page, struck: StruckGame): TemplateResult {
  const { header, actions } = withCurrentNames(struck.record, page.services.preferences.naming);
  const ended = when(lastPlayed({ actions }));
  const { status } = unwrap(replay(struck.record));
  const asides = [
    ...(hasOwner(header) ? [] : [companyName(header.seats.map(seatName))]),
    ...(status === 'finished' ? [] : [HISTORY_FILTERS.resultName(status, false)]),
    ...(struck.way === null ? [] : [STRUCK.otherWay]),
  ];
  return html`<tr>
    <th scope="row">
      ${link(page, { text: ended, place: [header.id, struck.way].join(), to: { gameId: header.id, struck } })}
    </th>
    <td>
      <s>${gameName(header)}</s>${asides.map((text) => html` <span class="soft">· ${text}</span>`)}
    </td>
    <td class="number">
      <button
        class="put-back"
        aria-label=${STRUCK.putBackGame(ended)}
        @click=${() => page.putBack(struck)}
      >
        ${STRUCK.putBack}
      </button>
    </td>
  </tr>`;
}

export function struckPanel(page: Page): unknown {
  if (page.struck.length === 0) return nothing;
  return html`<section class="panel struck" aria-labelledby="struck">
    <h2 id="struck" tabindex="-1">${STRUCK.heading}</h2>
    <p class="soft small">${STRUCK.note}</p>
    <div class="scroller">
      <table aria-labelledby="struck">
        <tbody>
          ${page.struck.map((each) => line(page, each))}
        </tbody>
      </table>
    </div>
  </section>`;
}
