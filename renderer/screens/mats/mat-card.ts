// The card beside the wall: one mat at full size, and what there is to say of it.
import { css, html, nothing, type TemplateResult } from 'lit';
import { t } from '../../../shared/language/translate.ts';
import { fitted, HOUSE_FINISH, partOf, type Fitting } from '../../../shared/mats/finishes.ts';
import {
  MATS,
  needsBiggerBox,
  needsFairPlay,
  shareOf,
  type MatStanding,
} from '../../../shared/mats/mats.ts';
import type { Services } from '../../services/index.ts';
import type { Preferences } from '../../services/preferences.ts';
import { dayName } from '../../words/formatting/format.ts';
import { matName } from '../../words/mats/mat-names.ts';
import { matNearness } from '../../words/mats/tasks.ts';
import { swatch } from './swatch.ts';

export const matCardStyles = css`
  .shown {
    display: grid;
    gap: 0.9em;
    justify-items: center;
  }
  .shown beer-mat {
    width: var(--large);
    rotate: -3deg;
  }
  .card {
    position: relative;
    display: grid;
    gap: 0.5em;
    align-content: start;
    justify-items: center;
    width: 100%;
    padding: 1.1em 1em 1em;
    border: 1px solid transparent;
    color-scheme: light;
    color: var(--ink);
    background: radial-gradient(90% 110% at 35% 25%, var(--card) 45%, var(--card-shade)) var(--card);
    box-shadow: 0.25em 0.35em 0.6em var(--cast);
    line-height: 1.25;
    text-align: center;
    text-wrap: balance;
  }
  /* The drawing pin. */
  .card::before {
    content: '';
    position: absolute;
    top: -0.3em;
    width: 0.8em;
    height: 0.8em;
    border-radius: 50%;
    background: radial-gradient(at 35% 30%, var(--brass-light), var(--brass), var(--brass-dark));
    box-shadow: 0.1em 0.15em 0.15em var(--cast);
  }
  .card h2 {
    color: var(--card-accent);
    font-size: 1.55em;
    font-weight: 750;
  }
  .card .soft {
    font-size: 0.87em;
  }
  .standing {
    width: 100%;
    padding-top: 0.55em;
    border-top: 1px solid var(--line);
    font-weight: 620;
  }
  .card .gauge {
    width: 80%;
    height: 0.55em;
    background: var(--line);
  }
  .card .gauge::before {
    background: var(--good);
  }
  .unlocks {
    display: flex;
    gap: 0.6em;
    align-items: center;
    font-size: 0.92em;
    text-align: start;
  }
  .card .row {
    justify-content: center;
  }
  .card button {
    padding-inline: 0.8em;
  }
  .card button[aria-pressed='true'] {
    background: var(--brass-light);
    box-shadow: 0 0 0 2px var(--brass-dark);
  }
  @media (forced-colors: active) {
    .card button[aria-pressed='true'] {
      border: 3px solid Highlight;
    }
  }
`;

export function gauge(standing: MatStanding): unknown {
  const share = standing.earned ? undefined : shareOf(standing);
  return share ? html`<span class="gauge" .style=${`--share: ${share}`}></span>` : nothing;
}

export function standingText(standing: MatStanding): string {
  return standing.earned
    ? t('mats-earned-on', { date: dayName(standing.earned.day) })
    : (matNearness(standing) ?? t('mats-not-earned'));
}

function fittingSwitch(fitting: Fitting, preferences: Preferences): TemplateResult {
  const { finish } = preferences.settings;
  const part = partOf(fitting);
  const isInUse = finish[part] === fitting;
  const change = (): void =>
    preferences.set({ finish: fitted(finish, isInUse ? HOUSE_FINISH[part] : fitting) });
  return html`<button aria-pressed=${isInUse} @click=${change}>
    ${swatch(fitting)}${t(`finish-${fitting}-use`)}
  </button>`;
}

function rewards({ id, earned }: MatStanding, { navigation, preferences }: Services): unknown {
  const { unlocks } = MATS[id];
  if (!earned)
    return unlocks
      ? html`<p class="unlocks">${swatch(unlocks)}${t(`finish-${unlocks}-unlocks`)}</p>`
      : nothing;
  const { gameId } = earned;
  if (gameId === undefined) return nothing;
  const review = (): Promise<void> => navigation.go({ screen: 'review', gameId, mat: id });
  return html`<div class="row">
    <button @click=${review}>${t('mats-see-game')}</button>
    ${unlocks ? fittingSwitch(unlocks, preferences) : nothing}
  </div>`;
}

export function matCard(standing: MatStanding, services: Services): TemplateResult {
  const { id, earned } = standing;
  return html`<section class="shown" aria-labelledby="mat-name">
    <beer-mat mat=${id} ?earned=${earned !== null}></beer-mat>
    <div class="card">
      <h2 id="mat-name">${matName(id, services.household.playing.isChild)}</h2>
      <p>${t(`mat-task-${id}`)}</p>
      ${needsBiggerBox(id) && !earned ? html`<p class="soft">${needsFairPlay(id) ? t('mats-fair-only') : t('mats-not-little')}</p>` : nothing}
      <p class="standing">${standingText(standing)}</p>
      ${gauge(standing)} ${rewards(standing, services)}
    </div>
  </section>`;
}
