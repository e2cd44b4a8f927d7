import { html, nothing, type TemplateResult } from 'lit';
import { dayOfDaily } from '../../../../shared/daily.ts';
import type { Duel } from '../../../../shared/duel.ts';
import { opponentIn } from '../../../../shared/opponents/index.ts';
import { MARGE } from '../../../../shared/opponents/marge.ts';
import type { Opponent } from '../../../../shared/opponents/opponent.ts';
import type { Game } from '../../../../shared/rules/game.ts';
import { hasOwner, moodOf } from '../../../../shared/rules/record.ts';
import { icon, type Icon } from '../../../components/icons.ts';
import { portraitOf } from '../../../components/portrait.ts';
import type { Services } from '../../../services/index.ts';
import type { Expression } from '../../../words/marge/expression.ts';
import { resultOf } from '../../../words/table/narration.ts';
import { RESULTS } from '../../../words/table/results.ts';
import './result-mats.ts';
import { podium } from './podium.ts';
import type { Summary } from './summary.ts';
import type { TableController } from '../play/table-controller.ts';

const LONG_VERDICT = 21;
const LONG_NEWS = 140;

/** The way to the table that this game has just joined, if it has one. */
function onward({ navigation, statisticsView }: Services, { header }: Game): unknown {
  const tab = (picture: Icon, label: string, press: () => unknown): TemplateResult =>
    html`<div class="onward" role="toolbar">
      <button @click=${press}>${icon(picture)}${label}</button>
    </div>`;
  const day = dayOfDaily(header);
  if (day !== null)
    return tab('calendar', RESULTS.calendar, () => navigation.go({ screen: 'daily', day }));
  if (hasOwner(header)) return nothing;
  return tab('chart', RESULTS.league, () => {
    statisticsView.showLeague(header.rules);
    return navigation.go({ screen: 'statistics' });
  });
}

/** Whoever was played against. With nobody, it is Marge who looks on. */
function opponentOf({ header }: Game, duel: Duel | undefined): Opponent {
  const mood = moodOf(header);
  return mood ? opponentIn(mood) : (duel?.rivals[0]?.opponent ?? MARGE);
}

export function resultCard(
  services: Services,
  { shown: { game }, duel }: TableController,
  summary: Summary | undefined,
  face: Expression,
): TemplateResult {
  const { heading, figures } = resultOf(game, duel);
  const news = summary?.lines.join(' ');
  const isPodium = !hasOwner(game.header);
  return html`<section class="result" aria-label=${RESULTS.name}>
      <div class="verdict">
        ${portraitOf(opponentOf(game, duel), face)}
        <div>
          <h2
            class=${isPodium && heading.length > LONG_VERDICT ? 'long' : ''}
            .style=${`--letters: ${heading.length}`}
          >
            ${heading}
          </h2>
          ${isPodium ? nothing : html`<p class="tallies">${figures}</p>`}
        </div>
      </div>
      ${isPodium ? podium(game) : nothing}
      ${summary?.record ? html`<p class="record">${summary.record}</p>` : nothing}
      ${news && !isPodium ? html`<p class=${news.length > LONG_NEWS ? 'long' : ''}>${news}</p>` : nothing}
      <dl>
        ${summary?.notes.map(
          ({ name, text }) =>
            html`<div>
              <dt>${name}</dt>
              <dd>${text}</dd>
            </div>`,
        )}
      </dl>
      <result-mats game-id=${game.header.id}></result-mats>
    </section>
    ${onward(services, game)}`;
}
