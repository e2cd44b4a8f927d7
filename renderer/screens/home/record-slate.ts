// The slate on Home's wall: matches won against Marge, and games played. Before any, it has the rules.
import { css, html, nothing, type TemplateResult } from 'lit';
import type { Overview, Rivalry } from '../../../shared/statistics/figures.ts';
import type { Services } from '../../services/index.ts';
import { HOME } from '../../words/home.ts';

export const recordStyles = css`
  .chalk {
    --lines: 6.4;
    --widest-chalk: 15.5cqw;
    justify-content: space-evenly;
  }
  .record {
    display: grid;
    grid-template-columns: 1fr 1fr;
  }
  .record > * + * {
    border-left: 0.04em solid var(--chalk-faint);
  }
  .record dt {
    padding-bottom: 0.1em;
    border-bottom: 0.05em solid var(--chalk-soft);
  }
  .record dd {
    padding-block: 0.25em;
    color: var(--chalk-gold);
    font-size: min(1.7em, 5.2em / var(--digits) / 1.3);
  }
  .motto {
    --widest-chalk: 13.5cqw;
  }
  .chalk:not(.motto) p {
    color: var(--chalk-soft);
    font-size: 0.8em;
  }
`;

export function gamesPlayed(overview: Overview | undefined): number | undefined {
  return overview && overview.gamesPlayed + overview.friendsGames;
}

export function recordSlate(
  rivalry: Rivalry | undefined,
  { games: { overview }, preferences }: Services,
): TemplateResult {
  const { won, lost } = rivalry ?? {};
  const played = gamesPlayed(overview);
  if (played === 0)
    return html`<div class="slate">
      <div><div class="chalk motto">${HOME.motto.map((line) => html`<p>${line}</p>`)}</div></div>
    </div>`;
  const digits = Math.max(2, String(Math.max(won ?? 0, lost ?? 0)).length);
  return html`<section class="slate" aria-labelledby="record">
    <div>
      <div class="chalk">
        <p id="record">${HOME.record(preferences.settings.mood)}</p>
        <dl class="record" .style=${`--digits: ${digits}`}>
          <div>
            <dt>${HOME.you}</dt>
            <dd class="figures">${won ?? '–'}</dd>
          </div>
          <div>
            <dt>${HOME.her}</dt>
            <dd class="figures">${lost ?? '–'}</dd>
          </div>
        </dl>
        <p>${played === undefined ? nothing : HOME.played(played)}</p>
      </div>
    </div>
  </section>`;
}
