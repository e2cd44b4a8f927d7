// The games that are struck out. They are in no figure, so no filter has a bearing on them.
import { html, nothing, type TemplateResult } from 'lit';
import type { StruckGame } from '../../../../shared/amendments.ts';
import { withCurrentNames } from '../../../../shared/household/company.ts';
import { t } from '../../../../shared/language/translate.ts';
import { unwrap } from '../../../../shared/result.ts';
import { replay } from '../../../../shared/rules/game.ts';
import { lastPlayed, hasOwner } from '../../../../shared/rules/record.ts';
import { when } from '../../../words/formatting/format.ts';
import { companyName, gameName, seatName } from '../../../words/names.ts';
import { resultName } from '../../../words/statistics/history.ts';
import { link } from '../headline.ts';
import type { Page } from '../page.ts';

function line(page: Page, struck: StruckGame): TemplateResult {
  const { header, actions } = withCurrentNames(struck.record, page.services.preferences.naming);
  const ended = when(lastPlayed({ actions }));
  const { status } = unwrap(replay(struck.record));
  const asides = [
    ...(hasOwner(header) ? [] : [companyName(header.seats.map(seatName))]),
    ...(status === 'finished' ? [] : [resultName(status)]),
    ...(struck.way === null ? [] : [t('struck-other-way')]),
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
        aria-label=${t('struck-put-back-game', { when: ended })}
        @click=${() => page.putBack(struck)}
      >
        ${t('struck-put-back')}
      </button>
    </td>
  </tr>`;
}

export function struckPanel(page: Page): unknown {
  if (page.struck.length === 0) return nothing;
  return html`<section class="panel struck" aria-labelledby="struck">
    <h2 id="struck" tabindex="-1">${t('struck-heading')}</h2>
    <p class="soft small">${t('struck-note')}</p>
    <div class="scroller">
      <table aria-labelledby="struck">
        <tbody>
          ${page.struck.map((each) => line(page, each))}
        </tbody>
      </table>
    </div>
  </section>`;
}
