import { html, nothing, type TemplateResult } from 'lit';
import { dayOfDaily } from '../../../../shared/duels/daily.ts';
import { t } from '../../../../shared/language/translate.ts';
import { firstPlaced } from '../../../../shared/rules/game.ts';
import type { GameHeader } from '../../../../shared/rules/record.ts';
import { keepFocus } from '../../../components/box/keys.ts';
import { icon } from '../../../components/icons.ts';
import { tellTale } from '../../../components/tale-dialog.ts';
import type { Services } from '../../../services/index.ts';
import { matNews } from '../../../words/mats/mat-names.ts';
import { nameInMood } from '../../../words/opponents.ts';
import { resultOf } from '../../../words/table/narration.ts';
import type { TableModel } from '../table-model.ts';

const LONG_VERDICT = 21;
/** Only two long names can pass this. The slate crowns them both. */
const LONGEST_VERDICT = 40;
/** Any more are only counted. */
const MOST_MATS_SHOWN = 3;

/** In a toolbar, as every button at the table is. A click leaves the focus on Play again. */
function newsButton(picture: unknown, words: unknown, press: () => unknown): TemplateResult {
  return html`<div class="news" role="toolbar" @mousedown=${keepFocus}>
    <button @click=${press}>${picture}<span>${words}</span></button>
  </div>`;
}

function newsCard(services: Services, { result, controller }: TableModel): unknown {
  const { news } = result;
  if (!news) return nothing;
  switch (news.kind) {
    case 'mats': {
      // Most games earn none, and need none of the drawings.
      void import('../../../components/mats/mat.ts');
      const mats = news.mats.slice(-MOST_MATS_SHOWN);
      return newsButton(
        html`<span class="mats">
          ${mats.map((id) => html`<beer-mat mat=${id} earned></beer-mat>`)}
        </span>`,
        matNews(news.mats, services.household.playing.isChild),
        () => services.navigation.go({ screen: 'mats' }),
      );
    }
    case 'offer':
      return newsButton(
        nothing,
        html`${t(`marge-accept-${news.offer}`)} <small>${nameInMood(news.offer)}</small>`,
        () => result.rematch(news.offer),
      );
    case 'tale':
      return newsButton(icon('book'), t('tales-ask'), () =>
        tellTale(services, controller.shown.game.header.id, news.tale),
      );
    default:
      return html`<div class="news"><p>${news.text()}</p></div>`;
  }
}

function othersLine({ household }: Services, header: GameHeader): unknown {
  const day = dayOfDaily(header);
  if (day === null || household.people.length < 2) return nothing;
  void import('./others-result.ts');
  return html`<others-result .day=${day}></others-result>`;
}

/** Who won, under the box where the prompt was, so that the last dice and tiles stay in view. */
export function resultCard(services: Services, model: TableModel): TemplateResult {
  const { shown, duel } = model.controller;
  const { heading: verdict, figures, caption = figures } = resultOf(shown.game, duel);
  const isShared = firstPlaced(shown.game).length > 1;
  const heading = isShared && verdict.length > LONGEST_VERDICT ? t('verdict-shared') : verdict;
  return html`<section class="result" aria-label=${t('result-name')}>
    <div class=${model.result.isWin ? 'verdict won' : 'verdict'}>
      <hgroup>
        <h2 class=${heading.length > LONG_VERDICT ? 'long' : ''}>${heading}</h2>
        <p>${caption}</p>
        ${othersLine(services, shown.game.header)}
      </hgroup>
    </div>
    ${newsCard(services, model)}
  </section>`;
}
